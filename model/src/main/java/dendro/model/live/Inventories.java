package dendro.model.live;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.edit.Bag;
import dendro.model.edit.Edit;
import dendro.model.game.Container;
import dendro.model.game.InventoryChange;
import dendro.model.game.Stack;
import dendro.model.game.StackMoves;
import dendro.model.json.JsonArray;
import dendro.model.scan.OpenSource;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Stages inventory transactions. Each is worked out again on the saves as they are now, and refused if the stacks that
 * the user pointed at have changed. One between two saves makes them a group, so it is pushed whole or not at all.
 */
public final class Inventories {
    private static final String MOVED_ON = "The container has just changed, so nothing was done. Try again";

    private final OpenSource open;
    private final StageEditor editor;

    /** A container and its save at this moment. */
    private record Found(Inspection save, Container container) {}

    public Inventories(OpenSource open, StageEditor editor) {
        this.editor = editor;
        this.open = open;
    }

    /** Returns what was done, as in "Move Torch to Chest". */
    public String move(Bag.Address from, Stack stack, long amount, Bag.Address to, Container.Cell cell) {
        synchronized (open.stage()) {
            Found source = find(from, null);
            Found target = from.equals(to) ? source : find(to, from.key().equals(to.key()) ? source.save : null);
            InventoryChange.Accepted done = transactions(source)
                    .move(source.container, same(source, stack), amount, target.container, same(target, cell))
                    .require();
            Change gave = with(source.save.change(), source, done.source());
            if (from.key().equals(to.key())) {
                if (!from.equals(to) && (inside(source, target) || inside(target, source))) {
                    throw new DendroException(
                            "One of the two containers is inside the other. Move the item to a third container first");
                }
                open.stage().put(done.label(), List.of(with(gave, target, done.target())), false);
            } else {
                open.stage().put(done.label(), grouped(gave, with(target.save.change(), target, done.target())), false);
            }
            return done.label();
        }
    }

    /** Adds a stack with a fresh instance id, or tops up the one in the cell. */
    public String add(Bag.Address to, Container.Cell cell, String item, long count) {
        return change(to, found -> transactions(found).add(found.container, same(found, cell), item, count));
    }

    /** A count of 0 removes the stack. */
    public String recount(Bag.Address in, Stack stack, long count) {
        return change(in, found -> transactions(found).recount(found.container, same(found, stack), count));
    }

    private String change(Bag.Address address, Function<Found, InventoryChange> plan) {
        synchronized (open.stage()) {
            Found found = find(address, null);
            InventoryChange.Accepted done = plan.apply(found).require();
            open.stage().put(done.label(), List.of(with(found.save.change(), found, done.target())), false);
            return done.label();
        }
    }

    private Found find(Bag.Address address, @Nullable Inspection known) {
        Inspection save = known != null ? known : editor.withoutConflict(address.key());
        Bag bag = save.holdings().bag(address);
        if (bag == null) {
            throw new DendroException(address.key() + " no longer has a " + address.role());
        }
        return new Found(save, bag.unlocked());
    }

    private Change with(Change change, Found found, JsonArray entries) {
        return Edit.set(found.container.entriesPath(), entries)
                .applyTo(change, open.rules().checker())
                .change();
    }

    /** Earlier transactions of either save join the group, since this one may build on them. */
    private List<Change> grouped(Change gave, Change took) {
        String group = UUID.randomUUID().toString();
        Stream<Change> earlier = open.stage().withGroups(List.of(gave.key(), took.key())).stream()
                .filter(change ->
                        !change.key().equals(gave.key()) && !change.key().equals(took.key()));
        return Stream.concat(earlier, Stream.of(gave, took))
                .map(change -> change.with(change.intent().inGroup(group)))
                .toList();
    }

    private static boolean inside(Found inner, Found outer) {
        return inner.container.path().startsWith(outer.container.entriesPath());
    }

    private static StackMoves transactions(Found found) {
        return new StackMoves(found.save.game().catalog());
    }

    private static Stack same(Found found, Stack seen) {
        return found.container.stacks().stream()
                .filter(now -> now.instance().equals(seen.instance())
                        && now.item().equals(seen.item())
                        && now.slot() == seen.slot()
                        && now.count() == seen.count())
                .min(Comparator.comparing(now -> now.index() != seen.index()))
                .orElseThrow(() -> new DendroException(MOVED_ON));
    }

    private static Container.Cell same(Found found, Container.Cell seen) {
        Stack stack = seen.stack();
        if (stack != null) {
            return new Container.Cell(seen.slot(), same(found, stack), seen.stray());
        }
        if (seen.slot() >= 0 && found.container.stacks().stream().anyMatch(now -> now.slot() == seen.slot())) {
            throw new DendroException(MOVED_ON);
        }
        return seen;
    }
}

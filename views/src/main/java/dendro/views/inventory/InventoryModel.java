package dendro.views.inventory;

import static java.util.Objects.requireNonNull;

import dendro.model.Words;
import dendro.model.edit.Bag;
import dendro.model.game.InventoryChange;
import dendro.model.game.Stack;
import dendro.model.game.StackMoves;
import dendro.model.live.Inspection;
import dendro.model.save.Key;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import dendro.model.schema.ItemCatalog;
import dendro.views.kit.Tone;
import dendro.views.session.Edits;
import dendro.views.session.Notices;
import dendro.views.session.Selection;
import dendro.views.session.SourceState;
import dendro.views.task.Tasks;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The containers that show, the cursor among their slots, and the stack that is being carried. */
final class InventoryModel {
    private final SourceState source;
    private final Selection selection;
    private final Edits edits;
    private final Notices notices;
    private final Tasks.Lane lane;
    private final ReadOnlyObjectWrapper<List<Side>> sides = new ReadOnlyObjectWrapper<>(List.of());
    private final ObjectProperty<@Nullable Slot> cursor = new SimpleObjectProperty<>();
    private final ReadOnlyObjectWrapper<@Nullable Load> carried = new ReadOnlyObjectWrapper<>();
    private @Nullable Key beside;
    private ItemCatalog catalog = ItemCatalog.NONE;
    private boolean pinned;
    private boolean owed;

    /**
     * One save's containers.
     *
     * @param problems those that concern a container
     */
    record Side(Key key, String name, List<Bag> bags, List<Slot> slots, List<Problem> problems) {
        /** @param obstacle why the source wouldn't take a change to a container; null if it would */
        static Side of(Inspection seen, Function<Bag, @Nullable String> obstacle) {
            List<Bag> bags = seen.holdings().bags().stream()
                    .map(bag -> obstacle.apply(bag) == null
                            ? bag
                            : new Bag(bag.address(), bag.container(), obstacle.apply(bag), false))
                    .toList();
            return new Side(
                    seen.key(),
                    seen.save().name(),
                    bags,
                    bags.stream().flatMap(bag -> Slot.of(bag).stream()).toList(),
                    seen.report().problems().stream()
                            .filter(problem -> problem.kind() == ProblemKind.CONTAINER_RULE
                                    || problem.kind() == ProblemKind.UNKNOWN_ITEM
                                    || problem.kind() == ProblemKind.RETIRED_ITEM
                                    || problem.kind() == ProblemKind.DUPLICATE_INSTANCE)
                            .toList());
        }

        List<Problem> problemsOf(Slot slot) {
            Stack stack = slot.stack();
            return stack == null
                    ? List.of()
                    : problems.stream()
                            .filter(problem -> problem.path()
                                    .startsWith(slot.bag().container().pathOf(stack)))
                            .toList();
        }

        boolean looksLike(Side other) {
            return key.equals(other.key)
                    && name.equals(other.name)
                    && problems.equals(other.problems)
                    && bags.size() == other.bags.size()
                    && IntStream.range(0, bags.size())
                            .allMatch(i -> bags.get(i)
                                            .container()
                                            .sameAs(other.bags.get(i).container())
                                    && Objects.equals(
                                            bags.get(i).lock(),
                                            other.bags.get(i).lock()));
        }
    }

    /** Some or all of the stack in a slot. */
    record Load(Slot from, Stack stack, long amount) {}

    InventoryModel(SourceState source, Selection selection, Edits edits, Notices notices) {
        this.source = source;
        this.selection = selection;
        this.edits = edits;
        this.notices = notices;
        lane = source.tasks().lane();
    }

    /** The selected save, and then the one beside it, if any. */
    ReadOnlyObjectProperty<List<Side>> sides() {
        return sides.getReadOnlyProperty();
    }

    ObjectProperty<@Nullable Slot> cursor() {
        return cursor;
    }

    ReadOnlyObjectProperty<@Nullable Load> carried() {
        return carried.getReadOnlyProperty();
    }

    ItemCatalog catalog() {
        return catalog;
    }

    void openBeside(@Nullable Key key) {
        beside = key;
        reload();
    }

    /** While the mouse is down, a reload waits: the game's next save would replace the slot that is being dragged. */
    void pin(boolean pin) {
        pinned = pin;
        if (!pin && owed) {
            reload();
        }
    }

    void reload() {
        Inspection own = selection.inspection().get();
        Key other = beside;
        lane.run(
                () -> Stream.of(
                                own,
                                own == null || other == null || other.equals(own.key())
                                        ? null
                                        : source.workspace().staging().inspect(other))
                        .filter(Objects::nonNull)
                        .toList(),
                found -> {
                    owed = pinned;
                    if (!pinned) {
                        show(
                                found.stream()
                                        .map(seen -> Side.of(
                                                seen,
                                                bag -> source.obstacle(
                                                        seen, bag.container().path())))
                                        .toList(),
                                own == null ? ItemCatalog.NONE : own.game().catalog());
                    }
                });
    }

    /** Does nothing for an empty slot, and says why if the container is locked. */
    void pickUp(Slot slot, LongUnaryOperator amount) {
        Stack stack = slot.stack();
        String lock = slot.bag().lock();
        if (stack != null && lock != null) {
            notices.show(Tone.WARNING, lock + ".");
        } else if (stack != null) {
            carried.set(new Load(slot, stack, amount.applyAsLong(stack.count())));
        }
    }

    void putBack() {
        carried.set(null);
    }

    /** What putting the carried stack on a slot would do; null if nothing is carried, or that is its own slot. */
    @Nullable
    InventoryChange foresee(Slot slot) {
        Load load = carried.get();
        String lock = slot.bag().lock();
        if (load == null || load.from.equals(slot)) {
            return null;
        }
        return lock != null
                ? new InventoryChange.Refused(lock)
                : new StackMoves(catalog)
                        .move(
                                load.from.bag().container(),
                                load.stack,
                                load.amount,
                                slot.bag().container(),
                                slot.cell());
    }

    /** Returns false, and goes on carrying, if the slot refuses. */
    boolean putDown(Slot slot) {
        Load load = carried.get();
        InventoryChange foreseen = foresee(slot);
        if (foreseen instanceof InventoryChange.Refused) {
            return false;
        }
        putBack();
        cursor.set(slot);
        if (load != null && foreseen != null) {
            edits.change(
                    workspace -> workspace
                            .inventories()
                            .move(
                                    load.from.bag().address(),
                                    load.stack,
                                    load.amount,
                                    slot.bag().address(),
                                    slot.cell()),
                    unused -> {});
        }
        return true;
    }

    /** The first free slot that takes the whole stack: in the other save if one is open, or else in another container. */
    @Nullable
    Slot destination() {
        Load load = requireNonNull(carried.get());
        Bag.Address from = load.from.bag().address();
        return slots().filter(slot -> sides.get().size() > 1
                        ? !slot.bag().address().key().equals(from.key())
                        : !slot.bag().address().equals(from))
                .filter(slot -> slot.stack() == null && foresee(slot) instanceof InventoryChange.Accepted)
                .findFirst()
                .orElse(null);
    }

    /** As in "9 Salt Cod". */
    String describe(Stack stack, long count) {
        return (count == 1 ? "" : Words.number(count) + " ")
                + catalog.describe(stack.item()).label();
    }

    private Stream<Slot> slots() {
        return sides.get().stream().flatMap(side -> side.slots.stream());
    }

    private void show(List<Side> found, ItemCatalog items) {
        List<Side> before = sides.get();
        if (items == catalog
                && before.size() == found.size()
                && IntStream.range(0, found.size()).allMatch(i -> found.get(i).looksLike(before.get(i)))) {
            return;
        }
        Slot was = cursor.get();
        Load load = carried.get();
        catalog = items;
        carried.set(null);
        sides.set(found);
        cursor.set(slots().min(Comparator.comparingInt(slot -> was == null ? 0 : remoteness(was, slot)))
                .orElse(null));
        if (load != null) {
            slots().filter(slot -> slot.bag().address().equals(load.from.bag().address())
                            && slot.stack() != null
                            && isSame(requireNonNull(slot.stack()), load.stack))
                    .findFirst()
                    .ifPresent(slot -> pickUp(slot, count -> load.amount));
        }
    }

    /** The cursor stays on its role, also in the next save, and falls back to the first slot if that role has gone. */
    private static int remoteness(Slot was, Slot slot) {
        Bag.Address old = was.bag().address();
        Bag.Address now = slot.bag().address();
        if (!old.role().equals(now.role()) || old.ordinal() != now.ordinal()) {
            return Integer.MAX_VALUE;
        }
        boolean sameSlot = was.cell().slot() >= 0
                && was.cell().slot() == slot.cell().slot()
                && was.cell().stray() == slot.cell().stray();
        return (old.key().equals(now.key()) ? 0 : Integer.MAX_VALUE / 2)
                + (sameSlot ? 0 : 1 + Math.abs(was.position() - slot.position()));
    }

    private static boolean isSame(Stack one, Stack other) {
        return one.instance().equals(other.instance()) && one.slot() == other.slot() && one.count() == other.count();
    }
}

package dendro.model.bulk;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Spelling;
import dendro.model.Words;
import dendro.model.change.Change;
import dendro.model.check.Checker;
import dendro.model.edit.Bag;
import dendro.model.edit.Edit;
import dendro.model.edit.Edited;
import dendro.model.edit.SaveContainers;
import dendro.model.game.Container;
import dendro.model.game.InventoryChange;
import dendro.model.game.Stack;
import dendro.model.game.StackMoves;
import dendro.model.json.JsonNumber;
import dendro.model.schema.ItemCatalog;
import java.util.List;
import java.util.Set;

/** Gives and takes items by the rules of their containers. Each either does all of it, or throws. */
final class ItemSteps {
    private static final int MOST_NEW_STACKS = 1_000;

    private ItemSteps() {}

    /** @param role a container's role, or the last part of one; empty for every container */
    static List<Bag> bags(Change change, Checker checker, String role) {
        List<Bag> all = SaveContainers.of(change, checker).bags();
        List<Bag> exact = all.stream()
                .filter(bag -> role.isEmpty() || bag.container().role().equalsIgnoreCase(role))
                .toList();
        List<Bag> found = !exact.isEmpty()
                ? exact
                : all.stream()
                        .filter(bag -> bag.container().title().equalsIgnoreCase(role))
                        .toList();
        if (found.isEmpty()) {
            List<String> roles =
                    all.stream().map(bag -> bag.container().role()).distinct().toList();
            throw new DendroException(
                    roles.isEmpty()
                            ? "The save has no container"
                            : "The save has no container " + role + "; " + Spelling.hint(role, roles));
        }
        return found;
    }

    /** New stacks go into free slots, so that a revert takes back exactly these. */
    static Edited give(Change change, Checker checker, String item, long count, String role) {
        ItemCatalog catalog = checker.project().game().catalog();
        if (!catalog.rows().isEmpty() && catalog.find(item) == null) {
            throw new DendroException("The item catalog has no " + item + "; "
                    + Spelling.hint(
                            item,
                            catalog.rows().stream().map(ItemCatalog.Row::id).toList()));
        }
        long most =
                catalog.describe(item).maxStack() > 0 ? catalog.describe(item).maxStack() : count;
        if (count / most > MOST_NEW_STACKS) {
            throw new DendroException(Words.number(count) + " of " + item + " would be more than "
                    + Words.number(MOST_NEW_STACKS) + " stacks");
        }
        Edited edited = new Edited(change, null, null);
        for (long left = count; left > 0; left -= most) {
            List<Container> containers = bags(edited.change(), checker, role).stream()
                    .map(Bag::container)
                    .toList();
            Container container = containers.stream()
                    .filter(each -> each.firstFree() != null)
                    .findFirst()
                    .orElseThrow(() ->
                            new DendroException("The " + containers.get(0).title() + " is full, so nothing was given"));
            InventoryChange.Accepted added = new StackMoves(catalog)
                    .add(container, requireNonNull(container.firstFree()), item, Math.min(left, most))
                    .require();
            edited = Edit.set(container.entriesPath(), added.target())
                    .applyTo(edited.change(), checker)
                    .counting(Set.of(container.entriesPath()));
        }
        return edited;
    }

    /** From the last stacks first, so that the paths of the others stay true. */
    static Edited take(Change change, Checker checker, String item, long count, String role) {
        Edited edited = new Edited(change, null, null);
        for (long left = count; left > 0; ) {
            Container holder = null;
            Stack last = null;
            for (Bag bag : bags(edited.change(), checker, role)) {
                for (Stack stack : bag.container().stacks()) {
                    if (stack.item().equalsIgnoreCase(item) && stack.count() > 0) {
                        holder = bag.container();
                        last = stack;
                    }
                }
            }
            if (holder == null || last == null) {
                throw new DendroException("The save has only " + Words.number(count - left) + " of " + item
                        + ", and not " + Words.number(count) + ", so nothing was taken");
            }
            long rest = Math.max(0, last.count() - left);
            edited = (rest == 0
                            ? Edit.remove(holder.pathOf(last))
                            : Edit.set(holder.countPathOf(last), JsonNumber.of(rest)))
                    .applyTo(edited.change(), checker)
                    .counting(Set.of(rest == 0 ? holder.entriesPath() : holder.countPathOf(last)));
            left -= last.count() - rest;
        }
        return edited;
    }
}

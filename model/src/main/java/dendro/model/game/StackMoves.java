package dendro.model.game;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.Words;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.schema.ContainerSpec;
import dendro.model.schema.ItemCatalog;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;

/** Moves, swaps, splits, merges and adds stacks, within the rules of their containers. */
public final class StackMoves {
    private final ItemCatalog catalog;

    public StackMoves(ItemCatalog catalog) {
        this.catalog = catalog;
    }

    /** An instance id in the form of Unreal's guids. */
    public static String freshId() {
        return UUID.randomUUID().toString().replace("-", "").toUpperCase(Locale.ROOT);
    }

    /**
     * Puts some or all of a stack on a cell: a move or a split if that is empty, a merge if it has room for more of the
     * same item, and otherwise a swap. Within one container, {@code from} and {@code to} must be one object.
     */
    public InventoryChange move(Container from, Stack stack, long amount, Container to, Container.Cell cell) {
        ItemCatalog.Row item = catalog.describe(stack.item());
        Stack other = cell.stack();
        boolean within = from == to;
        boolean whole = amount == stack.count();
        String refusal = !whole && (amount < 1 || amount > stack.count())
                ? "Take from 1 to " + Words.number(stack.count())
                : within && stack.equals(other)
                        ? "The item is already there"
                        : within ? null : ContainerRules.refusal(to, item);
        if (refusal != null) {
            return new InventoryChange.Refused(refusal);
        }
        if (other != null) {
            long room = room(item, other, stack.count());
            return room > 0 && amount > 0
                    ? merge(from, stack, Math.min(room, amount), to, other)
                    : whole ? swap(from, stack, to, other) : new InventoryChange.Refused(noRoom(item, other));
        }
        if (within && whole) {
            JsonArray entries = from.entries().with(stack.index(), placed(from, stack, from, cell.slot()));
            return new InventoryChange.Accepted("Move " + item.label(), entries, entries);
        }
        refusal = to.isFull() ? to.title() + " is full" : ContainerRules.refusal(item, amount);
        if (refusal != null) {
            return new InventoryChange.Refused(refusal);
        }
        Json entry = placed(from, stack, to, cell.slot());
        JsonArray source = counted(from, from.entries(), stack, stack.count() - amount);
        JsonArray target = within ? source : to.entries();
        target = target.inserting(target.size(), whole ? entry : fresh(to, entry, amount));
        return new InventoryChange.Accepted(
                (whole ? "Move " : "Split off " + amount + " ") + item.label() + (within ? "" : " to " + to.title()),
                within ? target : source,
                target);
    }

    /** Makes a new stack in an empty cell, or tops up the stack that is there. */
    public InventoryChange add(Container to, Container.Cell cell, String itemId, long count) {
        ItemCatalog.Row item = catalog.describe(itemId.strip());
        Stack other = cell.stack();
        String refusal = item.id().isEmpty()
                ? "Name an item"
                : other == null
                        ? (to.isFull() ? to.title() + " is full" : null)
                        : other.item().equalsIgnoreCase(item.id()) ? null : noRoom(item, other);
        refusal = refusal != null ? refusal : ContainerRules.refusal(to, item);
        refusal = refusal != null
                ? refusal
                : ContainerRules.refusal(item, other == null || count < 1 ? count : count + other.count());
        if (refusal != null) {
            return new InventoryChange.Refused(refusal);
        }
        Json entry = Values.put(fresh(to, to.blankEntry(), count), to.members().item(), new JsonString(item.id()));
        JsonArray entries = other != null
                ? counted(to, to.entries(), other, other.count() + count)
                : to.entries().inserting(to.stacks().size(), slotted(to, entry, cell.slot()));
        return new InventoryChange.Accepted("Add " + count + " " + item.label(), entries, entries);
    }

    /** Puts some or all of a stack that a container once had into its first free slot, with all its other members. */
    public InventoryChange restore(Container to, Stack lost, long count, boolean keepsInstance) {
        ItemCatalog.Row item = catalog.describe(lost.item());
        Container.Cell cell = to.firstFree();
        String refusal = cell == null ? to.title() + " is full" : ContainerRules.refusal(to, item);
        if (cell == null || refusal != null) {
            return new InventoryChange.Refused(requireNonNull(refusal));
        }
        Json entry = keepsInstance ? lost.json() : fresh(to, lost.json(), count);
        JsonArray entries = to.entries().inserting(to.stacks().size(), slotted(to, entry, cell.slot()));
        return new InventoryChange.Accepted("Give back " + item.label(), entries, entries);
    }

    /** A count of 0 removes the stack. */
    public InventoryChange recount(Container container, Stack stack, long count) {
        ItemCatalog.Row item = catalog.describe(stack.item());
        String refusal = count == 0 ? null : ContainerRules.refusal(item, count);
        JsonArray entries = counted(container, container.entries(), stack, count);
        return refusal != null
                ? new InventoryChange.Refused(refusal)
                : new InventoryChange.Accepted(
                        count == 0 ? "Remove " + item.label() : "Set " + item.label() + " to " + count,
                        entries,
                        entries);
    }

    /** Without a stack size, an item is taken to stack only if one of the two already holds several. */
    private static long room(ItemCatalog.Row item, Stack onto, long count) {
        if (!onto.item().equalsIgnoreCase(item.id())) {
            return 0;
        }
        return item.maxStack() > 0
                ? item.maxStack() - onto.count()
                : count > 1 || onto.count() > 1 ? Integer.MAX_VALUE - onto.count() : 0;
    }

    private String noRoom(ItemCatalog.Row item, Stack other) {
        return other.item().equalsIgnoreCase(item.id())
                ? "That stack is full"
                : "That slot holds " + catalog.describe(other.item()).label();
    }

    private InventoryChange merge(Container from, Stack stack, long amount, Container to, Stack onto) {
        JsonArray target = counted(to, to.entries(), onto, onto.count() + amount);
        JsonArray source = counted(from, from == to ? target : from.entries(), stack, stack.count() - amount);
        return new InventoryChange.Accepted(
                "Merge " + amount + " " + catalog.describe(stack.item()).label(), source, from == to ? source : target);
    }

    private InventoryChange swap(Container from, Stack stack, Container to, Stack other) {
        ItemCatalog.Row back = catalog.describe(other.item());
        ItemCatalog.Row item = catalog.describe(stack.item());
        String refusal = from == to
                ? null
                : Stream.of(
                                ContainerRules.refusal(from, back),
                                ContainerRules.refusal(back, other.count()),
                                ContainerRules.refusal(item, stack.count()))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
        if (refusal != null) {
            return new InventoryChange.Refused("The items can't be swapped: " + refusal);
        }
        Json going = placed(from, stack, to, other.slot());
        Json coming = placed(to, other, from, stack.slot());
        String label = "Swap " + item.label() + " and " + back.label();
        if (from != to) {
            return new InventoryChange.Accepted(
                    label,
                    from.entries().with(stack.index(), coming),
                    to.entries().with(other.index(), going));
        }
        // Without slots, an entry's place is its place in the array.
        boolean ordered = stack.slot() < 0 && other.slot() < 0;
        JsonArray entries = from.entries()
                .with(stack.index(), ordered ? coming : going)
                .with(other.index(), ordered ? going : coming);
        return new InventoryChange.Accepted(label, entries, entries);
    }

    /** The entry as another container stores it. Between two structs, the members that they share are carried over. */
    private static Json placed(Container from, Stack stack, Container to, int slot) {
        Json entry = stack.json();
        ContainerSpec theirs = to.members();
        if (!from.members().equals(theirs) || !from.blankEntry().equals(to.blankEntry())) {
            entry = to.blankEntry().size() == 0
                    ? withoutOwn(entry, from.members())
                    : JsonPath.ROOT
                            .then(new JsonPath.Wildcard(false))
                            .transform(
                                    to.blankEntry(),
                                    (path, initial) -> requireNonNullElse(path.get(stack.json()), initial));
            entry = identified(to, entry, stack.instance().isEmpty() ? freshId() : stack.instance());
            entry = Values.put(entry, theirs.item(), new JsonString(stack.item()));
            entry = Values.put(entry, theirs.count(), JsonNumber.of(stack.count()));
        }
        return slotted(to, entry, slot);
    }

    private static Json withoutOwn(Json entry, ContainerSpec members) {
        return entry instanceof JsonObject object
                ? object.without(members.count().toString())
                        .without(members.slot().toString())
                : entry;
    }

    private static Json slotted(Container to, Json entry, int slot) {
        return slot < 0 && to.members().slot().get(entry) == null
                ? entry
                : Values.put(entry, to.members().slot(), JsonNumber.of(slot));
    }

    private static Json fresh(Container to, Json entry, long count) {
        return Values.put(identified(to, entry, freshId()), to.members().count(), JsonNumber.of(count));
    }

    /** An entry whose struct has no member for an id gets none, since the game would drop it. */
    private static Json identified(Container to, Json entry, String id) {
        JsonPath instance = to.members().instance();
        JsonObject blank = to.blankEntry();
        return blank.size() > 0 && instance.get(blank) == null
                ? entry
                : Values.put(entry, instance, new JsonString(id));
    }

    private static JsonArray counted(Container container, JsonArray entries, Stack stack, long count) {
        return count == 0
                ? entries.without(stack.index())
                : entries.with(
                        stack.index(),
                        Values.put(stack.json(), container.members().count(), JsonNumber.of(count)));
    }
}

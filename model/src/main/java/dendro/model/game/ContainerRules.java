package dendro.model.game;

import static java.util.Objects.requireNonNull;

import dendro.model.Words;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import dendro.model.schema.ItemCatalog;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a container may hold. A rule that needs the catalog is skipped for an item that isn't in it. */
public final class ContainerRules {
    private static final String LOADS =
            "Redwood loads the container unchanged, but the inventory may then hide or drop an item. ";

    private ContainerRules() {}

    /** @param retiredItems the ids that a {@code replaceItem} step renames, with their new ids */
    public static List<Problem> problems(Container container, ItemCatalog catalog, Map<String, String> retiredItems) {
        List<Problem> problems = new ArrayList<>(0);
        List<Stack> stacks = container.stacks();
        int capacity = container.capacity();
        boolean overfull = capacity > 0 && stacks.size() > capacity;
        if (overfull) {
            problems.add(problem(
                    container.entriesPath(),
                    container.title() + " has " + stacks.size() + " entries in " + Words.count(capacity, "slot"),
                    "Move some items to another container."));
        }
        List<String> allowed = container.allowedTags();
        int highest = -1;
        for (Stack stack : stacks) {
            // Entries are usually in slot order, which spares the search.
            if (stack.slot() >= 0
                    && stack.slot() <= highest
                    && stacks.subList(0, stack.index()).stream().anyMatch(other -> other.slot() == stack.slot())) {
                problems.add(problem(
                        container.pathOf(stack),
                        "two entries are in slot " + stack.slot() + " of " + container.title(),
                        "Move one of the items to a free slot."));
            } else if (!overfull && capacity > 0 && stack.slot() >= capacity) {
                problems.add(problem(
                        container.pathOf(stack),
                        "slot " + stack.slot() + " is beyond the " + Words.count(capacity, "slot") + " of "
                                + container.title(),
                        "Move the item to a free slot."));
            }
            highest = Math.max(highest, stack.slot());
            ItemCatalog.Row item = catalog.find(retiredItems.getOrDefault(stack.item(), stack.item()));
            if (item == null || retiredItems.containsKey(stack.item())) {
                problems.addAll(ofId(container.pathOf(stack), stack.item(), catalog, retiredItems));
            }
            if (item != null && !allows(allowed, item)) {
                problems.add(problem(
                        container.pathOf(stack), forbidden(container, item), "Move the item to another container."));
            }
            if (item != null && isOversized(item, stack.count())) {
                problems.add(problem(
                        container.pathOf(stack),
                        oversized(item, stack.count()),
                        "Split the stack, or lower its count."));
            }
        }
        return problems;
    }

    /** What is wrong with the item id of an entry, in a container or not. */
    public static List<Problem> ofId(JsonPath entry, String id, ItemCatalog catalog, Map<String, String> retiredItems) {
        String successor = retiredItems.get(id);
        if (successor != null) {
            return List.of(new Problem(
                    ProblemKind.RETIRED_ITEM,
                    entry,
                    "the item id " + new JsonString(id) + " is retired, and is now " + new JsonString(successor),
                    "The game can't look the old id up. Migrate the save to rename the item."));
        }
        if (catalog.find(id) != null || catalog.rows().isEmpty() || id.isEmpty() || id.equalsIgnoreCase("None")) {
            return List.of();
        }
        return List.of(
                new Problem(
                        ProblemKind.UNKNOWN_ITEM,
                        entry,
                        "the item catalog has no " + new JsonString(id),
                        "Redwood loads the entry unchanged, but the game can't look the item up. If the id was renamed, add a replaceItem step. Otherwise replace or remove the entry, or add the item to the catalog."));
    }

    /** Why a container takes no such item, or null if it does. */
    static @Nullable String refusal(Container container, ItemCatalog.Row item) {
        return allows(container.allowedTags(), item) ? null : forbidden(container, item);
    }

    /** Why there can be no stack of that many, or null if there can. */
    static @Nullable String refusal(ItemCatalog.Row item, long count) {
        return count < 1 ? "A stack holds at least 1" : isOversized(item, count) ? oversized(item, count) : null;
    }

    private static boolean allows(List<String> allowed, ItemCatalog.Row item) {
        List<String> tags = item.tags();
        if (allowed.isEmpty() || tags == null) {
            return true;
        }
        for (String tag : tags) {
            for (String start : allowed) {
                if (tag.regionMatches(true, 0, start, 0, start.length())
                        && (tag.length() == start.length() || tag.charAt(start.length()) == '.')) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isOversized(ItemCatalog.Row item, long count) {
        return item.maxStack() > 0 && count > item.maxStack();
    }

    private static String forbidden(Container container, ItemCatalog.Row item) {
        List<String> tags = requireNonNull(item.tags());
        return container.title() + " takes only " + String.join(" or ", container.allowedTags()) + ", and "
                + item.label() + (tags.isEmpty() ? " has no tag" : " is " + String.join(", ", tags));
    }

    private static String oversized(ItemCatalog.Row item, long count) {
        return item.label() + " stacks to " + Words.number(item.maxStack()) + ", not " + Words.number(count);
    }

    private static Problem problem(JsonPath path, String cause, String fix) {
        return new Problem(ProblemKind.CONTAINER_RULE, path, cause, LOADS + fix);
    }
}

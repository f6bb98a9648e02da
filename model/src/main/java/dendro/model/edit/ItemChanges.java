package dendro.model.edit;

import static java.util.Objects.requireNonNull;

import dendro.model.check.Checker;
import dendro.model.game.Container;
import dendro.model.game.Stack;
import dendro.model.json.Difference;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.save.Save;
import dendro.model.schema.ItemCatalog;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows a save's items by their instance ids. If it can't be sure of every item, it follows none. */
final class ItemChanges {
    private final Save before;
    private final Save after;
    private final ItemCatalog catalog;
    private final List<Container> oldContainers;
    private final List<Container> newContainers;
    private final @Nullable Map<String, Placed> was;
    private final @Nullable Map<String, Placed> is;

    private record Placed(Container container, Stack stack) {}

    ItemChanges(Save before, Save after, Checker checker) {
        this.before = before;
        this.after = after;
        catalog = checker.project().game().catalog();
        oldContainers = checker.checkWithContents(before).contents().containers();
        newContainers = checker.checkWithContents(after).contents().containers();
        was = byInstance(before, oldContainers);
        is = byInstance(after, newContainers);
    }

    /** A field that doesn't load shows no containers, though its items are still stored. */
    boolean found() {
        return was != null
                && is != null
                && !newContainers.isEmpty()
                && fields(oldContainers).equals(fields(newContainers));
    }

    /** The earlier state without the items that {@link #lines} tells of. */
    Json restBefore() {
        return emptied(before, oldContainers);
    }

    Json restAfter() {
        return emptied(after, newContainers);
    }

    List<ChangeLine> lines() {
        List<ChangeLine> lines = new ArrayList<>();
        if (was == null || is == null || !found()) {
            return lines;
        }
        Map<String, Placed> earlier = was;
        Map<String, Placed> later = is;
        Set<String> linked = inSeveralChangedStacks(earlier, later);
        earlier.forEach((id, old) -> {
            if (!later.containsKey(id)) {
                lines.add(new ChangeLine(
                        ChangeLine.Sign.REMOVED,
                        old.container.title(),
                        label(old) + " left the " + old.container.title(),
                        linked.contains(old.stack.item()) ? null : puttingBack(old),
                        new Difference(old.container.pathOf(old.stack), old.stack.json(), null)));
            }
        });
        later.forEach((id, now) -> {
            Placed old = earlier.get(id);
            if (old == null) {
                lines.add(new ChangeLine(
                        ChangeLine.Sign.ADDED,
                        now.container.title(),
                        label(now) + " came into the " + now.container.title()
                                + (replacesOneAlike(now, earlier, later) ? " (another instance)" : ""),
                        linked.contains(now.stack.item()) ? null : Edit.remove(now.container.pathOf(now.stack))));
            } else {
                changed(old, now, linked.contains(now.stack.item()), lines);
            }
        });
        return lines;
    }

    /** Such items may have been merged or split, and undoing half of that would make or destroy some. */
    private static Set<String> inSeveralChangedStacks(Map<String, Placed> earlier, Map<String, Placed> later) {
        Set<String> seen = new HashSet<>();
        Set<String> several = new HashSet<>();
        for (String id : Stream.concat(earlier.keySet().stream(), later.keySet().stream())
                .distinct()
                .toList()) {
            Placed old = earlier.get(id);
            Placed now = later.get(id);
            String item = (old != null ? old : requireNonNull(now)).stack.item();
            if ((old == null || now == null || !old.stack.json().equals(now.stack.json())) && !seen.add(item)) {
                several.add(item);
            }
        }
        return several;
    }

    private boolean replacesOneAlike(Placed now, Map<String, Placed> earlier, Map<String, Placed> later) {
        return earlier.entrySet().stream()
                .anyMatch(old -> !later.containsKey(old.getKey())
                        && label(old.getValue()).equals(label(now))
                        && old.getValue().container.role().equals(now.container.role()));
    }

    private void changed(Placed old, Placed now, boolean linked, List<ChangeLine> lines) {
        boolean moved = !old.container.role().equals(now.container.role())
                || !old.container.path().equals(now.container.path());
        if (moved) {
            lines.add(new ChangeLine(
                    ChangeLine.Sign.CHANGED,
                    now.container.title(),
                    label(now) + " moved from the " + old.container.title() + " to the " + now.container.title(),
                    null));
        }
        for (Difference difference : Difference.between(old.stack.json(), now.stack.json())) {
            Json from = difference.before();
            Json to = difference.after();
            String change = from != null && to != null ? ValueWords.change(from, to) : onlyOne(from, to);
            lines.add(new ChangeLine(
                    ChangeLine.Sign.CHANGED,
                    now.container.title(),
                    catalog.describe(now.stack.item()).label() + ": " + difference.path() + " " + change,
                    moved || linked || from == null || to == null
                            ? null
                            : Edit.set(now.container.pathOf(now.stack).resolve(difference.path()), from),
                    new Difference(old.container.pathOf(old.stack).resolve(difference.path()), from, to)));
        }
    }

    private static String onlyOne(@Nullable Json from, @Nullable Json to) {
        return from == null
                ? "is added: " + ValueWords.of(requireNonNull(to))
                : "is removed; it was " + ValueWords.of(from);
    }

    private @Nullable Edit puttingBack(Placed old) {
        boolean stays = newContainers.stream()
                .anyMatch(container -> container.path().equals(old.container.path())
                        && container.role().equals(old.container.role()));
        return stays && old.container.entriesPath().get(after.root()) instanceof JsonArray entries
                ? Edit.set(
                        old.container.entriesPath(),
                        entries.inserting(Math.min(old.stack.index(), entries.size()), old.stack.json()))
                : null;
    }

    private String label(Placed placed) {
        return catalog.describe(placed.stack.item()).label() + " x" + placed.stack.count();
    }

    private Json emptied(Save save, List<Container> containers) {
        Json root = requireNonNull(save.root());
        for (Container container : found() ? containers : List.<Container>of()) {
            root = container.entriesPath().replace(root, JsonArray.EMPTY);
        }
        return root;
    }

    private static List<String> fields(List<Container> containers) {
        return containers.stream()
                .map(container -> container.path().head(1).toString())
                .distinct()
                .sorted()
                .toList();
    }

    /** Null if an item has no id of its own, or is stored otherwise than the game sees it, as in an outdated field. */
    private static @Nullable Map<String, Placed> byInstance(Save save, List<Container> containers) {
        Map<String, Placed> items = new LinkedHashMap<>();
        for (Container container : containers) {
            int stored = container.entriesPath().get(save.root()) instanceof JsonArray entries ? entries.size() : 0;
            if (stored != container.stacks().size()) {
                return null;
            }
            for (Stack stack : container.stacks()) {
                if (stack.instance().isEmpty()
                        || !stack.json().equals(container.pathOf(stack).get(save.root()))
                        || items.put(stack.instance(), new Placed(container, stack)) != null) {
                    return null;
                }
            }
        }
        return items;
    }
}

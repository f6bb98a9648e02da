package dendro.model.change;

import dendro.model.game.Container;
import dendro.model.game.Containers;
import dendro.model.game.Stack;
import dendro.model.json.Clash;
import dendro.model.json.Json;
import dendro.model.json.JsonPath;
import dendro.model.json.Merge;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The places where a change takes items from one stack or container and puts them into another. Merging only one half
 * of such a transfer would create or destroy items.
 */
final class StackTransfers {
    private final Containers containers;
    private final Map<String, Placed> before;
    private final Map<String, Placed> after;

    /** For each transfer, the stacks that take part. */
    private final List<List<String>> transfers = new ArrayList<>();

    private record Placed(Stack stack, JsonPath field, String container) {}

    StackTransfers(Containers containers, Json base, Json mine) {
        this.containers = containers;
        before = byInstance(base);
        after = byInstance(mine);
        Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .filter(id -> count(before, id) != count(after, id))
                .collect(Collectors.groupingBy(
                        id -> places(id).findFirst().orElseThrow().stack.item().toLowerCase(Locale.ROOT)))
                .values()
                .stream()
                .filter(ids -> ids.stream()
                                .mapToLong(id -> count(after, id) - count(before, id))
                                .sum()
                        == 0)
                .forEach(transfers::add);
        before.keySet().stream().map(List::of).filter(this::crossesContainers).forEach(transfers::add);
    }

    /**
     * The fields with items, which must be kept or replaced together; none if every transfer can be merged whole.
     *
     * @param clashes gives those of a merge that ignores the transfers
     */
    List<JsonPath> endangered(Json theirs, Supplier<List<Clash>> clashes) {
        if (transfers.isEmpty()) {
            return List.of();
        }
        Map<String, Placed> stored = byInstance(theirs);
        Set<JsonPath> clashing =
                clashes.get().stream().map(clash -> clash.path().head(1)).collect(Collectors.toSet());
        boolean disturbed = transfers.stream()
                .anyMatch(ids -> crossesContainers(ids)
                        ? ids.stream().anyMatch(id -> !isUntouched(id, stored))
                                || fields(ids).anyMatch(clashing::contains)
                        : ids.stream().anyMatch(id -> count(before, id) != count(stored, id) || hasMoved(id, stored)));
        if (!disturbed) {
            return List.of();
        }
        // The game may have moved items between any two fields, so replacing only some could duplicate those.
        return Stream.of(before, after, stored)
                .flatMap(state -> state.values().stream())
                .map(Placed::field)
                .distinct()
                .sorted(Comparator.comparing(JsonPath::toString))
                .toList();
    }

    private boolean hasMoved(String id, Map<String, Placed> stored) {
        Placed was = before.get(id);
        Placed is = stored.get(id);
        return was != null && is != null && !was.container.equals(is.container);
    }

    private boolean isUntouched(String id, Map<String, Placed> stored) {
        Placed was = before.get(id);
        Placed is = stored.get(id);
        if (was == null || is == null) {
            return was == null && is == null;
        }
        return was.container.equals(is.container) && Merge.alike(was.stack.json(), is.stack.json());
    }

    private boolean crossesContainers(List<String> ids) {
        return ids.stream()
                        .flatMap(this::places)
                        .map(Placed::container)
                        .distinct()
                        .count()
                > 1;
    }

    private Stream<JsonPath> fields(List<String> ids) {
        return ids.stream().flatMap(this::places).map(Placed::field);
    }

    /** Where a stack was, and where it is afterwards. */
    private Stream<Placed> places(String id) {
        return Stream.of(before, after).flatMap(state -> Stream.ofNullable(state.get(id)));
    }

    private static long count(Map<String, Placed> stacks, String id) {
        Placed placed = stacks.get(id);
        return placed == null ? 0 : placed.stack.count();
    }

    /** A stack without an instance id goes by its container and its slot. */
    private Map<String, Placed> byInstance(Json root) {
        Map<String, Placed> stacks = new HashMap<>();
        for (Container container : containers.in(root)) {
            String name = container.path().toString();
            for (Stack stack : container.stacks()) {
                stacks.put(
                        stack.instance().isEmpty() ? name + " " + stack.slot() + " " + stack.item() : stack.instance(),
                        new Placed(stack, container.path().head(1), name));
            }
        }
        return stacks;
    }
}

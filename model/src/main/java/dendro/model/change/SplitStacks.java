package dendro.model.change;

import static java.util.Objects.requireNonNull;

import dendro.model.game.Container;
import dendro.model.game.Containers;
import dendro.model.game.Stack;
import dendro.model.json.Json;
import dendro.model.json.JsonPath;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Notices that someone else has changed a stack that a change splits or merges. Its halves must not be merged apart. */
final class SplitStacks {
    private SplitStacks() {}

    private record Held(String item, long count, JsonPath field) {}

    /** The fields that hold such stacks. */
    static Set<JsonPath> disturbed(Containers containers, Json base, Json mine, Json theirs) {
        Map<String, Held> before = byInstance(containers, base);
        Map<String, Held> after = byInstance(containers, mine);
        Map<String, List<String>> changedByItem = Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .filter(id -> count(before, id) != count(after, id))
                .collect(Collectors.groupingBy(id -> requireNonNull(before.getOrDefault(id, after.get(id))).item));
        Map<String, Held> stored = changedByItem.isEmpty() ? Map.of() : byInstance(containers, theirs);
        Set<JsonPath> fields = new HashSet<>();
        for (List<String> ids : changedByItem.values()) {
            boolean onlyRestacked = ids.stream()
                            .mapToLong(id -> count(after, id) - count(before, id))
                            .sum()
                    == 0;
            if (onlyRestacked && ids.stream().anyMatch(id -> count(before, id) != count(stored, id))) {
                ids.stream()
                        .flatMap(id -> Stream.of(before, after).flatMap(state -> Stream.ofNullable(state.get(id))))
                        .forEach(held -> fields.add(held.field));
            }
        }
        return fields;
    }

    private static long count(Map<String, Held> stacks, String id) {
        Held held = stacks.get(id);
        return held == null ? 0 : held.count;
    }

    /** A stack without an instance id goes by its container and its slot. */
    private static Map<String, Held> byInstance(Containers containers, Json root) {
        Map<String, Held> stacks = new HashMap<>();
        for (Container container : containers.in(root)) {
            for (Stack stack : container.stacks()) {
                stacks.put(
                        stack.instance().isEmpty()
                                ? container.path() + " " + stack.slot() + " " + stack.item()
                                : stack.instance(),
                        new Held(
                                stack.item().toLowerCase(Locale.ROOT),
                                stack.count(),
                                container.path().head(1)));
            }
        }
        return stacks;
    }
}

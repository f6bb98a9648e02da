package dendro.model.json;

import static java.util.Objects.requireNonNull;

import dendro.model.Internal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One value that differs between two trees.
 *
 * @param before null if the value was added
 * @param after null if the value was removed
 */
public record Difference(
        JsonPath path, @Nullable Json before, @Nullable Json after) {

    private static final int LONGEST_SHOWN = 200;

    /** The smallest values that differ. The order of keys doesn't count; the spelling of a number does. */
    public static List<Difference> between(@Nullable Json before, @Nullable Json after) {
        List<Difference> found = new ArrayList<>();
        if (!Objects.equals(before, after)) {
            collect(JsonPath.ROOT, before, after, found);
        }
        return found;
    }

    /**
     * Gives where a value lies once the elements around it have come, gone or moved; the same path if it is gone. Each
     * array is aligned once, however many paths go through it.
     */
    @Internal
    public static UnaryOperator<JsonPath> follower(@Nullable Json before, @Nullable Json after) {
        Map<JsonPath, int[]> targets = new HashMap<>();
        return path -> {
            JsonPath moved = JsonPath.ROOT;
            for (int depth = 0; depth < path.size(); depth++) {
                JsonPath.Segment segment = path.segments().get(depth);
                if (segment instanceof JsonPath.Index was
                        && path.head(depth).get(before) instanceof JsonArray old
                        && was.index() < old.size()
                        && moved.get(after) instanceof JsonArray now) {
                    segment = new JsonPath.Index(
                            targets.computeIfAbsent(path.head(depth), array -> targets(old, now))[was.index()]);
                }
                moved = moved.then(segment);
            }
            return moved;
        };
    }

    private static int[] targets(JsonArray old, JsonArray now) {
        int[] targets = IntStream.range(0, old.size()).toArray();
        int[] origin = Alignment.of(old, now);
        for (int i = 0; i < origin.length; i++) {
            if (origin[i] != Alignment.NEW) {
                targets[origin[i]] = i;
            }
        }
        return targets;
    }

    /** For each child of a container, its position in the container that it came from, or -1. */
    @Internal
    public static int[] origins(Json before, Json after) {
        if (before instanceof JsonObject old && after instanceof JsonObject now) {
            return Alignment.of(old, now);
        }
        if (before instanceof JsonArray old && after instanceof JsonArray now) {
            return Alignment.of(old, now);
        }
        return IntStream.range(0, JsonPath.childCount(after))
                .map(i -> Alignment.NEW)
                .toArray();
    }

    private static void collect(JsonPath path, @Nullable Json before, @Nullable Json after, List<Difference> found) {
        int[] origin;
        if (before instanceof JsonObject old && after instanceof JsonObject now) {
            origin = Alignment.of(old, now);
        } else if (before instanceof JsonArray old && after instanceof JsonArray now) {
            origin = byPositionIfReordered(Alignment.of(old, now), old.size());
        } else {
            found.add(new Difference(path, before, after));
            return;
        }
        boolean[] kept = new boolean[JsonPath.childCount(before)];
        for (int index : origin) {
            if (index != Alignment.NEW) {
                kept[index] = true;
            }
        }
        for (int i = 0; i < kept.length; i++) {
            if (!kept[i]) {
                found.add(new Difference(path.childOf(before, i), JsonPath.child(before, i), null));
            }
        }
        for (int i = 0; i < origin.length; i++) {
            Json old = origin[i] == Alignment.NEW ? null : JsonPath.child(before, origin[i]);
            if (!Objects.equals(JsonPath.child(after, i), old)) {
                collect(path.childOf(after, i), old, JsonPath.child(after, i), found);
            }
        }
    }

    private static int[] byPositionIfReordered(int[] origin, int oldSize) {
        int last = Alignment.NEW;
        for (int index : origin) {
            if (index != Alignment.NEW && index < last) {
                Arrays.setAll(origin, i -> i < oldSize ? i : Alignment.NEW);
                break;
            }
            last = Math.max(last, index);
        }
        return origin;
    }

    /** An element that comes or goes shows what it is, unless it is large. */
    private String shown(Json value) {
        String text = path.size() > 1 && value.isContainer() ? value.toString() : "";
        return text.isEmpty() || text.length() > LONGEST_SHOWN ? value.brief() : text;
    }

    @Override
    public String toString() {
        StringBuilder out = new StringBuilder(96).append(path.isRoot() ? "(whole save)" : "");
        PathSyntax.print(path, out);
        if (before == null) {
            out.append(": added ").append(shown(requireNonNull(after)));
        } else if (after == null) {
            out.append(": removed ").append(shown(before));
        } else {
            out.append(": ").append(before.brief()).append(" -> ").append(after.brief());
        }
        return out.toString();
    }
}

package dendro.model.json;

import static java.util.Objects.requireNonNull;

import dendro.model.Internal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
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

    /** The smallest values that differ. The order of keys doesn't count; the spelling of a number does. */
    public static List<Difference> between(@Nullable Json before, @Nullable Json after) {
        List<Difference> found = new ArrayList<>();
        collect(JsonPath.ROOT, before, after, found);
        return found;
    }

    /** Where a value lies once the elements around it have come, gone or moved. The same path if it is gone. */
    @Internal
    public static JsonPath follow(JsonPath path, @Nullable Json before, @Nullable Json after) {
        JsonPath moved = JsonPath.ROOT;
        for (int depth = 0; depth < path.size(); depth++) {
            JsonPath.Segment segment = path.segments().get(depth);
            if (segment instanceof JsonPath.Index was
                    && path.head(depth).get(before) instanceof JsonArray old
                    && moved.get(after) instanceof JsonArray now) {
                int[] origin = Alignment.of(old, now);
                segment = new JsonPath.Index(IntStream.range(0, origin.length)
                        .filter(i -> origin[i] == was.index())
                        .findFirst()
                        .orElse(was.index()));
            }
            moved = moved.then(segment);
        }
        return moved;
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
        if (Objects.equals(before, after)) {
            return;
        }
        if (before instanceof JsonObject old && after instanceof JsonObject now) {
            children(path, old, now, Alignment.of(old, now), found);
        } else if (before instanceof JsonArray old && after instanceof JsonArray now) {
            int[] origin = Alignment.of(old, now);
            if (isReordered(origin)) {
                Arrays.setAll(origin, i -> i < old.size() ? i : Alignment.NEW);
            }
            children(path, old, now, origin, found);
        } else {
            found.add(new Difference(path, before, after));
        }
    }

    private static boolean isReordered(int[] origin) {
        int[] kept =
                Arrays.stream(origin).filter(index -> index != Alignment.NEW).toArray();
        return IntStream.range(1, kept.length).anyMatch(i -> kept[i] < kept[i - 1]);
    }

    private static void children(JsonPath path, Json before, Json after, int[] origin, List<Difference> found) {
        BitSet kept = new BitSet();
        Arrays.stream(origin).filter(index -> index != Alignment.NEW).forEach(kept::set);
        for (int i = kept.nextClearBit(0); i < JsonPath.childCount(before); i = kept.nextClearBit(i + 1)) {
            found.add(new Difference(path.childOf(before, i), JsonPath.child(before, i), null));
        }
        for (int i = 0; i < origin.length; i++) {
            Json old = origin[i] == Alignment.NEW ? null : JsonPath.child(before, origin[i]);
            if (!JsonPath.child(after, i).equals(old)) {
                collect(path.childOf(after, i), old, JsonPath.child(after, i), found);
            }
        }
    }

    @Override
    public String toString() {
        String where = path.isRoot() ? "(whole save)" : path.toString();
        if (before == null) {
            return where + ": added " + requireNonNull(after).brief();
        }
        return where + ": " + (after == null ? "removed " + before.brief() : before.brief() + " -> " + after.brief());
    }
}

package dendro.model.json;

import static java.util.Objects.requireNonNull;

import dendro.model.Internal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A three-way merge by value. Members pair by key in any letter case, and array elements by id. The result keeps
 * theirs' order and spelling wherever mine changed nothing.
 */
@Internal
public final class Merge {
    private final Rules rules;
    private final List<Clash> clashes = new ArrayList<>();
    private final Map<JsonPath, JsonPath.Segment> moves = new HashMap<>();

    /**
     * @param ids the members that may identify an array's elements, best first
     * @param additions where mine added to a number, so that the amount counts and not the sum
     * @param insisted where mine wins a clash
     * @param whole the values that must not be merged inside
     * @param choices how clashes are settled, by their place in {@link Result#clashes}
     */
    public record Rules(
            List<JsonPath> ids,
            Set<JsonPath> additions,
            Set<JsonPath> insisted,
            Set<JsonPath> whole,
            Map<Integer, Clash.Side> choices) {}

    /**
     * @param merged holds mine wherever a clash is not settled
     * @param moves the elements of mine that have another index in the merged tree
     */
    public record Result(@Nullable Json merged, List<Clash> clashes, Map<JsonPath, JsonPath.Segment> moves) {
        /** Where a value of mine lies in the merged tree. */
        public JsonPath moved(JsonPath path) {
            return new JsonPath(IntStream.range(0, path.size())
                    .mapToObj(i ->
                            moves.getOrDefault(path.head(i + 1), path.segments().get(i)))
                    .toList());
        }
    }

    private Merge(Rules rules) {
        this.rules = rules;
    }

    public static Result of(Json base, Json theirs, Json mine, Rules rules) {
        Merge merge = new Merge(rules);
        Json merged = merge.value(JsonPath.ROOT, base, theirs, mine, false);
        return new Result(merged, merge.clashes, merge.moves);
    }

    /** Whether two values mean the same once the game has saved them, which widens 0.1 to 0.10000000149011612. */
    public static boolean alike(@Nullable Json a, @Nullable Json b) {
        if (a instanceof JsonNumber x && b instanceof JsonNumber y) {
            boolean fractional = !x.isWhole() || !y.isWhole();
            return x.sameValue(y)
                    || (fractional
                            && (x.doubleValue() == y.doubleValue()
                                    || (float) x.doubleValue() == y.doubleValue()
                                    || (float) y.doubleValue() == x.doubleValue()));
        }
        if (a instanceof JsonArray x && b instanceof JsonArray y) {
            return x.size() == y.size() && IntStream.range(0, x.size()).allMatch(i -> alike(x.get(i), y.get(i)));
        }
        if (a instanceof JsonObject x && b instanceof JsonObject y) {
            return x.size() == y.size() && x.toMap().keySet().stream().allMatch(key -> alike(x.get(key), y.get(key)));
        }
        return Objects.equals(a, b);
    }

    private @Nullable Json value(
            JsonPath path, @Nullable Json base, @Nullable Json theirs, @Nullable Json mine, boolean unsure) {
        if (Objects.equals(base, mine)) {
            return theirs;
        }
        if (Objects.equals(base, theirs)) {
            return mine;
        }
        if (rules.additions.contains(path)
                && base instanceof JsonNumber from
                && theirs instanceof JsonNumber now
                && mine instanceof JsonNumber to) {
            return now.plus(to.meant().subtract(from.meant()));
        }
        boolean adds = rules.additions.stream().anyMatch(addition -> addition.startsWith(path));
        if (!adds && alike(theirs, mine)) {
            return theirs;
        }
        if (!unsure && !rules.whole.contains(path) && base != null && theirs != null && mine != null) {
            if (base instanceof JsonObject b && theirs instanceof JsonObject t && mine instanceof JsonObject m) {
                return object(path, b, t, m);
            }
            if (base instanceof JsonArray b
                    && theirs instanceof JsonArray t
                    && mine instanceof JsonArray m
                    && canPair(b, t, m)) {
                return array(path, b, t, m);
            }
        }
        if (alike(base, theirs) || alike(base, mine)) {
            return alike(base, mine) ? theirs : mine;
        }
        if (rules.insisted.contains(path)) {
            return mine;
        }
        boolean takeTheirs = rules.choices.get(clashes.size()) == Clash.Side.THEIRS;
        clashes.add(new Clash(path, base, theirs, mine));
        return takeTheirs ? theirs : mine;
    }

    private Json object(JsonPath path, JsonObject base, JsonObject theirs, JsonObject mine) {
        Map<Object, Integer> inBase = memberIds(base);
        Map<Object, Integer> inTheirs = memberIds(theirs);
        Map<Object, Integer> inMine = memberIds(mine);
        JsonObject.Builder merged = JsonObject.builder();
        for (Object id : order(inBase.keySet(), inTheirs.keySet(), inMine.keySet())) {
            Integer t = inTheirs.get(id);
            Integer m = inMine.get(id);
            String own = m != null ? mine.key(m) : theirs.key(requireNonNull(t));
            Json value = value(path.key(own), at(base, inBase.get(id)), at(theirs, t), at(mine, m), false);
            if (value != null) {
                merged.add(t != null ? theirs.key(t) : own, value);
            }
        }
        return merged.build();
    }

    private @Nullable JsonPath idPath(JsonArray... sides) {
        return rules.ids.stream()
                .filter(id -> Arrays.stream(sides).allMatch(array -> elementIds(array, id) != null))
                .findFirst()
                .orElse(null);
    }

    /** Without ids, [1,2,0] to [2,3,0] may be two counters that rose or a queue that moved, and there is no telling. */
    private boolean canPair(JsonArray base, JsonArray theirs, JsonArray mine) {
        return idPath(base, theirs, mine) != null
                || Stream.of(theirs, mine)
                        .allMatch(side -> side.size() != base.size()
                                || alignedIds(base, side).equals(alignedIds(base, base)));
    }

    private Json array(JsonPath path, JsonArray base, JsonArray theirs, JsonArray mine) {
        JsonPath idPath = idPath(base, theirs, mine);
        Map<Object, Integer> inBase =
                idPath != null ? requireNonNull(elementIds(base, idPath)) : alignedIds(base, base);
        Map<Object, Integer> inTheirs =
                idPath != null ? requireNonNull(elementIds(theirs, idPath)) : alignedIds(base, theirs);
        Map<Object, Integer> inMine =
                idPath != null ? requireNonNull(elementIds(mine, idPath)) : alignedIds(base, mine);
        // Without ids, a changed element may really be another one, unless nothing has moved on either side.
        boolean unsure = idPath == null && !(inBase.equals(inTheirs) && inBase.equals(inMine));
        List<Json> merged = new ArrayList<>();
        for (Object id : order(inBase.keySet(), inTheirs.keySet(), inMine.keySet())) {
            Integer t = inTheirs.get(id);
            Integer m = inMine.get(id);
            Json value = value(
                    path.index(m != null ? m : requireNonNull(t)),
                    at(base, inBase.get(id)),
                    at(theirs, t),
                    at(mine, m),
                    unsure);
            if (m != null && m != merged.size()) {
                moves.put(path.index(m), new JsonPath.Index(merged.size()));
            }
            if (value != null) {
                merged.add(value);
            }
        }
        return JsonArray.of(merged);
    }

    /** Theirs' order, unless mine reordered; what only the other side has goes after its own predecessor. */
    private static List<Object> order(Set<Object> base, Set<Object> theirs, Set<Object> mine) {
        boolean reordered = !base.stream()
                .filter(mine::contains)
                .toList()
                .equals(mine.stream().filter(base::contains).toList());
        Set<Object> leading = reordered ? mine : theirs;
        Map<Object, List<Object>> following = new HashMap<>();
        List<Object> order = new ArrayList<>();
        List<Object> run = order;
        for (Object id : reordered ? theirs : mine) {
            if (leading.contains(id)) {
                run = following.computeIfAbsent(id, unused -> new ArrayList<>());
            } else {
                run.add(id);
            }
        }
        for (Object id : leading) {
            order.add(id);
            order.addAll(following.getOrDefault(id, List.of()));
        }
        return order;
    }

    private static Map<Object, Integer> memberIds(JsonObject object) {
        Map<String, Integer> later = new HashMap<>();
        Object[] ids = new Object[object.size()];
        for (int i = object.size() - 1; i >= 0; i--) {
            String key = object.key(i).toLowerCase(Locale.ROOT);
            ids[i] = List.of(key, later.merge(key, 1, Integer::sum));
        }
        Map<Object, Integer> ordered = new LinkedHashMap<>();
        IntStream.range(0, ids.length).forEach(i -> ordered.put(ids[i], i));
        return ordered;
    }

    /** Null unless every element has an id of its own there. */
    private static @Nullable Map<Object, Integer> elementIds(JsonArray array, JsonPath idPath) {
        Map<Object, Integer> ids = new LinkedHashMap<>();
        for (int i = 0; i < array.size(); i++) {
            Json id = idPath.get(array.get(i));
            if (!(id instanceof JsonString || id instanceof JsonNumber) || ids.put(id, i) != null) {
                return null;
            }
        }
        return ids;
    }

    /** A new element is known by its value, so one that both sides added is there once. */
    private static Map<Object, Integer> alignedIds(JsonArray base, JsonArray side) {
        Map<Json, Integer> added = new HashMap<>();
        int[] origin = Alignment.of(base, side);
        Map<Object, Integer> ids = new LinkedHashMap<>();
        for (int i = 0; i < origin.length; i++) {
            ids.put(
                    origin[i] == Alignment.NEW
                            ? List.of(side.get(i), added.merge(side.get(i), 1, Integer::sum))
                            : (Object) origin[i],
                    i);
        }
        return ids;
    }

    private static @Nullable Json at(Json container, @Nullable Integer position) {
        return position == null ? null : JsonPath.child(container, position);
    }
}

package dendro.model.json;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.Internal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A three-way merge by value. Members pair by key in any letter case, and array elements by id. The result keeps
 * theirs' order and spelling wherever mine changed nothing.
 */
@Internal
public final class Merge {
    private static final JsonPath PLAIN_ID = JsonPath.of("id");

    private final Rules rules;
    private final Set<JsonPath> aboveCounted = new HashSet<>();
    private final List<Clash> clashes = new ArrayList<>();
    private final Map<JsonPath, JsonPath.Segment> moves = new HashMap<>();

    /**
     * @param ids the members that may identify an array's elements, best first
     * @param counted where mine's change counts, and not its result: the amount that it added to a number, and the
     *     elements that it put into an array or took out
     * @param insisted where mine wins a clash
     * @param whole the values that must not be merged inside
     * @param choices how clashes are resolved, by their place in {@link Result#clashes}
     * @param isDouble whether a number is declared as a double
     */
    public record Rules(
            List<JsonPath> ids,
            Set<JsonPath> counted,
            Set<JsonPath> insisted,
            Set<JsonPath> whole,
            Map<Integer, Clash.Side> choices,
            Predicate<JsonPath> isDouble) {}

    /**
     * @param merged holds mine wherever a clash is not resolved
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
        for (JsonPath path : rules.counted) {
            for (int size = 0; size <= path.size(); size++) {
                aboveCounted.add(path.head(size));
            }
        }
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
        Json counted = rules.counted.contains(path) ? counted(path, base, theirs, mine) : null;
        if (counted != null) {
            return counted;
        }
        if (!aboveCounted.contains(path) && alike(theirs, mine)) {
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

    /** Theirs with mine's change done to it. Null if the three aren't all numbers, or all arrays. */
    private @Nullable Json counted(JsonPath path, @Nullable Json base, @Nullable Json theirs, @Nullable Json mine) {
        JsonNumber from = JsonNumber.in(base);
        JsonNumber now = JsonNumber.in(theirs);
        JsonNumber to = JsonNumber.in(mine);
        if (from != null && now != null && to != null) {
            boolean isDouble = rules.isDouble.test(path);
            JsonNumber sum = now.plus(to.meant(isDouble).subtract(from.meant(isDouble)), isDouble);
            return theirs instanceof JsonString ? new JsonString(sum.text()) : sum;
        }
        // An append may have made the array.
        if (requireNonNullElse(base, JsonArray.EMPTY) instanceof JsonArray b
                && theirs instanceof JsonArray t
                && requireNonNullElse(mine, JsonArray.EMPTY) instanceof JsonArray m
                && !rules.whole.contains(path)) {
            return array(path, b, t, m);
        }
        return null;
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

    /** Without ids, [1,2,0] to [2,3,0] may be two counters that rose or a queue that moved, and there is no telling. */
    private boolean canPair(JsonArray base, JsonArray theirs, JsonArray mine) {
        return ElementIds.member(rules.ids, base, theirs, mine) != null
                || Stream.of(theirs, mine)
                        .allMatch(side -> side.size() != base.size() || ElementIds.isInPlace(base, side));
    }

    /**
     * Makes each element that mine added one more, even if theirs added an equal one. An instance id is the exception:
     * it names one thing in the game, which is there already.
     */
    private static void countAdditions(
            @Nullable JsonPath idPath,
            JsonArray theirs,
            JsonArray mine,
            Set<Object> inBase,
            List<Object> inTheirs,
            List<Object> inMine) {
        Map<Object, Integer> others = ElementIds.positions(inTheirs);
        for (int i = 0; i < inMine.size(); i++) {
            Integer twin = inBase.contains(inMine.get(i)) ? null : others.get(inMine.get(i));
            if (twin != null && (idPath == null || (idPath.equals(PLAIN_ID) && alike(theirs.get(twin), mine.get(i))))) {
                inMine.set(i, new Object());
            }
        }
    }

    private Json array(JsonPath path, JsonArray base, JsonArray theirs, JsonArray mine) {
        JsonPath idPath = ElementIds.member(rules.ids, base, theirs, mine);
        Map<Object, Integer> inBase = ElementIds.positions(ElementIds.of(idPath, base, base));
        List<Object> theirIds = ElementIds.of(idPath, base, theirs);
        List<Object> myIds = ElementIds.of(idPath, base, mine);
        if (rules.counted.contains(path)) {
            countAdditions(idPath, theirs, mine, inBase.keySet(), theirIds, myIds);
            if (idPath == null) {
                ElementIds.countRemovals(base, theirs, theirIds, myIds);
            }
        }
        Map<Object, Integer> inTheirs = ElementIds.positions(theirIds);
        Map<Object, Integer> inMine = ElementIds.positions(myIds);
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

    private static @Nullable Json at(Json container, @Nullable Integer position) {
        return position == null ? null : JsonPath.child(container, position);
    }
}

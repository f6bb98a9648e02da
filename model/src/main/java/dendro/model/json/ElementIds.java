package dendro.model.json;

import static java.util.Objects.requireNonNull;

import dendro.model.Internal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells which elements of two arrays are the same element: by an id if all have one, and otherwise by value and place. */
@Internal
public final class ElementIds {
    private ElementIds() {}

    /**
     * Where a value lies after the elements that its path goes through have moved.
     *
     * @param ids the members that may identify an array's elements, best first
     * @param unchanged whether an element without an id, at the end of the path, must still have its value
     * @return null if one of the elements is gone, or can't be told from another
     */
    public static @Nullable JsonPath follow(JsonPath path, Json from, Json to, List<JsonPath> ids, boolean unchanged) {
        JsonPath moved = JsonPath.ROOT;
        for (int depth = 0; depth < path.size(); depth++) {
            JsonPath.Segment segment = path.segments().get(depth);
            if (segment instanceof JsonPath.Index was
                    && path.head(depth).get(from) instanceof JsonArray old
                    && was.index() < old.size()
                    && moved.get(to) instanceof JsonArray now) {
                int index = follow(was.index(), old, now, ids, unchanged && depth == path.size() - 1);
                if (index < 0) {
                    return null;
                }
                segment = new JsonPath.Index(index);
            }
            moved = moved.then(segment);
        }
        return moved;
    }

    private static int follow(int index, JsonArray old, JsonArray now, List<JsonPath> ids, boolean unchanged) {
        JsonPath member = member(ids, old, now);
        int found = of(member, old, now).indexOf(of(member, old, old).get(index));
        boolean sure = found < 0
                || member != null
                || Merge.alike(old.get(index), now.get(found))
                || (!unchanged && isInPlace(old, now));
        return sure ? found : -1;
    }

    /** The first member that gives every element of these arrays an id of its own; null if none does. */
    static @Nullable JsonPath member(List<JsonPath> ids, JsonArray... arrays) {
        return ids.stream()
                .filter(id -> Arrays.stream(arrays).allMatch(array -> identifies(id, array)))
                .findFirst()
                .orElse(null);
    }

    /**
     * An id for each element of an array that came from {@code base}. Without an id member, a new element is known by
     * its value, so one that two sides added is the same in both.
     */
    static List<Object> of(@Nullable JsonPath member, JsonArray base, JsonArray side) {
        List<Object> ids = new ArrayList<>(side.size());
        if (member != null) {
            side.forEach(element -> ids.add(requireNonNull(member.get(element))));
            return ids;
        }
        Map<Json, Integer> added = new HashMap<>();
        int[] origin = Alignment.of(base, side);
        for (int i = 0; i < origin.length; i++) {
            ids.add(
                    origin[i] == Alignment.NEW
                            ? List.of(side.get(i), added.merge(side.get(i), 1, Integer::sum))
                            : (Object) origin[i]);
        }
        return ids;
    }

    /** Whether no element without an id seems to have come, gone or moved. */
    static boolean isInPlace(JsonArray base, JsonArray side) {
        return of(null, base, side).equals(of(null, base, base));
    }

    /**
     * Gives theirs' elements other ids, so that each element which mine removed takes one equal element from theirs,
     * even if theirs removed one too.
     *
     * @param inTheirs as {@link #of} gives them without an id member
     */
    static void countRemovals(JsonArray base, JsonArray theirs, List<Object> inTheirs, List<Object> inMine) {
        Set<Object> kept = new HashSet<>(inMine);
        Map<Object, Integer> positions = positions(inTheirs);
        BitSet taken = new BitSet();
        List<Integer> unmatched = new ArrayList<>();
        for (int id = 0; id < base.size(); id++) {
            Integer at = positions.get(id);
            if (kept.contains(id)) {
                continue;
            }
            if (at != null && Merge.alike(base.get(id), theirs.get(at))) {
                taken.set(at);
            } else {
                unmatched.add(id);
            }
        }
        for (int id : unmatched) {
            int equal = taken.previousClearBit(theirs.size() - 1);
            while (equal >= 0 && !Merge.alike(base.get(id), theirs.get(equal))) {
                equal = taken.previousClearBit(equal - 1);
            }
            // A struct in its place may be the same one, changed. That stays a clash.
            Integer other = positions.get(id);
            if (other != null
                    && !taken.get(other)
                    && (equal >= 0 || !base.get(id).isContainer())) {
                inTheirs.set(other, new Object());
            }
            if (equal >= 0) {
                inTheirs.set(equal, id);
                taken.set(equal);
            }
        }
    }

    /** Each id with its index, in their order. */
    static Map<Object, Integer> positions(List<Object> ids) {
        Map<Object, Integer> positions = new LinkedHashMap<>();
        for (int i = 0; i < ids.size(); i++) {
            positions.put(ids.get(i), i);
        }
        return positions;
    }

    private static boolean identifies(JsonPath member, JsonArray array) {
        Set<Json> seen = new HashSet<>();
        for (Json element : array) {
            Json id = member.get(element);
            if (!(id instanceof JsonString || id instanceof JsonNumber) || !seen.add(id)) {
                return false;
            }
        }
        return true;
    }
}

package dendro.model.json;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Pairs the entries of a changed container with those that they came from. */
final class Alignment {
    static final int NEW = -1;

    private final int[] origin;
    private final BitSet used = new BitSet();
    private final int oldSize;

    private Alignment(int oldSize, int newSize) {
        this.oldSize = oldSize;
        this.origin = new int[newSize];
        Arrays.fill(origin, NEW);
    }

    /** For each member of {@code after}, its index in {@code before}, or {@link #NEW}. Members pair by key. */
    static int[] of(JsonObject before, JsonObject after) {
        Alignment pairs = new Alignment(before.size(), after.size());
        if (before.size() != after.size() && !before.shadowed().isEmpty()) {
            pairs.pairBy(i -> List.of(before.key(i), before.value(i)), i -> List.of(after.key(i), after.value(i)));
        }
        pairs.pairBy(before::key, after::key);
        return pairs.origin;
    }

    /** As {@link #of(JsonObject, JsonObject)}, and a new key takes the place of one that left: a rename. */
    static int[] withRenames(JsonObject before, JsonObject after) {
        Alignment pairs = new Alignment(before.size(), after.size());
        int[] byKey = of(before, after);
        for (int i = 0; i < byKey.length; i++) {
            if (byKey[i] != NEW) {
                pairs.pair(byKey[i], i);
            }
        }
        pairs.pairBy(before::value, after::value);
        pairs.pairInOrder();
        return pairs.origin;
    }

    /** Equal elements pair first, then those with the same id, then what is left in the gaps between them. */
    static int[] of(JsonArray before, JsonArray after) {
        Alignment pairs = new Alignment(before.size(), after.size());
        int shorter = Math.min(before.size(), after.size());
        int head = 0;
        for (; head < shorter && before.get(head).equals(after.get(head)); head++) {
            pairs.pair(head, head);
        }
        for (int back = 1;
                back <= shorter - head && before.get(before.size() - back).equals(after.get(after.size() - back));
                back++) {
            pairs.pair(before.size() - back, after.size() - back);
        }
        for (int i = head; before.size() == after.size() && i < shorter; i++) {
            if (before.get(i).equals(after.get(i))) {
                pairs.pair(i, i);
            }
        }
        pairs.pairBy(before::get, after::get);
        pairs.pairBy(i -> id(before.get(i)), i -> id(after.get(i)));
        pairs.pairInOrder();
        return pairs.origin;
    }

    private static @Nullable Json id(Json element) {
        return element instanceof JsonObject object ? object.get("id") : null;
    }

    private void pairBy(IntFunction<@Nullable Object> before, IntFunction<@Nullable Object> after) {
        Map<Object, Deque<Integer>> waiting = new HashMap<>();
        for (int i = used.nextClearBit(0); i < oldSize; i = used.nextClearBit(i + 1)) {
            Object mark = before.apply(i);
            if (mark != null) {
                waiting.computeIfAbsent(mark, unused -> new ArrayDeque<>()).add(i);
            }
        }
        for (int i = 0; i < origin.length && !waiting.isEmpty(); i++) {
            Deque<Integer> candidates = origin[i] == NEW ? waiting.get(after.apply(i)) : null;
            if (candidates != null && !candidates.isEmpty()) {
                pair(candidates.remove(), i);
            }
        }
    }

    private void pairInOrder() {
        int next = 0;
        for (int i = 0; i < origin.length; i++) {
            if (origin[i] == NEW && next < oldSize && !used.get(next)) {
                pair(next, i);
            }
            if (origin[i] != NEW) {
                next = origin[i] + 1;
            }
        }
    }

    private void pair(int before, int after) {
        origin[after] = before;
        used.set(before);
    }
}

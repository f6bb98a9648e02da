package dendro.model.json;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Pairs the entries of a changed container with those that they came from. */
final class Alignment {
    static final int NEW = -1;

    /** Up to this many entries, comparing each with each is quicker than hashing them. */
    private static final int SCAN_LIMIT = 24;

    private final int[] origin;
    private final boolean[] used;
    private final int oldSize;

    /** What two entries must share to be a pair. */
    private enum Mark {
        KEY,
        VALUE,
        MEMBER,
        ID;

        @Nullable
        Object of(Json container, int position) {
            Json value = JsonPath.child(container, position);
            return switch (this) {
                case KEY -> ((JsonObject) container).key(position);
                case VALUE -> value;
                case MEMBER -> List.of(((JsonObject) container).key(position), value);
                case ID -> value instanceof JsonObject object ? object.get("id") : null;
            };
        }
    }

    private Alignment(int oldSize, int newSize) {
        this.oldSize = oldSize;
        this.used = new boolean[oldSize];
        this.origin = new int[newSize];
        Arrays.fill(origin, NEW);
    }

    /** For each member of {@code after}, its index in {@code before}, or {@link #NEW}. Members pair by key. */
    static int[] of(JsonObject before, JsonObject after) {
        Alignment pairs = new Alignment(before.size(), after.size());
        if (before.hasKeysOf(after)) {
            pairs.pairInOrder();
            return pairs.origin;
        }
        if (before.size() != after.size() && before.hasShadowed()) {
            pairs.pairBy(Mark.MEMBER, before, after);
        }
        pairs.pairBy(Mark.KEY, before, after);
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
        pairs.pairBy(Mark.VALUE, before, after);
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
        pairs.pairBy(Mark.VALUE, before, after);
        pairs.pairBy(Mark.ID, before, after);
        pairs.pairInOrder();
        return pairs.origin;
    }

    private void pairBy(Mark mark, Json before, Json after) {
        if (oldSize > SCAN_LIMIT) {
            pairByHash(mark, before, after);
            return;
        }
        for (int i = 0; i < origin.length; i++) {
            Object wanted = origin[i] == NEW ? mark.of(after, i) : null;
            for (int old = 0; wanted != null && old < oldSize; old++) {
                if (!used[old] && wanted.equals(mark.of(before, old))) {
                    pair(old, i);
                    break;
                }
            }
        }
    }

    private void pairByHash(Mark mark, Json before, Json after) {
        Map<Object, Deque<Integer>> waiting = new HashMap<>();
        for (int i = 0; i < oldSize; i++) {
            Object offered = used[i] ? null : mark.of(before, i);
            if (offered != null) {
                waiting.computeIfAbsent(offered, unused -> new ArrayDeque<>()).add(i);
            }
        }
        for (int i = 0; i < origin.length && !waiting.isEmpty(); i++) {
            Deque<Integer> candidates = origin[i] == NEW ? waiting.get(mark.of(after, i)) : null;
            if (candidates != null && !candidates.isEmpty()) {
                pair(candidates.remove(), i);
            }
        }
    }

    private void pairInOrder() {
        int next = 0;
        for (int i = 0; i < origin.length; i++) {
            if (origin[i] == NEW && next < oldSize && !used[next]) {
                pair(next, i);
            }
            if (origin[i] != NEW) {
                next = origin[i] + 1;
            }
        }
    }

    private void pair(int before, int after) {
        origin[after] = before;
        used[before] = true;
    }
}

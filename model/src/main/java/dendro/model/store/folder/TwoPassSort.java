package dendro.model.store.folder;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;

/** Sorts a large listing quickly in a JVM that has only just started: first by a number, which leaves little to compare. */
final class TwoPassSort {
    private TwoPassSort() {}

    /** @param rough its upper bits should mostly agree with {@code exact}, which alone decides the result */
    static <T> List<T> sorted(List<T> items, ToLongFunction<T> rough, Comparator<T> exact) {
        long indexBits = 2L * Integer.highestOneBit(items.size()) - 1;
        long[] order = new long[items.size()];
        for (int i = 0; i < order.length; i++) {
            order[i] = (rough.applyAsLong(items.get(i)) & ~indexBits) | i;
        }
        Arrays.sort(order);
        List<T> sorted = new ArrayList<>(order.length);
        for (long each : order) {
            sorted.add(items.get((int) (each & indexBits)));
        }
        sorted.sort(exact);
        return sorted;
    }
}

package dendro.model.store.realm;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An answer that is asked for again after a second, or if asking is slow, after ten times as long as that takes. */
final class Recent<T> {
    private static final long FRESH_NANOS = 1_000_000_000;
    private static final int REST_PER_WORK = 10;

    private final Supplier<T> ask;
    private @Nullable T answer;
    private long staleAt;

    Recent(Supplier<T> ask) {
        this.ask = ask;
    }

    synchronized T get() {
        long start = System.nanoTime();
        T known = answer;
        if (known == null || start - staleAt > 0) {
            known = ask.get();
            answer = known;
            long end = System.nanoTime();
            staleAt = end + Math.max(FRESH_NANOS, REST_PER_WORK * (end - start));
        }
        return known;
    }

    synchronized void forget() {
        answer = null;
    }
}

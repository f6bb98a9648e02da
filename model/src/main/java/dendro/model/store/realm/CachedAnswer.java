package dendro.model.store.realm;

import dendro.model.store.wire.Refusal;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An answer that is asked for again after a second, or if asking is slow, after ten times as long as that takes. */
final class CachedAnswer<T> {
    private static final long FRESH_NANOS = 1_000_000_000;
    private static final int REST_PER_WORK = 10;

    private final Supplier<T> ask;
    private @Nullable T answer;
    private @Nullable Refusal refusal;
    private long staleAt;

    CachedAnswer(Supplier<T> ask) {
        this.ask = ask;
    }

    synchronized T get() {
        long start = System.nanoTime();
        if (refusal != null && start - staleAt < 0) {
            throw refusal;
        }
        T known = answer;
        if (known == null || start - staleAt > 0) {
            try {
                known = ask.get();
            } catch (Refusal e) {
                answer = null;
                refusal = e;
                staleAt = start + FRESH_NANOS;
                throw e;
            }
            answer = known;
            refusal = null;
            long end = System.nanoTime();
            staleAt = end + Math.max(FRESH_NANOS, REST_PER_WORK * (end - start));
        }
        return known;
    }

    synchronized void forget() {
        answer = null;
        refusal = null;
    }
}

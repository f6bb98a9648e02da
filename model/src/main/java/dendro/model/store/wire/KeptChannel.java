package dendro.model.store.wire;

import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.file.Pause;
import dendro.model.realm.PasswordNeeded;
import dendro.model.save.Unreachable;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A channel that is opened again, and logged in again, whenever it is lost. Safe for several threads. */
public final class KeptChannel implements AutoCloseable {
    private static final Duration FIRST_REST = Duration.ofMillis(500);
    private static final Duration LONGEST_REST = Duration.ofSeconds(5);

    private final Supplier<Channel> opener;
    private final Duration restAfterRefusal;
    private final AtomicBoolean tended = new AtomicBoolean();
    private final AtomicInteger attempts = new AtomicInteger();
    private volatile @Nullable Channel channel;
    private volatile @Nullable DendroException failure;
    private volatile boolean closed;
    private Instant refusedUntil = Instant.MIN;

    /**
     * @param opener connects and logs in
     * @param restAfterRefusal how long a server that turned the login down is left alone, since it may count attempts
     */
    public KeptChannel(Supplier<Channel> opener, Duration restAfterRefusal) {
        this.opener = opener;
        this.restAfterRefusal = restAfterRefusal;
    }

    /**
     * The open channel. If there is none, this makes one attempt, or shares the one that is under way.
     *
     * @throws Unreachable also if the server refuses for now, as during maintenance
     */
    public Channel get() {
        int seen = attempts.get();
        synchronized (this) {
            Channel known = channel;
            if (known != null && known.failure() == null) {
                return known;
            }
            DendroException last = failure;
            // Trying a refused password again and again could lock the account.
            if (last != null
                    && (closed
                            || last instanceof PasswordNeeded
                            || attempts.get() != seen
                            || Instant.now().isBefore(refusedUntil))) {
                throw last instanceof Unreachable ? last : new Unreachable(String.valueOf(last.getMessage()), last);
            }
            try {
                Channel opened = opener.get();
                channel = opened;
                failure = null;
                if (closed) {
                    opened.close();
                }
                return opened;
            } catch (DendroException e) {
                refusedUntil =
                        e instanceof Unreachable ? Instant.MIN : Instant.now().plus(restAfterRefusal);
                DendroException told = e instanceof Refusal ? new Unreachable(String.valueOf(e.getMessage()), e) : e;
                failure = told;
                throw told;
            } finally {
                attempts.incrementAndGet();
            }
        }
    }

    /** Never waits. */
    public boolean isUp() {
        Channel known = channel;
        return known != null && known.failure() == null;
    }

    /** Whether the last attempt to open it failed. It never waits. */
    public boolean hasFailed() {
        return failure != null;
    }

    /** That of the channel that was open last. It never waits. */
    public long maxPayload() {
        Channel known = channel;
        return known == null ? Long.MAX_VALUE : known.maxPayload();
    }

    /** Why it is down. */
    public String trouble() {
        DendroException last = failure;
        Channel known = channel;
        return last != null
                ? String.valueOf(last.getMessage())
                : known == null ? "Not connected yet" : requireNonNullElse(known.failure(), "");
    }

    /** From now on, opens it again in the background whenever it is down. */
    public void keepUp() {
        if (tended.compareAndSet(false, true)) {
            Thread thread = new Thread(this::tend, "dendro-reconnect");
            thread.setDaemon(true);
            thread.start();
        }
    }

    private void tend() {
        Duration rest = FIRST_REST;
        for (Pause.of(rest); !closed; Pause.of(rest)) {
            try {
                get();
                rest = FIRST_REST;
            } catch (DendroException shownAsTrouble) {
                rest = Collections.min(List.of(rest.plus(FIRST_REST), LONGEST_REST));
            }
        }
    }

    @Override
    public void close() {
        closed = true;
        failure = new Unreachable("The source is closed");
        Channel open = channel;
        if (open != null) {
            open.close();
        }
    }
}

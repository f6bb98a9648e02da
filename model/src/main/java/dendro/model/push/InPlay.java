package dendro.model.push;

import dendro.model.Internal;
import dendro.model.file.Pause;
import dendro.model.journal.Journal;
import dendro.model.save.Key;
import dendro.model.save.Progress;
import dendro.model.save.Reason;
import dendro.model.save.Refused;
import dendro.model.save.Save;
import dendro.model.save.Store;
import dendro.model.save.Unreachable;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;

/**
 * Tells whether saves are in play: the Director says so, or someone else wrote one within the quiet time, and writes it again while Dendro
 * waits that time out.
 */
@Internal
public final class InPlay {
    private static final Duration POLL = Duration.ofMillis(100);

    private final Store store;
    private final Journal journal;
    private final Duration quiet;

    public InPlay(Store store, Journal journal, Duration quiet) {
        this.store = store;
        this.journal = journal;
        this.quiet = quiet;
    }

    public Duration quietTime() {
        return quiet;
    }

    /** The bundles that someone else wrote within the quiet time. Never waits for them. */
    public Map<Key, Store.Stamp> recent(Collection<Key> bundles) {
        return others(store.stamps(bundles));
    }

    /**
     * The bundles that the Director says are in play, each with where.
     *
     * @param serversStopped whether the user's word stands in for a Director that is away
     * @throws Refused if the Director can't be asked
     */
    public Map<Key, String> told(Collection<Key> bundles, boolean serversStopped) {
        try {
            return store.playing(bundles);
        } catch (Unreachable e) {
            if (serversStopped) {
                return Map.of();
            }
            throw (Refused) new Refused(Reason.PLAYERS_UNKNOWN, e.getMessage() + ", so it is unknown who is playing")
                    .initCause(e);
        }
    }

    /** Whether a save was written within the quiet time, by its own word. */
    boolean isRecent(Save save) {
        Instant modified = save.origin().modified();
        return !quiet.isZero()
                && modified != null
                && !modified.isBefore(Instant.now().minus(quiet));
    }

    /** The bundles that are being written, each with where it is played if that is known. Takes up to the quiet time. */
    Map<Key, String> watch(Collection<Key> bundles, boolean serversStopped, Progress progress) {
        if (bundles.isEmpty()) {
            return Map.of();
        }
        Map<Key, Store.Stamp> watched = recent(bundles);
        Instant latest = Instant.now().plus(quiet);
        Map<Key, String> playing = new HashMap<>(told(watched.keySet(), serversStopped));
        watched.keySet().removeAll(playing.keySet());
        while (!watched.isEmpty()) {
            if (progress.cancelled()) {
                throw new CancellationException();
            }
            Pause.of(POLL);
            Instant now = Instant.now();
            Map<Key, Store.Stamp> rewritten = store.stamps(watched.keySet());
            rewritten.entrySet().removeIf(stamp -> stamp.getValue().equals(watched.get(stamp.getKey())));
            others(rewritten).keySet().forEach(key -> playing.put(key, ""));
            watched.keySet().removeAll(rewritten.keySet());
            watched.values()
                    .removeIf(stamp ->
                            now.isAfter(latest) || now.isAfter(stamp.modified().plus(quiet)));
        }
        return playing;
    }

    @SuppressWarnings("try") // Under the lock, another Dendro's write is never seen before its record.
    private Map<Key, Store.Stamp> others(Map<Key, Store.Stamp> stamps) {
        Instant limit = Instant.now().minus(quiet);
        Map<Key, Store.Stamp> recent = new HashMap<>(stamps);
        recent.values().removeIf(stamp -> quiet.isZero() || stamp.modified().isBefore(limit));
        if (!recent.isEmpty()) {
            try (Journal.Turn turn = journal.lock()) {
                recent.keySet().removeAll(journal.ownWrites(recent));
            }
        }
        return recent;
    }
}

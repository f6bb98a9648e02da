package dendro.model.push;

import dendro.model.Internal;
import dendro.model.file.Claim;
import dendro.model.file.Pause;
import dendro.model.journal.Journal;
import dendro.model.save.Key;
import dendro.model.save.Progress;
import dendro.model.save.Store;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;

/**
 * Tells whether saves are in play: someone else wrote one within the quiet time, and writes it again while Dendro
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

    /** The bundles that someone else wrote within the quiet time. Never waits for them. */
    public Map<Key, Store.Stamp> recent(Collection<Key> bundles) {
        return others(store.stamps(bundles));
    }

    /** The bundles that are in play. Takes up to the quiet time. */
    Set<Key> among(Collection<Key> bundles, Progress progress) {
        Map<Key, Store.Stamp> watched = recent(bundles);
        Instant latest = Instant.now().plus(quiet);
        Set<Key> playing = new HashSet<>();
        while (!watched.isEmpty()) {
            if (progress.cancelled()) {
                throw new CancellationException();
            }
            Pause.of(POLL);
            Instant now = Instant.now();
            Map<Key, Store.Stamp> rewritten = store.stamps(watched.keySet());
            rewritten.entrySet().removeIf(stamp -> stamp.getValue().equals(watched.get(stamp.getKey())));
            playing.addAll(others(rewritten).keySet());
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
            try (Claim lock = journal.lock()) {
                recent.keySet().removeAll(journal.ownWrites(recent));
            }
        }
        return recent;
    }
}

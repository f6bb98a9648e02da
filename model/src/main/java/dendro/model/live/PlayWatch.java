package dendro.model.live;

import dendro.model.push.InPlay;
import dendro.model.save.BlobKeys;
import dendro.model.save.Capability;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Store;
import dendro.model.scan.OpenSource;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows which of the listed saves are in play. One thread looks, and any thread may ask. */
final class PlayWatch {
    private static final Duration ASKING_PAUSE = Duration.ofSeconds(1);

    /** With more characters than this, the realm is asked only about those that are written or dirty. */
    private static final int FEW_CHARACTERS = 100;

    private final OpenSource source;
    private final Supplier<InPlay> inPlay;
    private final Map<Key, Instant> lastWrite = new HashMap<>();
    private final Map<Key, Instant> playingUntil = new ConcurrentHashMap<>();
    private final Set<Key> toAskAbout = new HashSet<>();
    private volatile Map<Key, String> told = Map.of();
    private volatile Set<Key> savedLately = Set.of();
    private Instant nextAsking = Instant.MIN;

    PlayWatch(OpenSource source, Supplier<InPlay> inPlay) {
        this.source = source;
        this.inPlay = inPlay;
    }

    /**
     * Returns whether a save came into play or left it.
     *
     * @param touched the bundles that have changed since the last look
     * @param listed all bundles, in key order
     */
    boolean look(List<Key> touched, Collection<Key> listed, Instant now) {
        boolean byWrites = followWrites(touched, now);
        boolean byRealm = source.store().can(Capability.ROW_SHAPE) && askRealm(touched, listed, now);
        return byWrites || byRealm;
    }

    boolean isInPlay(Key key) {
        if (key.kind() == Kind.BLOB
                && Stream.of(playingUntil.keySet(), told.keySet(), savedLately)
                        .flatMap(Set::stream)
                        .anyMatch(character -> BlobKeys.belongsTo(key, character))) {
            return true;
        }
        return playingUntil.containsKey(Store.bundleOf(key)) || told.containsKey(key) || savedLately.contains(key);
    }

    /** Where the Director last said that a character is played; null if it didn't. */
    @Nullable
    String playedIn(Key key) {
        return told.get(key);
    }

    private boolean followWrites(List<Key> touched, Instant now) {
        InPlay players = inPlay.get();
        Duration quiet = players.quietTime();
        Set<Key> before = Set.copyOf(playingUntil.keySet());
        players.recent(touched).forEach((key, stamp) -> {
            Instant previous = lastWrite.put(key, stamp.modified());
            if (previous != null
                    && previous.isBefore(stamp.modified())
                    && previous.plus(quiet).isAfter(stamp.modified())) {
                playingUntil.put(key, now.plus(quiet));
            }
        });
        playingUntil.values().removeIf(now::isAfter);
        return !before.equals(playingUntil.keySet());
    }

    private boolean askRealm(List<Key> touched, Collection<Key> listed, Instant now) {
        toAskAbout.addAll(touched);
        if (now.isBefore(nextAsking)) {
            return false;
        }
        nextAsking = now.plus(ASKING_PAUSE);
        List<Key> first = listed.stream()
                .takeWhile(key -> key.kind() == Kind.CHARACTER)
                .limit(FEW_CHARACTERS + 1)
                .toList();
        toAskAbout.addAll(first.size() <= FEW_CHARACTERS ? first : List.of());
        toAskAbout.addAll(told.keySet());
        toAskAbout.addAll(savedLately);
        source.stage().state().changes().stream().limit(FEW_CHARACTERS).forEach(change -> toAskAbout.add(change.key()));
        Object before = List.of(told, savedLately);
        told = source.store().canAskWhoPlays() ? source.store().playing(toAskAbout) : Map.of();
        savedLately = inPlay.get().lately(toAskAbout);
        toAskAbout.clear();
        return !before.equals(List.of(told, savedLately));
    }
}

package dendro.model.push;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.Words;
import dendro.model.file.Pause;
import dendro.model.journal.Journal;
import dendro.model.realm.GameSaving;
import dendro.model.realm.LastSave;
import dendro.model.realm.RealmShape;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Progress;
import dendro.model.save.Reason;
import dendro.model.save.Refused;
import dendro.model.save.Save;
import dendro.model.save.Servers;
import dendro.model.save.Store;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether saves are in play. Any of these shows it: the Director says so; someone else wrote a character within
 * the game's save interval while a server may run; or someone else wrote a save within the quiet time, and writes it
 * again while Dendro waits that time out. That the Director says nothing shows nothing.
 */
@Internal
public final class InPlay {
    private static final Duration POLL = Duration.ofMillis(100);
    private static final String OVERWRITES = ", so the game would overwrite the change";

    private final Store store;
    private final Journal journal;
    private final Duration quiet;
    private final GameSaving saving;

    public InPlay(Store store, Journal journal, Duration quiet, GameSaving saving) {
        this.store = store;
        this.journal = journal;
        this.quiet = quiet;
        this.saving = saving;
    }

    public Duration quietTime() {
        return quiet;
    }

    /** The bundles that someone else wrote within the quiet time. Never waits for them. */
    public Map<Key, Store.Stamp> recent(Collection<Key> bundles) {
        return byOthers(store.stamps(bundles), quiet, this::ownWrites);
    }

    /** The characters that someone else saved so lately that a push would hold them. */
    public Set<Key> lately(Collection<Key> bundles) {
        Set<Key> saved = lately(bundles, this::ownWrites).keySet();
        return saved.isEmpty() || store.servers().areStopped() ? Set.of() : saved;
    }

    /** The saves that someone else made, and so lately that their players may still be there. */
    public List<LastSave> byPlayers(List<LastSave> saves) {
        Map<Key, Store.Stamp> stamps = new HashMap<>();
        saves.forEach(save -> stamps.put(save.character(), new Store.Stamp(save.time(), 0)));
        Set<Key> played = byOthers(stamps, saving.playTime(), this::ownWrites).keySet();
        return saves.stream().filter(save -> played.contains(save.character())).toList();
    }

    /**
     * The bundles that are in play by what can be told at once, each with a sentence that says how it is known.
     *
     * @throws Refused if the Director is away, and nothing stands in for it
     */
    public Map<Key, String> known(Collection<Key> bundles) {
        return known(bundles, false, this::ownWrites);
    }

    /** As {@link #known(Collection)}, for a push that has the journal's lock. */
    Map<Key, String> knownWhileLocked(Collection<Key> bundles, boolean serversStopped) {
        return known(bundles, serversStopped, journal::ownWrites);
    }

    /**
     * The characters that only the user's word lets through, each with a sentence that says so. For a push that has the
     * journal's lock.
     */
    Map<Key, String> takenOnTrust(Collection<Key> bundles, PushOptions options) {
        Map<Key, String> trusted = new HashMap<>();
        if (options.serversStopped() && !store.servers().areStopped()) {
            lately(bundles, journal::ownWrites)
                    .forEach((key, stamp) -> trusted.put(
                            key,
                            "The save was last written " + Words.secondsAgo(stamp.modified(), Instant.now())
                                    + ". You confirmed that the servers are stopped, but Dendro couldn't check this"));
        }
        return trusted;
    }

    /** For a preview: the characters that a push would hold, each with a sentence. It asks no server. */
    Map<Key, String> likelyHeld(List<Save> saves) {
        Map<Key, Store.Stamp> stamps = new HashMap<>();
        for (Save save : saving.holdsRecent() ? saves : List.<Save>of()) {
            Instant modified = save.origin().modified();
            if (modified != null && save.key().kind() == Kind.CHARACTER) {
                stamps.put(save.key(), new Store.Stamp(modified, 0));
            }
        }
        Map<Key, String> held = new HashMap<>();
        byOthers(stamps, saving.playTime(), this::ownWrites)
                .forEach(
                        (key, stamp) -> held.put(
                                key,
                                "The save was last written at " + Words.time(stamp.modified())
                                        + ", so it is probably in play. Changes to this save are held while a server may be running"));
        return held;
    }

    /** Null unless the user says that the servers are stopped, and the proxy list shows one running. */
    @Nullable
    Refused contradiction(PushOptions options) {
        Servers servers = options.applies() && options.serversStopped() ? store.servers() : null;
        return servers != null && servers.state() == Servers.State.RUNNING
                ? new Refused(Reason.SERVERS_RUNNING, "The game servers are not stopped. " + servers.detail())
                : null;
    }

    /** Whether a save was written within the quiet time, by its own word. */
    boolean isRecent(Save save) {
        Instant modified = save.origin().modified();
        return !quiet.isZero()
                && modified != null
                && !modified.isBefore(Instant.now().minus(quiet));
    }

    /** The bundles that are being written, each with a sentence. Takes up to the quiet time. */
    Map<Key, String> watch(Collection<Key> bundles, boolean serversStopped, Progress progress) {
        if (bundles.isEmpty()) {
            return Map.of();
        }
        Map<Key, Store.Stamp> watched = recent(bundles);
        Instant latest = Instant.now().plus(quiet);
        Map<Key, String> playing = known(watched.keySet(), serversStopped, this::ownWrites);
        watched.keySet().removeAll(playing.keySet());
        while (!watched.isEmpty()) {
            if (progress.cancelled()) {
                throw new CancellationException();
            }
            Pause.of(POLL);
            Instant now = Instant.now();
            Map<Key, Store.Stamp> rewritten = store.stamps(watched.keySet());
            rewritten.entrySet().removeIf(stamp -> stamp.getValue().equals(watched.get(stamp.getKey())));
            byOthers(rewritten, quiet, this::ownWrites)
                    .keySet()
                    .forEach(key -> playing.put(key, "The save is in play" + OVERWRITES));
            watched.keySet().removeAll(rewritten.keySet());
            watched.values()
                    .removeIf(stamp ->
                            now.isAfter(latest) || now.isAfter(stamp.modified().plus(quiet)));
        }
        return playing;
    }

    private Map<Key, String> known(
            Collection<Key> bundles, boolean serversStopped, Function<Map<Key, Store.Stamp>, Set<Key>> own) {
        Map<Key, List<Key>> owners = store.owners(bundles);
        if (owners.isEmpty()) {
            return knownByThemselves(bundles, serversStopped, own);
        }
        Set<Key> all = new HashSet<>(bundles);
        owners.values().forEach(all::addAll);
        Map<Key, String> playing = knownByThemselves(all, serversStopped, own);
        owners.forEach((blob, characters) -> characters.stream()
                .filter(playing::containsKey)
                .findFirst()
                .ifPresent(character ->
                        playing.put(blob, "The blob belongs to " + character + ". " + playing.get(character))));
        playing.keySet().retainAll(Set.copyOf(bundles));
        return playing;
    }

    private Map<Key, String> knownByThemselves(
            Collection<Key> bundles, boolean serversStopped, Function<Map<Key, Store.Stamp>, Set<Key>> own) {
        Map<Key, String> suspects = new HashMap<>();
        if (!serversStopped && saving.isOff()) {
            characters(bundles)
                    .forEach(key -> suspects.put(
                            key,
                            "The game saves only at logout, so anyone may be playing until the servers are stopped"));
        } else if (!serversStopped) {
            lately(bundles, own)
                    .forEach((key, stamp) -> suspects.put(
                            key,
                            "The character was saved " + Words.secondsAgo(stamp.modified(), Instant.now())
                                    + ", so it is probably in play. The change is held until the game has not saved the character for "
                                    + saving.playTime().toSeconds() + " s"));
        }
        Map<Key, String> playing = new HashMap<>();
        if (!suspects.isEmpty() && !store.servers().areStopped()) {
            playing.putAll(suspects);
        }
        told(bundles, serversStopped)
                .forEach((key, where) -> playing.put(key, "The save is in play in " + where + OVERWRITES));
        return playing;
    }

    private Map<Key, String> told(Collection<Key> bundles, boolean serversStopped) {
        try {
            return store.playing(bundles);
        } catch (DendroException e) {
            if (serversStopped || saving.isStated()) {
                return Map.of();
            }
            throw (Refused)
                    new Refused(Reason.PLAYERS_UNKNOWN, e.getMessage() + ", so Dendro can't tell who is playing")
                            .initCause(e);
        }
    }

    private Map<Key, Store.Stamp> lately(Collection<Key> bundles, Function<Map<Key, Store.Stamp>, Set<Key>> own) {
        List<Key> characters = saving.holdsRecent() ? characters(bundles) : List.of();
        return characters.isEmpty() ? Map.of() : byOthers(store.stamps(characters), saving.playTime(), own);
    }

    private static List<Key> characters(Collection<Key> bundles) {
        return bundles.stream()
                .filter(key -> key.kind() == Kind.CHARACTER && !RealmShape.isUnborn(key))
                .toList();
    }

    private static Map<Key, Store.Stamp> byOthers(
            Map<Key, Store.Stamp> stamps, Duration within, Function<Map<Key, Store.Stamp>, Set<Key>> own) {
        Instant limit = Instant.now().minus(within);
        Map<Key, Store.Stamp> recent = new HashMap<>(stamps);
        recent.values().removeIf(stamp -> within.isZero() || stamp.modified().isBefore(limit));
        if (!recent.isEmpty()) {
            recent.keySet().removeAll(own.apply(recent));
        }
        return recent;
    }

    @SuppressWarnings("try") // Under the lock, another Dendro's write is never seen before its record.
    private Set<Key> ownWrites(Map<Key, Store.Stamp> stamps) {
        try (Journal.Turn turn = journal.lock()) {
            return journal.ownWrites(stamps);
        }
    }
}

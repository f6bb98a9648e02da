package dendro.model.home;

import dendro.model.DendroException;
import dendro.model.Spelling;
import dendro.model.change.Change;
import dendro.model.json.Document;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Progress;
import dendro.model.save.Store;
import dendro.model.scan.OpenSource;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes and reads the snapshots of one source, wherever they are kept. */
public final class StoredSnapshots {
    /** A longer chain would be slow to read, and its start could never be deleted. */
    private static final int LONGEST_CHAIN = 30;

    private final OpenSource source;
    private final SnapshotStorage storage;

    /** One save as a snapshot has it. */
    public record State(SnapshotHeader snapshot, Document save) {}

    public StoredSnapshots(OpenSource source, SnapshotStorage storage) {
        this.source = source;
        this.storage = storage;
    }

    public static boolean isRestorable(Key key) {
        return SnapshotCapture.isRestorable(key);
    }

    /** Newest first. */
    public List<SnapshotHeader> list() {
        return named(storage.all());
    }

    /**
     * A snapshot of the whole source stores only what has changed since the last one.
     *
     * @param keys none for the whole source
     */
    public SnapshotHeader take(String name, Collection<Key> keys, boolean replace, Progress progress) {
        storage.requireWritable();
        if (!replace || name.isBlank()) {
            requireFree(name);
        }
        Instant time = Instant.now();
        SnapshotHeader base = !keys.isEmpty()
                ? null
                : list().stream()
                        .filter(other -> other.whole() && !other.name().equals(name))
                        .findFirst()
                        .orElse(null);
        Map<Key, String> known = base == null ? null : digests(base);
        SnapshotCapture capture = new SnapshotCapture(source, known == null ? new ConcurrentHashMap<>() : known);
        capture.run(keys, progress);
        if (capture.saves() == 0 && !keys.isEmpty()) {
            throw new DendroException(
                    "There is nothing to capture: a snapshot holds stored characters, items, zone and world data, SaveGames and blobs");
        }
        Store store = source.store();
        boolean whole = keys.isEmpty()
                && (capture.saves() == 0
                        || Stream.of(Kind.CHARACTER, Kind.WORLD)
                                .allMatch(kind -> store.covers(new Key(capture.release(), kind, "?", "?", 0))));
        boolean allSaveGames = keys.isEmpty() && store.covers(new Key(capture.release(), Kind.SAVEGAME, "", "any", 0));
        SnapshotHeader header = new SnapshotHeader(
                name,
                time,
                capture.saves(),
                whole,
                allSaveGames,
                UUID.randomUUID().toString(),
                base == null || known == null ? "" : base.id());
        storage.write(header, capture.changed(), whole ? capture.digests() : null, replace);
        return header;
    }

    /** @throws DendroException unless a new snapshot can have this name */
    public void requireFree(String name) {
        if (name.isBlank()) {
            throw new DendroException("A snapshot needs a name");
        }
        if (storage.find(name) != null) {
            throw new DendroException("There is already a snapshot called " + name + ". Choose another name");
        }
    }

    /** Hands each save of a snapshot to {@code sink}, which must not act on them before this has returned. */
    public SnapshotHeader read(String name, Consumer<Change> sink) {
        SnapshotHeader header = header(name);
        SnapshotChain.of(storage, header).forEach(sink);
        return header;
    }

    /** Hands every state of every save to {@code sink}, also from the deleted snapshots that others build on. */
    public void readAll(Consumer<Change> sink) {
        storage.all().forEach(snapshot -> storage.readOwn(snapshot, sink));
    }

    /** One save in each snapshot that has it, newest first. A snapshot that can't be read is a warning. */
    public List<State> statesOf(Key key) {
        List<SnapshotHeader> all = storage.all();
        Map<SnapshotHeader, Optional<Change>> own = new HashMap<>();
        List<State> states = new ArrayList<>();
        for (SnapshotHeader snapshot : named(all)) {
            try {
                SnapshotChain.of(storage, snapshot, all).links().stream()
                        .flatMap(link ->
                                own
                                        .computeIfAbsent(
                                                link, unused -> Optional.ofNullable(storage.findOwn(link, key)))
                                        .stream())
                        .findFirst()
                        .map(Change::after)
                        .ifPresent(save -> states.add(new State(snapshot, save)));
            } catch (DendroException e) {
                source.warnings().accept("A snapshot is left out of the save's history. " + e.getMessage());
            }
        }
        return states;
    }

    public SnapshotHeader header(String name) {
        SnapshotHeader found = storage.find(name);
        if (found == null) {
            throw new DendroException("There is no snapshot called " + name + "; "
                    + Spelling.hint(
                            name, list().stream().map(SnapshotHeader::name).toList()));
        }
        return found;
    }

    public void delete(String name) {
        storage.delete(name);
    }

    /** Null if nothing should build on the snapshot. */
    private @Nullable Map<Key, String> digests(SnapshotHeader base) {
        try {
            SnapshotChain chain = SnapshotChain.of(storage, base);
            return chain.links().size() < LONGEST_CHAIN ? chain.digests() : null;
        } catch (DendroException e) {
            source.warnings()
                    .accept("The new snapshot stores every save, because the last one can't be built on. "
                            + e.getMessage());
            return null;
        }
    }

    private static List<SnapshotHeader> named(List<SnapshotHeader> all) {
        return all.stream()
                .filter(snapshot -> !snapshot.name().isEmpty())
                .sorted(Comparator.comparing(SnapshotHeader::time).reversed())
                .toList();
    }
}

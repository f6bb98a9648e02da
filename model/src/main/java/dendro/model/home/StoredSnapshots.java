package dendro.model.home;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Spelling;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.json.Document;
import dendro.model.push.PushPlan;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Progress;
import dendro.model.save.Revision;
import dendro.model.save.Save;
import dendro.model.save.ScanHint;
import dendro.model.save.Store;
import dendro.model.scan.OpenSource;
import dendro.model.scan.Scan;
import dendro.model.stored.Spool;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes and reads the snapshots of one source, wherever they are kept. */
public final class StoredSnapshots {
    private final OpenSource source;
    private final SnapshotStorage storage;

    public StoredSnapshots(OpenSource source, SnapshotStorage storage) {
        this.source = source;
        this.storage = storage;
    }

    /** Player data can't be written, and global data has versions of its own to go back to. */
    public static boolean isRestorable(Key key) {
        return key.kind() != Kind.PLAYER && key.kind() != Kind.GLOBAL;
    }

    /** Newest first. */
    public List<SnapshotHeader> list() {
        return storage.list().stream()
                .sorted(Comparator.comparing(SnapshotHeader::time).reversed())
                .toList();
    }

    /** @param keys none for the whole source */
    public SnapshotHeader take(String name, Collection<Key> keys, boolean replace, Progress progress) {
        storage.requireWritable();
        if (!replace || name.isBlank()) {
            requireFree(name);
        }
        Store store = source.store();
        Spool spool = source.newSpool();
        List<Change> saves = new ArrayList<>();
        if (keys.isEmpty()) {
            Scan.<List<Change>>run(
                    store.walk(ScanHint.VERDICTS),
                    bundle -> captured(bundle.read(), spool),
                    some -> some.forEach(saves::addAll),
                    progress);
        } else {
            Scan.<List<Key>, List<Change>>parts(
                    Scan.chunks(new TreeSet<>(keys).iterator(), PushPlan.PART_SIZE),
                    Scan.usualLead(),
                    some -> captured(new TreeMap<>(store.read(some)).values(), spool),
                    saves::addAll,
                    progress);
        }
        if (saves.isEmpty() && !keys.isEmpty()) {
            throw new DendroException(
                    "There is nothing to capture: a snapshot holds stored characters, items, zone and world data, SaveGames and blobs");
        }
        boolean whole = keys.isEmpty()
                && (saves.isEmpty()
                        || Stream.of(Kind.CHARACTER, Kind.WORLD)
                                .allMatch(kind ->
                                        store.covers(new Key(saves.get(0).key().release(), kind, "?", "?", 0))));
        boolean allSaveGames = keys.isEmpty()
                && store.covers(
                        new Key(saves.isEmpty() ? "" : saves.get(0).key().release(), Kind.SAVEGAME, "", "any", 0));
        SnapshotHeader header = new SnapshotHeader(name, Instant.now(), saves.size(), whole, allSaveGames);
        storage.write(header, saves, replace);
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
        header(name);
        return storage.read(name, sink);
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

    private List<Change> captured(Collection<Save> saves, Spool spool) {
        List<Save> kept =
                saves.stream().filter(save -> isRestorable(save.key())).toList();
        Set<Key> bundles = kept.stream()
                .filter(save -> save.origin().revision() == null)
                .map(save -> Store.bundleOf(save.key()))
                .collect(Collectors.toSet());
        Map<Key, Document> layouts =
                bundles.isEmpty() ? Map.of() : source.store().layouts(bundles);
        List<Change> changes = new ArrayList<>();
        for (Save save : kept) {
            if (!save.document().hasText()) {
                throw requireNonNull(save.document().error());
            }
            Revision revision = save.origin().revision();
            Document layout = revision != null ? revision.layout() : layouts.get(Store.bundleOf(save.key()));
            Intent intent = Intent.EDIT
                    .withPurpose(Intent.Purpose.RESTORE)
                    .withLayout(save.origin().position(), layout);
            changes.add(spool.keep(new Change(save.key(), null, save.document(), intent)));
        }
        return changes;
    }
}

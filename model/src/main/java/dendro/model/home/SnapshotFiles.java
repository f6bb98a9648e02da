package dendro.model.home;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Spelling;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.file.Folders;
import dendro.model.json.Document;
import dendro.model.json.JsonObject;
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
import dendro.model.stored.ChangeFile;
import dendro.model.stored.Spool;
import dendro.model.stored.StoredJson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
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

/** The snapshots of one source. A snapshot is a file of changes that have only an after. */
public final class SnapshotFiles {
    private static final String SUFFIX = ".snapshot.gz";

    private final OpenSource source;
    private final Path folder;

    /**
     * @param whole whether it is of the whole source
     * @param allSaveGames whether it has every SaveGame that there was
     */
    public record Header(String name, Instant time, int saves, boolean whole, boolean allSaveGames) {}

    public SnapshotFiles(OpenSource source, Path home) {
        this.source = source;
        folder =
                home.resolve("snapshots").resolve(Folders.nameFor(source.store().identity()));
    }

    /** Player data can't be written, and global data has versions of its own to go back to. */
    public static boolean isRestorable(Key key) {
        return key.kind() != Kind.PLAYER && key.kind() != Kind.GLOBAL;
    }

    /** Newest first. */
    public List<Header> list() {
        List<Header> snapshots = new ArrayList<>();
        for (Path file : Folders.children(folder)) {
            try {
                if (Folders.name(file).endsWith(SUFFIX)) {
                    snapshots.add(header(ChangeFile.readHeader(file)));
                }
            } catch (DendroException e) {
                source.warnings().accept("A snapshot is skipped. " + e.getMessage());
            }
        }
        snapshots.sort(Comparator.comparing(Header::time).reversed());
        return snapshots;
    }

    /** @param keys none for the whole source */
    public Header take(String name, Collection<Key> keys, boolean replace, Progress progress) {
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
        JsonObject header = JsonObject.builder()
                .add("name", name)
                .add("time", Instant.now().toString())
                .add("saves", saves.size())
                .add("whole", whole)
                .add(
                        "allSaveGames",
                        keys.isEmpty()
                                && store.covers(new Key(
                                        saves.isEmpty()
                                                ? ""
                                                : saves.get(0).key().release(),
                                        Kind.SAVEGAME,
                                        "",
                                        "any",
                                        0)))
                .build();
        new ChangeFile(header, saves).write(file(name));
        return header(header);
    }

    /** @throws DendroException unless a new snapshot can have this name */
    public void requireFree(String name) {
        if (name.isBlank()) {
            throw new DendroException("A snapshot needs a name");
        }
        if (Files.exists(file(name))) {
            throw new DendroException("There is already a snapshot called " + name + ". Choose another name");
        }
    }

    /** Hands each save of a snapshot to {@code sink}, which must not act on them before this has returned. */
    public Header read(String name, Consumer<Change> sink) {
        return header(ChangeFile.forEach(existing(name), sink));
    }

    public Header header(String name) {
        return header(ChangeFile.readHeader(existing(name)));
    }

    public void delete(String name) {
        Folders.delete(file(name));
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

    private Path existing(String name) {
        if (!Files.exists(file(name))) {
            throw new DendroException("There is no snapshot called " + name + "; "
                    + Spelling.hint(name, list().stream().map(Header::name).toList()));
        }
        return file(name);
    }

    private static Header header(JsonObject stored) {
        String name = StoredJson.text(stored, "name");
        try {
            return new Header(
                    name,
                    Instant.parse(StoredJson.text(stored, "time")),
                    (int) StoredJson.number(stored, "saves", 0),
                    StoredJson.flag(stored, "whole"),
                    StoredJson.flag(stored, "allSaveGames"));
        } catch (DateTimeException e) {
            throw new DendroException("The snapshot " + name + " is damaged: it has no time", e);
        }
    }

    private Path file(String name) {
        return folder.resolve(Folders.nameFor(name) + SUFFIX);
    }
}

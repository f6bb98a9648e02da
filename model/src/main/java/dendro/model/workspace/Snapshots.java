package dendro.model.workspace;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Spelling;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.file.Folders;
import dendro.model.journal.ChangeFile;
import dendro.model.journal.Stored;
import dendro.model.json.Document;
import dendro.model.json.JsonObject;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Origin;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.save.Store;
import dendro.model.store.realm.RealmStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Named states of a source, or of some of its saves, kept outside it. */
public final class Snapshots {
    private static final String SUFFIX = ".snapshot.gz";

    private final Core core;

    /** @param whole whether it is of the whole source, so that a reset also removes what came since */
    public record Snapshot(String name, Instant time, int saves, boolean whole) {}

    Snapshots(Core core) {
        this.core = core;
    }

    /** Newest first. */
    public List<Snapshot> list() {
        List<Snapshot> snapshots = new ArrayList<>();
        for (Path file : Folders.children(folder())) {
            try {
                if (Folders.name(file).endsWith(SUFFIX)) {
                    snapshots.add(describe(ChangeFile.readHeader(file)));
                }
            } catch (DendroException e) {
                core.warnings().accept("A snapshot is skipped. " + e.getMessage());
            }
        }
        return snapshots.stream()
                .sorted(Comparator.comparing(Snapshot::time).reversed())
                .toList();
    }

    /**
     * Captures saves as they are stored.
     *
     * @param keys none for the whole source
     * @param replace whether an earlier snapshot of that name may be replaced
     */
    public Snapshot take(String name, Collection<Key> keys, boolean replace, Progress progress) {
        if (!replace || name.isBlank()) {
            requireFree(name);
        }
        List<Save> stored = (keys.isEmpty()
                        ? everything(progress)
                        : new TreeMap<>(core.store().read(keys)).values())
                .stream().filter(save -> Restoring.isRestorable(save.key())).toList();
        if (stored.isEmpty() && !keys.isEmpty()) {
            throw new DendroException(
                    "There is nothing to capture: a snapshot holds stored characters, items, zone data and world data");
        }
        Map<Key, Document> layouts = core.store()
                .layouts(stored.stream().map(save -> Store.bundleOf(save.key())).collect(Collectors.toSet()));
        List<Change> saves = new ArrayList<>();
        for (Save save : stored) {
            if (!save.document().hasText()) {
                throw requireNonNull(save.document().error());
            }
            Document layout = layouts.get(Store.bundleOf(save.key()));
            saves.add(new Change(
                    save.key(),
                    null,
                    save.document(),
                    Intent.EDIT
                            .withPurpose(Intent.Purpose.RESTORE)
                            .withLayout(save.origin().position(), layout)));
        }
        boolean whole = keys.isEmpty()
                && Stream.of(Kind.CHARACTER, Kind.WORLD)
                        .allMatch(kind -> saves.stream()
                                .limit(1)
                                .allMatch(any ->
                                        core.store().covers(new Key(any.key().release(), kind, "?", "?", 0))));
        JsonObject header = Stored.header()
                .add("name", name)
                .add("time", Instant.now().toString())
                .add("saves", saves.size())
                .add("whole", whole)
                .build();
        new ChangeFile(header, saves).write(file(name));
        return describe(header);
    }

    /** @throws DendroException unless a new snapshot can have this name */
    public String requireFree(String name) {
        if (name.isBlank()) {
            throw new DendroException("A snapshot needs a name");
        }
        if (Files.exists(file(name))) {
            throw new DendroException("There already is a snapshot called " + name + ". Choose another name");
        }
        return name;
    }

    /** The changes that bring a snapshot's state back, in the order of its {@link #plan}. A cycle of parents is a warning. */
    public List<Change> reset(String name, Progress progress) {
        ResetPlan plan = plan(name, progress);
        plan.warnings().forEach(core.warnings());
        return plan.changes();
    }

    /** Compares the source with a snapshot. */
    public ResetPlan plan(String name, Progress progress) {
        ChangeFile snapshot = read(name);
        return Restoring.plan(
                core, snapshot.changes(), describe(snapshot.header()).whole(), progress);
    }

    /** Stages {@link #reset} for the ordinary review. Returns how many saves differ. */
    public int stageReset(String name, Progress progress) {
        return stage(name, plan(name, progress));
    }

    /** Stages a plan, or a part of one. Returns how many saves it changes. */
    public int stage(String name, ResetPlan plan) {
        core.stageClean("Reset to " + name, plan.changes());
        return plan.steps().size();
    }

    public void delete(String name) {
        Folders.delete(file(name));
    }

    Side side(String name) {
        ChangeFile snapshot = read(name);
        Origin origin = new Origin("the snapshot " + name, null, -1, false, null, core.store() instanceof RealmStore);
        return new Side(
                core,
                snapshot.changes().stream()
                        .collect(Collectors.toMap(
                                Change::key,
                                then -> new Save(then.key(), then.save().document(), origin))),
                describe(snapshot.header()).whole());
    }

    private ChangeFile read(String name) {
        if (!Files.exists(file(name))) {
            throw new DendroException("There is no snapshot called " + name + "; "
                    + Spelling.hint(name, list().stream().map(Snapshot::name).toList()));
        }
        return ChangeFile.read(file(name));
    }

    private List<Save> everything(Progress progress) {
        List<Save> saves = new ArrayList<>();
        Scan.saves(core.store(), save -> save, saves::addAll, progress);
        return saves;
    }

    private static Snapshot describe(JsonObject header) {
        String name = Stored.text(header, "name");
        try {
            return new Snapshot(
                    name,
                    Instant.parse(Stored.text(header, "time")),
                    (int) Stored.number(header, "saves", 0),
                    Stored.flag(header, "whole"));
        } catch (DateTimeException e) {
            throw new DendroException("The snapshot " + name + " is damaged: it has no time", e);
        }
    }

    private Path folder() {
        return core.settings()
                .home()
                .resolve("snapshots")
                .resolve(Folders.nameFor(core.store().identity()));
    }

    private Path file(String name) {
        return folder().resolve(Folders.nameFor(name) + SUFFIX);
    }
}

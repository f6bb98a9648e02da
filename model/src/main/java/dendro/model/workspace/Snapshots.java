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
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.save.Sieve;
import dendro.model.save.Store;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Named states of a source, or of some of its saves, kept outside it. */
public final class Snapshots {
    private static final String SUFFIX = ".snapshot.gz";

    private final Core core;

    /** @param whole whether it is of the whole source, so that a reset also deletes the saves that came since */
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
            } catch (DendroException | DateTimeException e) {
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
        Map<Key, Optional<Document>> layouts = new HashMap<>();
        List<Change> saves = new ArrayList<>();
        for (Save save : keys.isEmpty()
                ? everything(progress)
                : new TreeMap<>(core.store().read(keys)).values()) {
            if (!save.document().hasText()) {
                throw requireNonNull(save.document().error());
            }
            Document layout = save.key().kind() == Kind.CHARACTER
                    ? null
                    : layouts.computeIfAbsent(
                                    save.key().world(),
                                    world -> Optional.ofNullable(core.store().whole(world))
                                            .map(Save::document))
                            .orElse(null);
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
        plan.cycles().forEach(core.warnings());
        return plan.changes();
    }

    /** Compares the source with a snapshot. */
    public ResetPlan plan(String name, Progress progress) {
        if (!Files.exists(file(name))) {
            throw new DendroException("There is no snapshot called " + name + "; "
                    + Spelling.hint(name, list().stream().map(Snapshot::name).toList()));
        }
        ChangeFile snapshot = ChangeFile.read(file(name));
        List<Change> kept = snapshot.changes().stream()
                .filter(change -> core.store().covers(change.key()))
                .toList();
        Map<Key, Save> now = new TreeMap<>(core.store()
                .read(kept.stream()
                        .flatMap(change -> Stream.of(change.key(), Store.bundleOf(change.key())))
                        .toList()));
        boolean whole = describe(snapshot.header()).whole();
        if (whole) {
            everything(progress).forEach(save -> now.put(save.key(), save));
        }
        Map<Key, Change> changes = new TreeMap<>();
        Set<Key> wholeMaps = new HashSet<>();
        for (Change then : kept) {
            Key bundle = Store.bundleOf(then.key());
            Save map = then.key().kind() == Kind.CHARACTER ? null : now.get(bundle);
            // A map that is unreadable on either side can't be split into saves, and goes back as one file.
            if (then.isWholeMap() || (map != null && map.document().hasBytes())) {
                if (wholeMaps.add(bundle)) {
                    changes.put(
                            bundle,
                            new Change(
                                    bundle,
                                    core.store().whole(bundle),
                                    then.intent().layout(),
                                    then.intent()));
                }
            } else {
                changes.put(then.key(), new Change(then.key(), now.get(then.key()), then.after(), then.intent()));
            }
        }
        if (whole) {
            Map<Key, Intent> maps = new HashMap<>();
            kept.forEach(then -> maps.put(Store.bundleOf(then.key()), then.intent()));
            // An empty layout says that there was no such map, so its file goes with its last save.
            Intent noMap = Intent.EDIT.withPurpose(Intent.Purpose.RESTORE).withLayout(-1, Document.read(new byte[0]));
            now.values().stream()
                    .filter(save -> !wholeMaps.contains(Store.bundleOf(save.key())))
                    .forEach(save -> changes.putIfAbsent(
                            save.key(),
                            new Change(save.key(), save, null, maps.getOrDefault(Store.bundleOf(save.key()), noMap))));
        }
        List<Save> state = kept.stream().map(Change::save).toList();
        return ResetPlan.of(
                changes.values().stream().filter(Change::writes).toList(),
                whole ? state : withNeighbours(state, progress),
                core.rules().checker(),
                core.rules().surveyor().game());
    }

    /** Adds the items that a snapshot of some saves lacks, since its own may be attached to them. */
    private Collection<Save> withNeighbours(List<Save> state, Progress progress) {
        Map<Key, Save> all = new HashMap<>();
        Set<String> places = state.stream()
                .map(Save::key)
                .filter(key -> key.kind() == Kind.ITEM)
                .map(Key::place)
                .collect(Collectors.toSet());
        if (!places.isEmpty()) {
            Scan.saves(
                    core.store().walk(Sieve.MAPS),
                    save -> save,
                    some -> some.stream()
                            .filter(save -> places.contains(save.key().place()))
                            .forEach(save -> all.put(save.key(), save)),
                    progress);
        }
        state.forEach(save -> all.put(save.key(), save));
        return new TreeMap<>(all).values();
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

    private List<Save> everything(Progress progress) {
        List<Save> saves = new ArrayList<>();
        Scan.saves(core.store(), save -> save, saves::addAll, progress);
        return saves;
    }

    private static Snapshot describe(JsonObject header) {
        return new Snapshot(
                Stored.text(header, "name"),
                Instant.parse(Stored.text(header, "time")),
                (int) Stored.number(header, "saves", 0),
                Stored.flag(header, "whole"));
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

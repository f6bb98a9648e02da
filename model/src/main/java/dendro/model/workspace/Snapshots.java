package dendro.model.workspace;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.check.Checker;
import dendro.model.home.SnapshotHeader;
import dendro.model.home.StoredSnapshots;
import dendro.model.journal.Recipe;
import dendro.model.plan.ChangesPlan;
import dendro.model.plan.ResetChanges;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.query.FigureQuery;
import dendro.model.query.FigureTable;
import dendro.model.query.QueriedSave;
import dendro.model.query.Query;
import dendro.model.save.Capability;
import dendro.model.save.Key;
import dendro.model.save.Origin;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.scan.OpenSource;
import dendro.model.scan.SaveSearch;
import dendro.model.scan.Scan;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Named states of a source, or of some of its saves, kept outside it. */
public final class Snapshots {
    private static final String NIGHTLY = "nightly-";

    private final Wiring wiring;

    Snapshots(Wiring wiring) {
        this.wiring = wiring;
    }

    /** @param whole whether it is of the whole source, so that a reset also removes what came since */
    public record Snapshot(String name, Instant time, int saves, boolean whole) {}

    /** Newest first. */
    public List<Snapshot> list() {
        return wiring.snapshots().list().stream().map(Snapshots::of).toList();
    }

    /**
     * Captures saves as they are stored.
     *
     * @param keys none for the whole source
     * @param replace whether an earlier snapshot of that name may be replaced
     */
    public Snapshot take(String name, Collection<Key> keys, boolean replace, Progress progress) {
        return of(wiring.snapshots().take(name, keys, replace, progress));
    }

    /**
     * Takes a snapshot of the whole source that is named by its date, and deletes the older ones of that kind.
     *
     * @param keep how many days keep theirs, with today
     */
    @Internal
    public Snapshot takeNightly(int keep, Progress progress) {
        String day = NIGHTLY + LocalDate.now(ZoneId.systemDefault());
        Set<String> taken = list().stream().map(Snapshot::name).collect(Collectors.toSet());
        String name = Stream.iterate(1, n -> n + 1)
                .map(n -> n == 1 ? day : day + "-" + n)
                .filter(each -> !taken.contains(each))
                .findFirst()
                .orElseThrow();
        Snapshot snapshot = take(name, List.of(), false, progress);
        NavigableMap<String, List<String>> byDay = list().stream()
                .map(Snapshot::name)
                .filter(each -> each.matches(NIGHTLY + "\\d{4}-\\d\\d-\\d\\d(-\\d+)?") && !each.startsWith(day))
                .collect(Collectors.groupingBy(
                        each -> each.substring(0, day.length()), TreeMap::new, Collectors.toList()));
        byDay.descendingMap().values().stream()
                .skip(keep - 1L)
                .flatMap(List::stream)
                .forEach(old -> {
                    delete(old);
                    wiring.source().warnings().accept("Deleted the snapshot " + old + ".");
                });
        return snapshot;
    }

    /**
     * Sums up numbers over the saves as they are now, and as a snapshot has them.
     *
     * @param snapshot null for none
     */
    @Internal
    public FigureTable figures(FigureQuery query, @Nullable String snapshot, Progress progress) {
        OpenSource source = wiring.source();
        Checker checker = source.rules().checker();
        BiFunction<QueriedSave, Checker, List<FigureQuery.Sample>> sampler = query.sampler();
        FigureTable table = new FigureTable(query, snapshot != null);
        if (snapshot != null) {
            if (query.filter().looksAtProblems()) {
                throw new DendroException("A filter on problems can't be used with a snapshot");
            } else if (!wiring.snapshots().header(snapshot).whole()) {
                source.warnings()
                        .accept("The snapshot " + snapshot
                                + " has only some of the saves, so its figures are of those alone.");
            }
            Origin origin = new Origin("", null, -1, false, null, source.store().can(Capability.ROW_SHAPE));
            wiring.snapshots().read(snapshot, then -> {
                if (progress.cancelled()) {
                    throw new CancellationException();
                }
                sampler.apply(
                                new QueriedSave(
                                        new Save(then.key(), requireNonNull(then.after()), origin), checker, null),
                                checker)
                        .forEach(sample -> table.add(sample, true));
            });
        }
        Function<Save, QueriedSave> subjects =
                new SaveSearch(source).subjects(new Query(query.filter(), List.of()), progress);
        Scan.<List<FigureQuery.Sample>>saves(
                source.store().walk(query.scanHint(checker.project())),
                save -> snapshot == null || StoredSnapshots.isRestorable(save.key())
                        ? sampler.apply(subjects.apply(save), checker)
                        : List.of(),
                some -> some.forEach(samples -> samples.forEach(sample -> table.add(sample, false))),
                progress);
        return table;
    }

    /** @throws DendroException unless a new snapshot can have this name */
    public String requireFree(String name) {
        wiring.snapshots().requireFree(name);
        return name;
    }

    /** The changes that bring a snapshot's state back, in the order of its {@link #plan}. A cycle of parents is a warning. */
    public List<Change> reset(String name, Progress progress) {
        return changes(plan(name, progress));
    }

    /** Pushes a plan, or a part of one, a batch at a time. If it breaks off, it can be resumed. */
    public void reset(String name, ResetPlan plan, PushOptions options, Consumer<Receipt> sink, Progress progress) {
        wiring.runner()
                .run(
                        new ChangesPlan(Recipe.Kind.RESET, changes(plan)),
                        options.orMessage("Reset to " + name),
                        sink,
                        progress);
    }

    /** Compares the source with a snapshot. */
    public ResetPlan plan(String name, Progress progress) {
        return plan(name, List.of(), progress);
    }

    /**
     * Compares some saves with a snapshot.
     *
     * @param keys as they read, since a save may be gone from the source; none for all
     * @throws DendroException if one of them is neither in the snapshot, nor a save that came since a whole one
     */
    public ResetPlan plan(String name, Collection<String> keys, Progress progress) {
        ResetChanges reset = new ResetChanges(wiring.source(), wiring.snapshots(), name, keys, progress);
        return ResetPlan.of(reset.changes(), reset.order());
    }

    /** Stages {@link #reset(String, Progress)} for the ordinary review. Returns how many saves differ. */
    public int stageReset(String name, Progress progress) {
        return stage(name, plan(name, progress));
    }

    /** Stages a plan, or a part of one. Returns how many saves it changes. */
    public int stage(String name, ResetPlan plan) {
        wiring.source().stage().putOnClean("Reset to " + name, plan.changes());
        return plan.steps().size();
    }

    public void delete(String name) {
        wiring.snapshots().delete(name);
    }

    private List<Change> changes(ResetPlan plan) {
        plan.warnings().forEach(wiring.source().warnings());
        return plan.changes();
    }

    private static Snapshot of(SnapshotHeader header) {
        return new Snapshot(header.name(), header.time(), header.saves(), header.whole());
    }
}

package dendro.model.workspace;

import dendro.model.change.Change;
import dendro.model.home.SnapshotHeader;
import dendro.model.journal.Recipe;
import dendro.model.plan.ChangesPlan;
import dendro.model.plan.ResetChanges;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.save.Key;
import dendro.model.save.Progress;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;

/** Named states of a source, or of some of its saves, kept outside it. */
public final class Snapshots {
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

package dendro.model.workspace;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.change.Change;
import dendro.model.check.Checker;
import dendro.model.check.DryRun;
import dendro.model.check.GameComparison;
import dendro.model.check.MigrationPlan;
import dendro.model.check.MigrationPlanner;
import dendro.model.push.Assessor;
import dendro.model.push.Gate;
import dendro.model.push.Push;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.save.ScanHint;
import dendro.model.save.Store;
import dendro.model.schema.Project;
import dendro.model.store.folder.FolderStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Dry-runs a source's migrations, stages them, or applies them. */
public final class Migrations {
    private static final int SAVES_PER_BATCH = 256;

    private final Core core;

    Migrations(Core core) {
        this.core = core;
    }

    /** What migrating one stored save would do under a project, which may be a draft. Null if there is no such save. */
    public @Nullable MigrationPlan plan(Key key, Project project) {
        Save save = core.read(key);
        return save == null ? null : core.rules().planner(checker(project)).plan(save);
    }

    /** Migrates every stored save in memory, and sums up the result. */
    public DryRun dryRun(Project project, Progress progress) {
        DryRun result = new DryRun();
        Scan.saves(
                core.store(),
                core.rules().planner(checker(project))::plan,
                plans -> plans.forEach(result::add),
                progress);
        return result;
    }

    /** Stages the migration of these saves, on top of their staged edits, as one undo step. Returns how many migrate. */
    public int stage(Collection<Key> keys, Progress progress) {
        MigrationPlanner planner = core.rules().planner(core.rules().checker());
        Map<Key, Save> stored = core.store().read(keys);
        List<Change> changes = new ArrayList<>();
        int done = 0;
        for (Key key : keys) {
            if (progress.cancelled()) {
                throw new CancellationException();
            }
            Change staged = core.stage().get(key);
            Change base = staged != null ? staged : stored.containsKey(key) ? Change.of(stored.get(key)) : null;
            MigrationPlan plan = base == null || base.after() == null ? null : planner.plan(base.save());
            if (base != null && plan != null && plan.group().migrates()) {
                changes.add(change(base, plan));
            }
            progress.update(++done, keys.size());
        }
        core.stage().put("Migrate " + Words.count(changes.size(), "save"), changes, false);
        return changes.size();
    }

    /**
     * Migrates the whole source as one push, a batch at a time. Saves that fail or are left alone get a receipt too,
     * and stop no other. The summary is that of the plans, whatever became of the writes.
     */
    public DryRun run(PushOptions options, Consumer<Receipt> sink, Progress progress) {
        core.gate().require(options);
        Pushing pushing = new Pushing(core);
        Interrupted earlierPushes = new Interrupted(core);
        List<PushRecord> interrupted = options.applies() ? earlierPushes.recover() : List.of();
        DryRun summary;
        try (Push push = pushing.start(options, true)) {
            summary = run(push, options, sink, progress);
        }
        interrupted.stream()
                .filter(PushRecord::migration)
                .forEach(earlier -> earlierPushes.abandon(earlier.id(), "A later migration covered it"));
        pushing.prune(options);
        return summary;
    }

    DryRun run(Push push, PushOptions options, Consumer<Receipt> sink, Progress progress) {
        Checker checker = core.rules().checker();
        MigrationPlanner planner = core.rules().planner(checker);
        Gate gate = core.gate();
        Function<MigrationPlan, Receipt> preview = plan -> {
            Change change = change(Change.of(plan.save()), plan);
            return Assessor.byStore(
                    core.store(), change, gate.judge(checker, change, options.forced(), plan.faultless()));
        };
        DryRun summary = new DryRun();
        List<Planned> batch = new ArrayList<>();
        Scan.saves(
                core.store(),
                save -> planned(planner.plan(save), preview, options),
                some -> {
                    for (Planned planned : some) {
                        summary.add(planned.plan);
                        if (planned.plan.group() != MigrationPlan.Group.UNCHANGED) {
                            batch.add(planned);
                        }
                    }
                    if (batch.size() >= SAVES_PER_BATCH || !options.applies()) {
                        flush(batch, push, sink);
                        push.requireSource();
                    }
                },
                progress);
        flush(batch, push, sink);
        push.requireSource();
        push.complete();
        return summary;
    }

    /**
     * Compares the steps' prediction with what the game made of the same saves.
     *
     * @param after a source with the saves after the game loaded and saved them
     */
    public List<GameComparison> compareWithGame(Path after, Progress progress) {
        Store saved = new FolderStore(after);
        if (saved.identity().equals(core.store().identity())) {
            throw new DendroException(
                    "That is the open source itself. Open a copy of the saves from before, and compare it with the folder that the game has since played");
        }
        Checker checker = core.rules().checker();
        Set<Key> present = saved.list().stream().map(Store.Bundle::key).collect(Collectors.toSet());
        List<GameComparison> comparisons = new ArrayList<>();
        Scan.<List<GameComparison>>run(
                core.store().walk(ScanHint.ALL),
                bundle -> {
                    List<Save> saves = bundle.read();
                    UnaryOperator<Key> there = key -> present.contains(Store.bundleOf(key))
                            ? key
                            : new Key("", key.kind(), key.place(), key.id(), key.twin());
                    Map<Key, Save> later = saved.read(saves.stream()
                            .map(save -> there.apply(save.key()))
                            .filter(key -> present.contains(Store.bundleOf(key)))
                            .toList());
                    return saves.stream()
                            .flatMap(save ->
                                    GameComparison.of(checker, save, later.get(there.apply(save.key()))).stream())
                            .toList();
                },
                some -> some.forEach(comparisons::addAll),
                progress);
        return comparisons;
    }

    /** @param receipt null if the change is still to be pushed */
    private record Planned(MigrationPlan plan, @Nullable Receipt receipt) {}

    private static Planned planned(MigrationPlan plan, Function<MigrationPlan, Receipt> preview, PushOptions options) {
        Key key = plan.save().key();
        if (options.applies() && plan.after() != null) {
            plan.after().prepareBytes();
        }
        return new Planned(
                plan,
                switch (plan.group()) {
                    case FAILS ->
                        Receipt.failed(key, plan.problems(), "The save can't be migrated, and is left as it is");
                    case LEFT_ALONE ->
                        new Receipt(
                                key,
                                Outcome.REFUSED,
                                List.of(),
                                plan.problems(),
                                "The save is left alone, since its steps may have run already");
                    case CLEAN, WARNINGS -> options.applies() ? null : preview.apply(plan);
                    case UNCHANGED -> null;
                });
    }

    private static void flush(List<Planned> batch, Push push, Consumer<Receipt> sink) {
        List<Receipt> receipts = new ArrayList<>();
        List<Change> changes = new ArrayList<>();
        for (Planned planned : batch) {
            if (planned.receipt != null) {
                receipts.add(planned.receipt);
            } else {
                changes.add(change(Change.of(planned.plan.save()), planned.plan));
            }
        }
        if (!changes.isEmpty()) {
            receipts.addAll(push.send(changes, Progress.NONE));
            receipts.sort(Comparator.comparing(Receipt::key));
        }
        receipts.forEach(sink);
        batch.clear();
    }

    private static Change change(Change base, MigrationPlan plan) {
        // An amount that was added before the steps ran may be in another unit after them.
        return base.withAfter(plan.after())
                .with(base.intent().withMigration(true).withAdditions(Set.of()).withNewPlace(plan.newPlace()));
    }

    private Checker checker(Project project) {
        Checker current = core.rules().checker();
        return current.project() == project ? current : new Checker(project);
    }
}

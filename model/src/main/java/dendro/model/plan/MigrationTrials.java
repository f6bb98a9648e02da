package dendro.model.plan;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.change.Change;
import dendro.model.check.Checker;
import dendro.model.check.DryRun;
import dendro.model.check.GameComparison;
import dendro.model.check.MigrationPlan;
import dendro.model.check.MigrationPlanner;
import dendro.model.push.Planned;
import dendro.model.push.ProductionRules;
import dendro.model.save.Key;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.save.ScanHint;
import dendro.model.save.Store;
import dendro.model.scan.OpenSource;
import dendro.model.scan.PushedSteps;
import dendro.model.scan.Scan;
import dendro.model.schema.Project;
import dendro.model.stored.Spool;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Works out migrations without writing them: for a dry run, for the stage, and against what the game made. */
public final class MigrationTrials {

    private final OpenSource source;

    public MigrationTrials(OpenSource source) {
        this.source = source;
    }

    /** What migrating one stored save would do under a project, which may be a draft. Null if there is no such save. */
    public @Nullable MigrationPlan plan(Key key, Project project) {
        Save save = source.read(key);
        return save == null ? null : planner(project).plan(save);
    }

    /** Migrates every stored save in memory, and sums up the result. */
    public DryRun dryRun(Project project, ProductionRules production, Progress progress) {
        DryRun result = new DryRun();
        Scan.saves(
                source.store(),
                planner(project)::plan,
                plans -> plans.forEach(plan -> MigrateAllPlan.addTo(result, plan, production)),
                progress);
        return result;
    }

    /** Stages the migration of these saves, on top of their staged edits, as one undo step. Returns how many migrate. */
    public int stage(Collection<Key> keys, Progress progress) {
        MigrationPlanner planner = source.rules().planner(source.rules().checker());
        String steps = PushedSteps.digest(source.rules().file());
        Spool spool = source.newSpool();
        List<Change> changes = new ArrayList<>();
        PlanParts.<Key>of(
                        keys.stream().distinct().toList(),
                        key -> key,
                        key -> null,
                        some -> plan(some, planner, steps, spool))
                .forEach(planned -> changes.add(requireNonNull(planned.change())), progress);
        source.stage().put("Migrate " + Words.count(changes.size(), "save"), changes, false);
        return changes.size();
    }

    private List<Planned> plan(List<Key> keys, MigrationPlanner planner, String steps, Spool spool) {
        Map<Key, Save> stored = source.store().read(keys);
        List<Planned> planned = new ArrayList<>();
        for (Key key : keys) {
            Change base = source.stage().get(key);
            if (base == null && stored.containsKey(key)) {
                base = Change.of(stored.get(key));
            }
            MigrationPlan plan = base == null || base.deletes() ? null : planner.plan(base.save());
            if (base != null && plan != null && plan.group().migrates()) {
                Change migrated = MigrateAllPlan.change(base, plan);
                planned.add(Planned.earlier(
                        spool.keep(migrated.with(migrated.intent().withSteps(steps)))));
            }
        }
        return planned;
    }

    /**
     * Compares the steps' prediction with what the game made of the same saves.
     *
     * @param saved a source with the saves after the game loaded and saved them
     */
    public List<GameComparison> compareWithGame(Store saved, Progress progress) {
        if (saved.identity().equals(source.store().identity())) {
            throw new DendroException(
                    "A source can't be compared with itself. Open a copy of the saves from before the game ran, and compare that copy with the folder that the game saved to");
        }
        Checker checker = source.rules().checker();
        Set<Key> present = saved.list().stream().map(Store.Bundle::key).collect(Collectors.toSet());
        List<GameComparison> comparisons = new ArrayList<>();
        Scan.<List<GameComparison>>run(
                source.store().walk(ScanHint.VERDICTS),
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

    private MigrationPlanner planner(Project project) {
        return source.rules().planner(source.rules().checkerOf(project));
    }
}

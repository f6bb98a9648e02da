package dendro.model.workspace;

import dendro.model.check.DryRun;
import dendro.model.check.GameComparison;
import dendro.model.check.MigrationPlan;
import dendro.model.plan.MigrateAllPlan;
import dendro.model.plan.MigrationTrials;
import dendro.model.push.PushOptions;
import dendro.model.push.PushPolicy;
import dendro.model.push.PushRunner;
import dendro.model.push.Receipt;
import dendro.model.save.Key;
import dendro.model.save.Progress;
import dendro.model.schema.Project;
import dendro.model.store.folder.FolderStore;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Dry-runs a source's migrations, stages them, or applies them. */
public final class Migrations {
    private final Wiring wiring;

    Migrations(Wiring wiring) {
        this.wiring = wiring;
    }

    /** What migrating one stored save would do under a project, which may be a draft. Null if there is no such save. */
    public @Nullable MigrationPlan plan(Key key, Project project) {
        return trials().plan(key, project);
    }

    /** Migrates every stored save in memory, and sums up the result. */
    public DryRun dryRun(Project project, Progress progress) {
        return trials().dryRun(project, wiring.production(), progress);
    }

    /** Stages the migration of these saves, on top of their staged edits, as one undo step. Returns how many migrate. */
    public int stage(Collection<Key> keys, Progress progress) {
        return trials().stage(keys, progress);
    }

    /**
     * Migrates the whole source as one push, a batch at a time. Saves that fail or are left alone get a receipt too,
     * and stop no other. The summary is that of the plans, whatever became of the writes.
     */
    public DryRun run(PushOptions options, Consumer<Receipt> sink, Progress progress) {
        PushRunner runner = wiring.runner();
        PushPolicy policy = runner.target().policy();
        runner.require(options);
        MigrateAllPlan plan = new MigrateAllPlan(wiring.source(), policy.production());
        runner.run(plan, options, sink, progress);
        return plan.summary();
    }

    /**
     * Compares the steps' prediction with what the game made of the same saves.
     *
     * @param after a source with the saves after the game loaded and saved them
     */
    public List<GameComparison> compareWithGame(Path after, Progress progress) {
        return trials().compareWithGame(new FolderStore(after), progress);
    }

    private MigrationTrials trials() {
        return new MigrationTrials(wiring.source());
    }
}

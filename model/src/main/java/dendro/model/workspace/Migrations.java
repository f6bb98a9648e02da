package dendro.model.workspace;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.check.DryRun;
import dendro.model.check.GameComparison;
import dendro.model.check.MigrationPlan;
import dendro.model.check.Report;
import dendro.model.edit.ProjectDraft;
import dendro.model.generate.Generation;
import dendro.model.infer.GameReader;
import dendro.model.json.JsonObject;
import dendro.model.plan.DowngradePlan;
import dendro.model.plan.MigrateAllPlan;
import dendro.model.plan.MigrationTrials;
import dendro.model.propose.StepHints;
import dendro.model.propose.StepSurvey;
import dendro.model.push.PushOptions;
import dendro.model.push.PushPolicy;
import dendro.model.push.PushRunner;
import dendro.model.push.Receipt;
import dendro.model.save.Key;
import dendro.model.save.Progress;
import dendro.model.scan.ProjectRules;
import dendro.model.schema.Project;
import dendro.model.schema.ProjectFile;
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
     * Runs the steps backward on every save that is newer than an older build, as one push. Revert the migration's
     * push first: only that brings back removed values.
     *
     * @param olderProject the older build's project file
     * @throws DendroException if that file can't be used
     */
    public void runDownTo(Path olderProject, PushOptions options, Consumer<Receipt> sink, Progress progress) {
        ProjectFile older = ProjectFile.read(olderProject);
        if (!(older.document().root() instanceof JsonObject root)) {
            throw new DendroException(olderProject + " is not a project file: "
                    + older.mistakes().get(0).message());
        }
        DowngradePlan plan = new DowngradePlan(wiring.source(), root);
        PushRunner runner = wiring.runner();
        runner.require(options);
        runner.run(plan, options, sink, progress);
    }

    /**
     * Compares the steps' prediction with what the game made of the same saves.
     *
     * @param after a source with the saves after the game loaded and saved them
     */
    public List<GameComparison> compareWithGame(Path after, Progress progress) {
        return trials().compareWithGame(new FolderStore(after), progress);
    }

    /** What helps to fill in one step of a draft.
     *
     * @param reports of the saves to try it on
     */
    @Internal
    public StepHints hints(ProjectDraft draft, String chain, int index, List<Report> reports) {
        StepSurvey survey = new StepSurvey(
                draft,
                chain,
                index,
                wiring.source().rules().checker().project().saveGames().classes());
        List<Key> keys = survey.candidates(reports);
        return survey.hints(
                wiring.source()
                        .store()
                        .read(keys.stream().limit(StepSurvey.MOST_SAVES).toList())
                        .values(),
                keys.size());
    }

    /**
     * The game's side of the saved project file's steps. Nothing is written yet.
     *
     * @throws DendroException if there is no Unreal project, or no usable project file
     */
    @Internal
    public Generation generation() {
        ProjectRules rules = wiring.source().rules();
        rules.reload();
        GameReader game = rules.gameReader();
        ProjectFile file = rules.file();
        if (game == null || file == null) {
            throw new DendroException(
                    "To generate the game's functions, keep dendro.json in the folder of the game's .uproject");
        }
        return new Generation(game.code(), file.project(), null);
    }

    private MigrationTrials trials() {
        return new MigrationTrials(wiring.source());
    }
}

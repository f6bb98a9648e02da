package dendro.model.check;

import static java.util.Objects.requireNonNull;

import dendro.model.Internal;
import dendro.model.binary.SaveGame;
import dendro.model.json.Difference;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.migration.FieldMigration;
import dendro.model.migration.SaveGameMigration;
import dendro.model.migration.StepFailure;
import dendro.model.migration.WorldIndex;
import dendro.model.migration.WorldSteps;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import dendro.model.save.Save;
import dendro.model.schema.Project;
import dendro.model.schema.SchemaVersion;
import dendro.model.schema.Step;
import dendro.model.schema.WorldStep;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out a save's migration: the world migrations first, then each field's steps. Safe for several threads. */
@Internal
public final class MigrationPlanner {
    private final Checker checker;
    private final WorldSteps world;
    private final StageWords words;

    /** @param mapSaves reads every save of every map; called only if a world migration renames something */
    public MigrationPlanner(Checker checker, Supplier<List<Save>> mapSaves) {
        this.checker = checker;
        Project project = checker.project();
        this.words = new StageWords(project);
        List<Save> saves = WorldIndex.isNeeded(project) ? mapSaves.get() : List.of();
        this.world = new WorldSteps(
                project,
                new WorldIndex(
                        project,
                        saves,
                        save -> obstacle(save, checker.check(save)) == null
                                && !save.origin().ambiguous()));
    }

    public MigrationPlan plan(Save save) {
        List<FieldCheck> fields = checker.fields(save);
        Report report = checker.check(save, fields);
        Run run = new Run(save);
        // An inferred version comes with no steps, and raising only the number would make the game skip its own.
        if (save.root() != null && !checker.project().isInferred()) {
            try {
                boolean isBytes = save.key().kind().isBytes();
                if (SaveGame.of(save.document()) != null) {
                    run.saveGameSteps(report);
                } else {
                    run.worldSteps(step -> !isBytes || step.action().replacesPath());
                }
                if (!run.state.deleted() && !isBytes) {
                    run.fieldSteps(run.stages.isEmpty() ? fields : checker.fields(run.state.save()));
                    // A ref that a step has just renamed or moved has its type only now.
                    run.worldSteps(step -> step.action() == WorldStep.Action.RENAME_ID);
                    run.replaceItems();
                }
            } catch (WorldStepFailed failed) {
                return run.stopped(MigrationPlan.Group.FAILS, List.of(failed.problem), report);
            }
        }
        MigrationPlan.Group obstacle = obstacle(save, report);
        if (obstacle != null && !run.state.deleted()) {
            return run.stopped(
                    obstacle,
                    Stream.concat(report.problems().stream(), run.leftBehind.stream())
                            .toList(),
                    report);
        }
        if (run.stages.isEmpty()) {
            return run.stopped(MigrationPlan.Group.UNCHANGED, report.problems(), report);
        }
        List<Problem> inGame = run.state.deleted() ? List.of() : failuresInGame(run.state.save(), fields);
        if (!inGame.isEmpty()) {
            return run.stopped(MigrationPlan.Group.FAILS, inGame, report);
        }
        List<Problem> left = report.problems().isEmpty()
                ? List.of()
                : report.problems().stream()
                        .filter(problem -> problem.kind() != ProblemKind.NEEDS_MIGRATION
                                && !problem.kind().endsWithMigration()
                                && !run.state.deleted())
                        .toList();
        String place = run.state.place();
        return new MigrationPlan(
                save,
                left.isEmpty() ? MigrationPlan.Group.CLEAN : MigrationPlan.Group.WARNINGS,
                run.state.deleted() ? null : run.state.save().document(),
                place.equals(save.key().place()) ? null : place,
                run.stages,
                left,
                report,
                // The report is of each field after its own steps, but before any world migration.
                report.problems().isEmpty() && !run.worldChanged);
    }

    /** The game may load the save as it is but not once it is migrated, as when only dendro.json has the new version. */
    private List<Problem> failuresInGame(Save migrated, List<FieldCheck> fields) {
        boolean differs = fields.stream()
                .map(field -> checker.project().built(field.spec()))
                .anyMatch(built -> built != null && built.differing() != null);
        return !differs
                ? List.of()
                : checker.check(migrated).problems().stream()
                        .filter(problem -> problem.kind() == ProblemKind.FAILS_IN_GAME)
                        .toList();
    }

    private static MigrationPlan.@Nullable Group obstacle(Save save, Report report) {
        if (report.problems().isEmpty()) {
            return null;
        }
        // UTF-16 without its mark is unreadable only to the game, and no reason to leave the data old.
        boolean fails = save.root() == null
                || report.problems().stream()
                        .anyMatch(problem -> problem.isError()
                                && problem.kind() != ProblemKind.NEEDS_MIGRATION
                                && problem.kind() != ProblemKind.UNREADABLE);
        return fails
                ? MigrationPlan.Group.FAILS
                : report.has(ProblemKind.STALE_VERSION) ? MigrationPlan.Group.LEFT_ALONE : null;
    }

    private static final class WorldStepFailed extends Exception {
        private final Problem problem;

        WorldStepFailed(WorldStep step, StepFailure failure) {
            super(failure);
            problem = new Problem(
                    ProblemKind.MIGRATION_FAILED,
                    JsonPath.ROOT,
                    step.label() + " fails: " + failure.getMessage(),
                    "Dendro doesn't migrate any of this save. Fix the cause, or change the step.");
        }
    }

    /** One save on its way through the steps. */
    private final class Run {
        private final Save start;
        private final List<MigrationPlan.Stage> stages = new ArrayList<>();
        /** What the save would still point at if it stayed as it is while the others are migrated. */
        private final List<Problem> leftBehind = new ArrayList<>();

        private WorldSteps.State state;
        private boolean worldChanged;

        Run(Save save) {
            start = save;
            state = new WorldSteps.State(save, save.key().place(), false);
        }

        @SuppressWarnings("ReferenceEquality") // A step that finds nothing returns the state that it was given.
        void worldSteps(Predicate<WorldStep> wanted) throws WorldStepFailed {
            for (WorldStep step : checker.project().worldSteps()) {
                try {
                    WorldSteps.State next = state.deleted() || !wanted.test(step) ? state : world.apply(step, state);
                    if (next != state) {
                        stages.add(new MigrationPlan.Stage(
                                step.label(),
                                step.toString(),
                                root(),
                                next.deleted() ? null : next.save().root(),
                                true,
                                next.deleted()));
                        noteReferences(step, next);
                        state = next;
                        worldChanged = true;
                    }
                } catch (StepFailure failure) {
                    throw new WorldStepFailed(step, failure);
                }
            }
        }

        private void noteReferences(WorldStep step, WorldSteps.State next) {
            if (step.action().renamesSave()) {
                Difference.between(root(), next.save().root())
                        .forEach(
                                difference -> leftBehind.add(
                                        new Problem(
                                                ProblemKind.DANGLING_REF,
                                                difference.path(),
                                                "this save keeps the "
                                                        + step.action().subject() + " " + step.old() + ", which "
                                                        + step.label() + " renames in other saves",
                                                "The game won't find the old name. Fix this save and migrate again to rename it here too.")));
            }
        }

        void saveGameSteps(Report report) {
            boolean mayMigrate = report.fields().get(0).verdict() == Verdict.OUTDATED
                    || report.fields().get(0).verdict() == Verdict.INVALID;
            SaveGameMigration migration =
                    mayMigrate ? requireNonNull(checker.saveGame(start)).migration() : null;
            for (SaveGameMigration.Stage stage :
                    migration == null ? List.<SaveGameMigration.Stage>of() : migration.stages()) {
                Save after = start.with(stage.after());
                stages.add(new MigrationPlan.Stage(
                        stage.label(),
                        stage.effect(),
                        root(),
                        after.root(),
                        !stage.after().sameAs(state.save().document()),
                        stage.removal(),
                        stage.reversible(),
                        stage.log()));
                state = new WorldSteps.State(after, state.place(), false);
            }
        }

        void replaceItems() {
            for (WorldStep step : checker.project().worldSteps()) {
                if (step.action() == WorldStep.Action.REPLACE_ITEM) {
                    JsonObject after = checker.replaceItem(state.save(), root(), step.old(), step.replacement());
                    if (!after.equals(root())) {
                        advance(new StageWords.Words(step.label(), step.toString()), after, false, true, List.of());
                        worldChanged = true;
                    }
                }
            }
        }

        void fieldSteps(List<FieldCheck> fields) {
            for (FieldCheck field : fields) {
                FieldMigration migration = field.migration();
                if (migration == null) {
                    continue;
                }
                FieldReport versions = field.report();
                String name = versions.name();
                for (FieldMigration.Applied applied : migration.applied()) {
                    StageWords.Words said = words.of(applied.step());
                    advance(
                            applied.isArrivalIn(name)
                                    ? new StageWords.Words(name + ", from " + said.label(), said.effect())
                                    : said,
                            Checker.with(root(), name, applied.after()),
                            applied.step().action() instanceof Step.Remove,
                            applied.reversible(),
                            applied.log());
                }
                FieldMigration.Stop stop = migration.stop();
                if (stop != null && !stop.log().isEmpty()) {
                    advance(words.of(stop.step()), root(), false, true, stop.log());
                }
                JsonObject result = migration.result();
                // A field that a move has made starts at the move's toVersion.
                Integer version =
                        versions.version() != null ? versions.version() : SchemaVersion.of(root().loaded(name));
                if (result != null && version != null && version < versions.latest()) {
                    advance(
                            words.ofRaising(field.spec(), version, versions.latest()),
                            Checker.with(root(), name, result),
                            false,
                            true,
                            List.of());
                }
            }
        }

        MigrationPlan stopped(MigrationPlan.Group group, List<Problem> problems, Report report) {
            return new MigrationPlan(start, group, start.document(), null, stages, problems, report, false);
        }

        private void advance(
                StageWords.Words said, JsonObject after, boolean removal, boolean reversible, List<String> log) {
            stages.add(new MigrationPlan.Stage(
                    said.label(), said.effect(), root(), after, !after.equals(root()), removal, reversible, log));
            state = new WorldSteps.State(
                    state.save().with(state.save().document().withRoot(after)), state.place(), false);
        }

        private JsonObject root() {
            return requireNonNull(state.save().root());
        }
    }
}

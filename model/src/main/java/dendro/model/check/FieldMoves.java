package dendro.model.check;

import static java.util.Objects.requireNonNull;

import dendro.model.json.Json;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.Merge;
import dendro.model.migration.FieldMigration;
import dendro.model.migration.ReverseSteps;
import dendro.model.migration.StepFailure;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import dendro.model.save.Save;
import dendro.model.schema.Conversion;
import dendro.model.schema.Project;
import dendro.model.schema.SchemaVersion;
import dendro.model.schema.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Brings the values that steps move between fields to their new fields, once each field's own steps have run. */
final class FieldMoves {
    private final Save save;
    private final List<FieldCheck> fields;

    private FieldMoves(Save save, List<FieldCheck> fields) {
        this.save = save;
        this.fields = fields;
    }

    /** Changes the list in place. */
    static void deliver(Save save, List<FieldCheck> fields, Project project) {
        for (int i = 0; i < fields.size(); i++) {
            FieldMigration migration = fields.get(i).migration();
            if (migration == null || migration.result() == null) {
                continue;
            }
            for (FieldMigration.Applied applied : migration.applied()) {
                if (applied.carried() != null) {
                    new FieldMoves(save, fields).deliver(i, applied.step(), applied.carried(), project);
                }
            }
        }
    }

    private void deliver(int source, Step step, Json value, Project project) {
        Step.MoveToField move = (Step.MoveToField) step.action();
        int target = save.key().kind().fields().indexOf(move.field());
        FieldCheck from = fields.get(source);
        FieldMigration migration = requireNonNull(from.migration());
        JsonPath at = from.path().resolve(move.path());
        try {
            FieldCheck before = fields.get(target);
            // A default is no reason to create a field, or to fail over one that doesn't load.
            boolean takesValues = before.report().verdict() == Verdict.CURRENT || before.migrated() != null;
            if (!takesValues
                    && isDefault(value, before, move)
                    && move.newPath().get(before.path().get(save.root())) == null) {
                return;
            }
            fields.set(target, received(before, step, move, value));
            if (!project.isMigratedByDendro()) {
                fields.set(
                        source,
                        with(
                                from,
                                migration,
                                new Problem(
                                        ProblemKind.MISSING_MIGRATION,
                                        at,
                                        "only Dendro can move this value to " + move.field(),
                                        "A migration function sees one field, so the game would drop the value. Migrate the save with Dendro before the player joins.")));
            }
        } catch (StepFailure failure) {
            fields.set(
                    source,
                    with(
                            from,
                            new FieldMigration(
                                    migration.applied(), null, new FieldMigration.Stop(step, failure, List.of())),
                            new Problem(
                                    ProblemKind.MIGRATION_FAILED,
                                    at,
                                    step.label() + " fails: " + failure.getMessage(),
                                    "Dendro doesn't migrate any of this save. Fix the value or the step.")));
        }
    }

    private FieldCheck received(FieldCheck target, Step step, Step.MoveToField move, Json value) {
        FieldMigration own = target.migration();
        List<FieldMigration.Applied> applied = new ArrayList<>(own == null ? List.of() : own.applied());
        JsonObject start = start(target);
        JsonObject before =
                applied.isEmpty() ? start : applied.get(applied.size() - 1).after();
        Json present = move.newPath().get(before);
        if (present != null && !Merge.alike(present, value) && !isDefault(present, target, move)) {
            if (isDefault(value, target, move)) {
                return target;
            }
            throw new StepFailure(
                    move.path(), target.path().resolve(move.newPath()) + " already has the value " + present.brief());
        }
        JsonObject after = ReverseSteps.putIn(before, move.newPath(), value);
        applied.add(new FieldMigration.Applied(step, after, true, List.of(), null));
        JsonObject result = SchemaVersion.set(after, target.report().latest());
        List<Problem> problems = new ArrayList<>(target.problems());
        for (Problem problem : Conversion.problems(result, target.spec().type(), target.path())) {
            if (problem.isError()) {
                throw new StepFailure(move.path(), problem.clause());
            }
            if (!problems.contains(problem)) {
                problems.add(problem);
            }
        }
        return new FieldCheck(
                target.report(), target.spec(), target.path(), problems, new FieldMigration(applied, result, null));
    }

    /** The field as it is stored, or an empty one if the game has yet to create it. */
    private JsonObject start(FieldCheck target) {
        Verdict verdict = target.report().verdict();
        if ((verdict == Verdict.NEW || verdict == Verdict.ABSENT)
                && !target.problems().stream()
                        .anyMatch(
                                problem -> problem.path().size() == 1 || problem.kind() == ProblemKind.RESET_ON_LOAD)) {
            return SchemaVersion.set(JsonObject.EMPTY, target.report().latest());
        }
        if (verdict == Verdict.CURRENT || (verdict == Verdict.OUTDATED && target.migrated() != null)) {
            return (JsonObject) requireNonNull(target.path().get(save.root()));
        }
        throw new StepFailure(
                JsonPath.ROOT, target.report().name() + " can't take the value until its own problem is fixed");
    }

    private static boolean isDefault(Json value, FieldCheck target, Step.MoveToField move) {
        return value == JsonNull.NULL
                || Merge.alike(value, move.newPath().get(target.spec().fresh()));
    }

    private static FieldCheck with(FieldCheck field, FieldMigration migration, Problem problem) {
        return new FieldCheck(
                field.report(),
                field.spec(),
                field.path(),
                Stream.concat(field.problems().stream(), Stream.of(problem)).toList(),
                migration);
    }
}

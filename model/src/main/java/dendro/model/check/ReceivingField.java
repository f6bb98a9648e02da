package dendro.model.check;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.json.Json;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.Merge;
import dendro.model.migration.FieldMigration;
import dendro.model.migration.ReverseSteps;
import dendro.model.migration.ScriptedSave;
import dendro.model.migration.Scripts;
import dendro.model.migration.StepFailure;
import dendro.model.migration.StepRunner;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import dendro.model.save.Save;
import dendro.model.schema.Conversion;
import dendro.model.schema.SchemaVersion;
import dendro.model.schema.Step;
import dendro.model.schema.StepPaths;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Migrates a field that gets values from other fields. Each arrives at its {@code toVersion}, among the field's own steps. */
final class ReceivingField {
    private final Save save;
    private final FieldCheck alone;
    private final Scripts scripts;
    private final boolean forRollback;
    private final List<FieldMigration.Applied> applied = new ArrayList<>();
    private JsonObject current = JsonObject.EMPTY;

    /** What a script gets as {@code raw}: the stored field, with the values that have arrived. */
    private JsonObject raw = JsonObject.EMPTY;

    /** Says which value the field can't take, and why. */
    static final class Rejected extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient MovedValue value;
        private final StepFailure failure;

        Rejected(MovedValue value, StepFailure failure) {
            super(failure);
            this.value = value;
            this.failure = failure;
        }

        MovedValue value() {
            return value;
        }

        StepFailure failure() {
            return failure;
        }
    }

    /**
     * @param alone the field after its own steps
     * @param forRollback whether a move arrives even if it changes nothing
     */
    ReceivingField(Save save, FieldCheck alone, Scripts scripts, boolean forRollback) {
        this.forRollback = forRollback;
        this.save = save;
        this.alone = alone;
        this.scripts = scripts;
    }

    /** A default is no reason to create a field, or to fail over one that doesn't load. */
    boolean needs(MovedValue moved) {
        Step.MoveToField move = moved.move();
        if (!move.field().equals(name())) {
            return false;
        }
        return forRollback
                || alone.report().verdict() == Verdict.CURRENT
                || alone.migrated() != null
                || !isDefault(moved.value(), move)
                || move.meetsLaterStep(alone.spec())
                || move.newPath().get(alone.path().get(save.root())) != null;
    }

    /** Called at most once. */
    FieldCheck with(List<MovedValue> values) {
        Deque<MovedValue> waiting = values.stream()
                .sorted(Comparator.comparingInt(this::arrivalVersion))
                .collect(Collectors.toCollection(ArrayDeque::new));
        MovedValue blamed = waiting.element();
        try {
            JsonObject start = start(arrivalVersion(blamed));
            int version = requireNonNull(SchemaVersion.of(start));
            current = start;
            raw = start;
            for (Step step : alone.spec().stepsFrom(version)) {
                while (!waiting.isEmpty() && waiting.element().move().arrivesBefore(step)) {
                    blamed = waiting.remove();
                    arrive(blamed, version);
                }
                run(step);
            }
            while (!waiting.isEmpty()) {
                blamed = waiting.remove();
                arrive(blamed, version);
            }
            return applied.isEmpty() && version == alone.report().latest() ? alone : checked();
        } catch (StepFailure failure) {
            throw new Rejected(blamed, failure);
        }
    }

    /** The field as it is stored, or an empty one if the game has yet to create it. */
    private JsonObject start(int firstVersion) {
        Verdict verdict = alone.report().verdict();
        if ((verdict == Verdict.NEW || verdict == Verdict.ABSENT)
                && alone.problems().stream()
                        .noneMatch(
                                problem -> problem.path().size() == 1 || problem.kind() == ProblemKind.RESET_ON_LOAD)) {
            return SchemaVersion.set(JsonObject.EMPTY, firstVersion);
        }
        // A step that has failed may only have missed the value.
        if (verdict == Verdict.CURRENT || verdict == Verdict.OUTDATED) {
            return (JsonObject) requireNonNull(alone.path().get(save.root()));
        }
        throw new StepFailure(JsonPath.ROOT, name() + " can't take the value until its own problem is fixed");
    }

    private void run(Step step) {
        StepRunner runner = new StepRunner(raw, alone.spec().type(), ScriptedSave.of(save, name()), scripts);
        try {
            add(runner.forward(step, current, new ArrayList<>()));
        } catch (StepFailure failure) {
            throw new StepFailure(
                    JsonPath.ROOT,
                    name() + " can't take the value, because its " + step.label() + " fails: " + failure.getMessage());
        }
    }

    private void arrive(MovedValue moved, int storedVersion) {
        Step.MoveToField move = moved.move();
        requireNoStepMissed(move, storedVersion);
        Json value = moved.value();
        Json present = move.newPath().get(current);
        boolean taken = present != null && !Merge.alike(present, value) && !isDefault(present, move);
        if (taken && !isDefault(value, move)) {
            throw new StepFailure(
                    move.path(),
                    alone.path().resolve(move.newPath()) + " already has the value "
                            + requireNonNull(present).brief());
        }
        if (value != null && !taken) {
            // Earlier steps may have changed the way to the value.
            if (move.newPath().parent().get(raw) instanceof JsonObject
                    || move.newPath().head(1).get(raw) == null) {
                raw = ReverseSteps.putIn(raw, move.newPath(), value);
            }
            add(new FieldMigration.Applied(
                    moved.step(), ReverseSteps.putIn(current, move.newPath(), value), true, List.of(), null));
        } else if (forRollback) {
            add(new FieldMigration.Applied(moved.step(), current, true, List.of(), null));
        }
    }

    private void requireNoStepMissed(Step.MoveToField move, int storedVersion) {
        for (Step step : alone.spec().stepsFrom(0)) {
            if (!StepPaths.mayChange(step.action(), move.newPath())) {
                continue;
            }
            if (move.toVersion() == null) {
                throw new StepFailure(
                        move.path(),
                        "Dendro can't tell whether " + step.label() + " of " + name()
                                + " must run on the moved value. Give the move \"toVersion\": the version of " + name()
                                + " in the release that moved it");
            } else if (move.arrivesBefore(step) && step.to() <= storedVersion) {
                throw new StepFailure(
                        move.path(),
                        name() + " is already at v" + storedVersion + ", so the moved value would miss its "
                                + step.label());
            }
        }
    }

    private FieldCheck checked() {
        JsonObject result = SchemaVersion.set(current, alone.report().latest());
        List<Problem> problems = new ArrayList<>(alone.problems());
        if (alone.migration() != null && alone.migrated() == null) {
            problems.removeIf(problem -> problem.kind() == ProblemKind.MIGRATION_FAILED);
        }
        for (Problem problem : Conversion.problems(result, alone.spec().type(), alone.path())) {
            if (problem.isError()) {
                throw new StepFailure(JsonPath.ROOT, problem.clause());
            }
            if (!problems.contains(problem)) {
                problems.add(problem);
            }
        }
        return new FieldCheck(
                alone.report(), alone.spec(), alone.path(), problems, new FieldMigration(applied, result, null));
    }

    private void add(FieldMigration.Applied next) {
        applied.add(next);
        current = next.after();
    }

    private int arrivalVersion(MovedValue moved) {
        return requireNonNullElse(moved.move().toVersion(), alone.report().latest());
    }

    private boolean isDefault(@Nullable Json value, Step.MoveToField move) {
        return value == null
                || value == JsonNull.NULL
                || Merge.alike(value, move.newPath().get(alone.spec().fresh()));
    }

    private String name() {
        return alone.report().name();
    }
}

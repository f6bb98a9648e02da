package dendro.model.check;

import static java.util.Objects.requireNonNull;

import dendro.model.json.Difference;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.migration.FieldMigration;
import dendro.model.migration.ScriptedSave;
import dendro.model.migration.Scripts;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import dendro.model.save.Save;
import dendro.model.schema.BuiltField;
import dendro.model.schema.Conversion;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Project;
import dendro.model.schema.SchemaVersion;
import dendro.model.schema.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Holds a field to the game's own code, which may not be as the project file says. */
final class BuildCheck {
    private final FieldCheck field;
    private final BuiltField built;
    private final JsonObject stored;
    private final Scripts scripts;

    private BuildCheck(FieldCheck field, BuiltField built, JsonObject stored, Scripts scripts) {
        this.field = field;
        this.built = built;
        this.stored = stored;
        this.scripts = scripts;
    }

    /** The field, with the problems that only the game's code shows. */
    static FieldCheck apply(FieldCheck field, Save save, Project project, Scripts scripts) {
        BuiltField built = project.built(field.spec());
        if (built == null || !(field.path().get(save.root()) instanceof JsonObject stored)) {
            return field;
        }
        BuildCheck check = new BuildCheck(field, built, stored, scripts);
        List<Problem> problems =
                new ArrayList<>(project.isInferred() ? check.withUnknownFunctions() : field.problems());
        if (built.noVariable() != null) {
            problems.add(new Problem(
                    ProblemKind.MISSING_VARIABLE,
                    field.path(),
                    built.noVariable(),
                    "Redwood can't load the field. Fix the game's code; no change to the save helps."));
        } else if (problems.stream().noneMatch(Problem::isError)) {
            check.addDrift(save, problems);
            check.addLostInMigration(save, problems);
        }
        return new FieldCheck(field.report(), field.spec(), field.path(), problems, field.migration());
    }

    /** Without steps, Dendro can't tell what the game's own functions save from an old field. */
    private List<Problem> withUnknownFunctions() {
        List<Integer> run = versionsAhead().boxed().toList();
        return run.isEmpty()
                ? field.problems()
                : field.problems().stream()
                        .map(
                                problem -> problem.kind() != ProblemKind.DROPPED_VALUE
                                        ? problem
                                        : new Problem(
                                                problem.kind(),
                                                problem.path(),
                                                problem.cause(),
                                                "The value is lost unless " + built.functionName(run.get(0))
                                                        + " or a later function keeps it. Dendro can't run the game's functions: describe them as steps in dendro.json."))
                        .toList();
    }

    private void addDrift(Save save, List<Problem> problems) {
        FieldSpec declared = built.differing();
        if (declared == null) {
            return;
        }
        for (Problem problem : FieldCheck.of(
                        save, requireNonNull(save.root()), field.report().name(), declared, scripts)
                .problems()) {
            if (field.problems().stream()
                    .noneMatch(known ->
                            known.kind() == problem.kind() && known.path().equals(problem.path()))) {
                // A step that fails on the game's types says nothing about what the game does.
                boolean fails = problem.isError() && problem.kind() != ProblemKind.MIGRATION_FAILED;
                problems.add(new Problem(
                        fails ? ProblemKind.FAILS_IN_GAME : ProblemKind.SCHEMA_DRIFT,
                        problem.path(),
                        "in the game's code, " + problem.cause(),
                        (fails
                                        ? "A build of that code won't load this field."
                                        : "A build of that code loses or changes this value.")
                                + " dendro.json says otherwise, so update dendro.json or the game."));
            }
        }
    }

    private void addLostInMigration(Save save, List<Problem> problems) {
        Map<Integer, BuiltField.Migrator> functions = built.functions();
        JsonObject migrated = field.migrated();
        if (functions == null || migrated == null || field.report().verdict() != Verdict.OUTDATED) {
            return;
        }
        OptionalInt broken = versionsAhead()
                .filter(from -> functions.get(from) == BuiltField.Migrator.BROKEN)
                .findFirst();
        if (broken.isPresent()) {
            problems.add(
                    new Problem(
                            ProblemKind.MISSING_MIGRATION,
                            field.path(),
                            "Redwood can't call the game's " + built.functionName(broken.getAsInt()) + " properly",
                            "The whole field can be lost. Fix the function's signature, or migrate the save with Dendro first."));
            return;
        }
        FieldSpec spec = field.spec();
        List<Step> due = spec.stepsFrom(requireNonNull(field.report().version()));
        List<Step> skipped = due.stream()
                .filter(step -> !functions.containsKey(step.to() - 1))
                .toList();
        JsonPath lost = skipped.isEmpty()
                ? null
                : firstLoss(
                        save,
                        migrated,
                        due.stream().filter(step -> !skipped.contains(step)).toList());
        if (lost != null) {
            problems.add(
                    new Problem(
                            ProblemKind.MISSING_MIGRATION,
                            field.path().resolve(lost),
                            "the game has no "
                                    + skipped.stream()
                                            .map(step -> built.functionName(step.to() - 1))
                                            .distinct()
                                            .collect(Collectors.joining(" or "))
                                    + " to set this value",
                            "The save loads, but the value is lost. Add the function to the game, or migrate the save with Dendro first."));
        }
    }

    /** Where the field ends up otherwise if only some of its steps run; null if it ends up the same. */
    private @Nullable JsonPath firstLoss(Save save, JsonObject migrated, List<Step> running) {
        FieldSpec spec = field.spec();
        int version = requireNonNull(field.report().version());
        JsonObject partly = FieldMigration.run(
                        stored,
                        version,
                        new FieldSpec(spec.name(), true, spec.latest(), spec.type(), running, spec.heldTo()),
                        ScriptedSave.of(save, field.report().name()),
                        scripts)
                .result();
        JsonObject inGame = partly != null ? partly : SchemaVersion.set(stored, spec.latestFor(version));
        return Difference.between(Conversion.loaded(inGame, spec.type()), Conversion.loaded(migrated, spec.type()))
                .stream()
                .filter(difference ->
                        difference.after() == null || !difference.after().sameValue(difference.before()))
                .map(Difference::path)
                .findFirst()
                .orElse(null);
    }

    /** The versions that the game has a function for, and that this field has yet to leave. */
    private IntStream versionsAhead() {
        Map<Integer, BuiltField.Migrator> functions = built.functions();
        Integer version = field.report().version();
        return version == null || functions == null
                ? IntStream.empty()
                : functions.keySet().stream()
                        .mapToInt(Integer::intValue)
                        .filter(from -> from >= version && from < field.report().latest())
                        .sorted();
    }
}

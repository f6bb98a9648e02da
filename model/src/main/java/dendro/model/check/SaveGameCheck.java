package dendro.model.check;

import static java.util.Objects.requireNonNull;

import dendro.model.binary.SaveGame;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonPath;
import dendro.model.migration.SaveGameMigration;
import dendro.model.migration.Scripts;
import dendro.model.migration.StepFailure;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import dendro.model.save.Save;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Member;
import dendro.model.schema.Project;
import dendro.model.schema.SaveClass;
import dendro.model.schema.SaveGameSpecs;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A SaveGame, held to its class and its steps. The game runs none of those steps, so a problem that they would fix
 * still counts, as one that a migration ends.
 *
 * @param migration null if its version rules out any step
 */
record SaveGameCheck(FieldCheck field, @Nullable SaveGameMigration migration) {
    private static final JsonPath DATA = JsonPath.of(SaveGame.DATA);

    static SaveGameCheck of(Save save, SaveGame game, Project project, Scripts scripts) {
        SaveGameSpecs specs = project.saveGames();
        FieldSpec rules = specs.rules(game);
        Integer version = rules.versionOf(game.data());
        int latest = rules.latestFor(version);
        ClassFit stored = ClassFit.of(game, specs.classes().find(game.classPath()));
        List<Problem> problems = new ArrayList<>();
        Problem ofVersion = versionProblem(game, rules, specs);
        SaveGameMigration migration = ofVersion != null ? null : SaveGameMigration.run(save, specs, version, scripts);
        SaveGame migrated = migration == null ? null : SaveGame.of(migration.result());
        Verdict verdict = stored.gap() == null ? Verdict.CURRENT : Verdict.UNCHECKED;
        if (ofVersion != null) {
            problems.add(ofVersion);
            verdict = ofVersion.kind() == ProblemKind.NEWER_VERSION ? Verdict.NEWER : Verdict.UNVERSIONED;
        } else if (migration != null && migration.stop() != null) {
            problems.add(stopped(migration.stop()));
            verdict = Verdict.OUTDATED;
        }
        if (migrated == null) {
            problems.addAll(stored.problems());
        } else {
            problems.addAll(beforeAndAfter(
                    stored.problems(),
                    ClassFit.of(migrated, specs.currentClass(game)).problems(),
                    project));
            verdict = Verdict.OUTDATED;
        }
        if (problems.stream()
                .anyMatch(problem ->
                        problem.kind() == ProblemKind.MISSING_CLASS || problem.kind() == ProblemKind.INVALID_VALUE)) {
            verdict = Verdict.INVALID;
        }
        FieldSpec spec = migrated == null ? rules : specs.spec(game);
        return new SaveGameCheck(
                new FieldCheck(
                        new FieldReport(SaveGame.DATA, version, latest, verdict),
                        spec,
                        DATA,
                        problems,
                        migration == null ? null : migration.field()),
                migration);
    }

    private static @Nullable Problem versionProblem(SaveGame game, FieldSpec rules, SaveGameSpecs specs) {
        String key = rules.versionKey();
        if (key.isEmpty()) {
            return null;
        }
        Integer version = rules.versionOf(game.data());
        Json stored = game.data().get(key);
        String fault = specs.currentClass(game).versionFault(key);
        if (fault != null) {
            return new Problem(ProblemKind.MIGRATION_FAILED, DATA, fault, SaveClass.VERSION_ADVICE);
        }
        if (version == null) {
            return new Problem(
                    ProblemKind.UNVERSIONED,
                    DATA.key(key),
                    "the version " + requireNonNull(stored).brief() + " is not a whole number",
                    "Dendro can't tell which steps the save needs. Name an integer as \"versionProperty\" in dendro.json.");
        }
        if (version > rules.latestFor(version)) {
            return new Problem(
                    ProblemKind.NEWER_VERSION,
                    DATA.key(key),
                    "v" + version + " is newer than the build's v" + rules.latestFor(version),
                    "This build may misread the save. Use the build that wrote it, or raise \"latest\" in dendro.json if the game now has a newer version.");
        }
        Member member = stored != null || rules.latestFor(0) == 0
                ? null
                : specs.spec(game).type().child(new JsonPath.Name(key, 0));
        if (member != null
                && member.initial() instanceof JsonNumber initial
                && initial.decimal().signum() != 0) {
            return new Problem(
                    ProblemKind.STALE_VERSION,
                    DATA,
                    "the save has no " + key + ", whose default is " + initial + ", so its version is unknown",
                    "Unreal leaves out a value that equals its default, so Dendro runs no step. Set " + key
                            + " to the version that the data has. In the game, make the default 0, and set the version before each save.");
        }
        return null;
    }

    private static Problem stopped(SaveGameMigration.Stop stop) {
        StepFailure failure = stop.failure();
        JsonPath at = stop.label().startsWith("world") ? failure.path() : DATA.resolve(failure.path());
        return failure.isStale()
                ? new Problem(
                        ProblemKind.STALE_VERSION,
                        at,
                        "the save has an old version, but " + failure.getMessage()
                                + ", as if it had already been through " + stop.label(),
                        "Dendro leaves the save alone. Set its version property to the version that the data has.")
                : new Problem(
                        ProblemKind.MIGRATION_FAILED,
                        at,
                        stop.label() + " fails: " + failure.getMessage(),
                        "Dendro doesn't migrate any of this save. Fix the value or the step.");
    }

    private static List<Problem> beforeAndAfter(List<Problem> before, List<Problem> after, Project project) {
        List<Problem> problems = new ArrayList<>(after);
        for (Problem problem : before) {
            if (after.stream()
                            .anyMatch(left ->
                                    left.kind() == problem.kind() && left.path().equals(problem.path()))
                    || problem.kind() == ProblemKind.UNDECODED) {
                continue;
            }
            if (problem.isError()) {
                problems.add(new Problem(
                        ProblemKind.NEEDS_MIGRATION,
                        problem.path(),
                        problem.cause(),
                        "A step in dendro.json fixes this. Migrate the save with Dendro."));
            } else if (!project.isMigratedByDendro()) {
                problems.add(
                        new Problem(
                                ProblemKind.MISSING_MIGRATION,
                                problem.path(),
                                problem.cause(),
                                "A step in dendro.json fixes this, but the game doesn't run the steps. Migrate the save with Dendro before this build loads it."));
            }
        }
        return problems;
    }
}

package dendro.model.check;

import static java.util.Objects.requireNonNull;

import dendro.model.json.Json;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.migration.FieldMigration;
import dendro.model.migration.ScriptedSave;
import dendro.model.migration.Scripts;
import dendro.model.save.Kind;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import dendro.model.save.Save;
import dendro.model.schema.Conversion;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.SchemaVersion;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One field, held to Redwood's loading rules.
 *
 * @param path where the field lies in its save
 * @param migration how its steps ran, if it is outdated or gets a value from another field
 */
record FieldCheck(
        FieldReport report,
        FieldSpec spec,
        JsonPath path,
        List<Problem> problems,
        @Nullable FieldMigration migration) {

    static FieldCheck of(Save save, JsonObject root, String name, FieldSpec spec, Scripts scripts) {
        int index = root.loadedIndexOf(name);
        JsonPath path = JsonPath.of(index < 0 ? name : root.key(index));
        String effect = save.key().kind() == Kind.CHARACTER || save.key().kind() == Kind.PLAYER
                ? "The save won't load, so the player can't join. "
                : "The game logs an error and doesn't load this data. ";
        return new Rules(name, spec, path, effect, index < 0 ? JsonNull.NULL : root.value(index)).apply(save, scripts);
    }

    /** The field after its steps, if they all ran. */
    @Nullable
    JsonObject migrated() {
        return migration == null ? null : migration.result();
    }

    /** Whether a value moves between it and another field, so that neither may be written alone. */
    boolean isLinked() {
        return migration != null
                && migration.applied().stream()
                        .anyMatch(applied -> applied.carried() != null || applied.isArrivalIn(report.name()));
    }

    private static final class Rules {
        private final String name;
        private final FieldSpec spec;
        private final JsonPath path;
        private final String effect;
        private final Json stored;
        private final @Nullable Integer version;
        private final int latest;
        private @Nullable FieldMigration migration;

        Rules(String name, FieldSpec spec, JsonPath path, String effect, Json stored) {
            this.name = name;
            this.spec = spec;
            this.path = path;
            this.effect = effect;
            this.stored = stored;
            this.version = SchemaVersion.of(stored);
            this.latest = spec.latestFor(version);
        }

        FieldCheck apply(Save save, Scripts scripts) {
            if (!spec.enabled()) {
                return verdict(Verdict.IGNORED, List.of());
            }
            if (stored == JsonNull.NULL) {
                return verdict(Verdict.ABSENT, List.of());
            }
            if (!(stored instanceof JsonObject field)) {
                return only(
                        Verdict.ABSENT,
                        ProblemKind.DROPPED_VALUE,
                        path,
                        stored.brief() + " is not an object",
                        "The game ignores the field and starts from its defaults, so the stored value is lost. Store the field as an object.");
            }
            if (field.size() == 0) {
                return verdict(Verdict.NEW, List.of());
            }
            if (version == null) {
                return only(
                        Verdict.UNVERSIONED,
                        ProblemKind.UNVERSIONED,
                        path,
                        "the field has data but no schemaVersion",
                        effect + "Add \"schemaVersion\" with the version that the data has; the latest is " + latest
                                + ".");
            }
            if (version == SchemaVersion.RESET) {
                return only(
                        Verdict.NEW,
                        ProblemKind.RESET_ON_LOAD,
                        versionPath(),
                        "version -1 makes the field count as empty",
                        "The game resets the field to its defaults, so the stored data is lost. Set schemaVersion to the version that the data has; the latest is "
                                + latest + ".");
            }
            if (version > latest) {
                return only(
                        Verdict.NEWER,
                        ProblemKind.NEWER_VERSION,
                        versionPath(),
                        "v" + version + " is newer than the build's v" + latest,
                        effect
                                + (spec.heldTo() != null
                                        ? "Before 4.2.2 the plugin checks this field against metadata's latest version. Update the plugin, and \"plugin\" in dendro.json."
                                        : "Use the build that wrote this save, or raise \"latest\" in dendro.json if the game now has a newer version."));
            }
            if (version == latest) {
                return converted(Verdict.CURRENT, Conversion.problems(field, spec.type(), path), null);
            }
            migration = FieldMigration.run(field, version, spec, ScriptedSave.of(save, name), scripts);
            return outdated(field, migration);
        }

        private FieldCheck outdated(JsonObject field, FieldMigration steps) {
            // The game converts the stored value before any migration function runs.
            Problem asStored = Conversion.firstError(field, spec.type(), path);
            FieldMigration.Stop stop = steps.stop();
            if (stop == null) {
                return converted(
                        Verdict.OUTDATED,
                        Conversion.problems(requireNonNull(steps.result()), spec.type(), path),
                        asStored);
            }
            JsonPath at = path.resolve(stop.failure().path());
            if (!stop.failure().isStale()) {
                return only(
                        Verdict.OUTDATED,
                        ProblemKind.MIGRATION_FAILED,
                        at,
                        stop.step().label() + " fails: " + stop.failure().getMessage(),
                        "Dendro doesn't migrate any of this save, and the game's own migration will probably fail too. Fix the value or the step.");
            }
            if (asStored != null) {
                return converted(Verdict.INVALID, List.of(asStored), null);
            }
            return only(
                    Verdict.OUTDATED,
                    ProblemKind.STALE_VERSION,
                    at,
                    "the field says v" + version + ", but " + stop.failure().getMessage()
                            + ", as if it had already been through "
                            + stop.step().label(),
                    "The game migrates the field again on every load, which can reset the value to zero. Set schemaVersion to the version that the data has, and make the game's migration function raise schemaVersion.");
        }

        private FieldCheck converted(Verdict verdict, List<Problem> found, @Nullable Problem asStored) {
            Problem invalid = firstError(found);
            if (invalid != null) {
                return only(
                        Verdict.INVALID,
                        ProblemKind.INVALID_VALUE,
                        invalid.path(),
                        invalid.cause(),
                        effect + invalid.advice());
            }
            List<Problem> problems = new ArrayList<>(found);
            if (asStored != null) {
                problems.add(
                        0,
                        new Problem(
                                ProblemKind.NEEDS_MIGRATION,
                                asStored.path(),
                                asStored.cause(),
                                effect
                                        + "The game converts a field before migrating it, so only Dendro's steps can fix this. Migrate the save with Dendro."));
            }
            Json spelled = ((JsonObject) stored).loaded(SchemaVersion.KEY);
            if (spelled != null && !(spelled instanceof JsonNumber number && number.isWhole())) {
                problems.add(new Problem(
                        ProblemKind.COERCED_VALUE,
                        versionPath(),
                        spelled.brief() + " is not a whole number",
                        "The game reads it as " + version + ". Store that number instead."));
            }
            return verdict(verdict, problems);
        }

        private JsonPath versionPath() {
            JsonObject field = (JsonObject) stored;
            return path.key(field.key(field.loadedIndexOf(SchemaVersion.KEY)));
        }

        private FieldCheck only(Verdict verdict, ProblemKind kind, JsonPath at, String cause, String advice) {
            return verdict(verdict, List.of(new Problem(kind, at, cause, advice)));
        }

        private FieldCheck verdict(Verdict verdict, List<Problem> problems) {
            return new FieldCheck(new FieldReport(name, version, latest, verdict), spec, path, problems, migration);
        }

        private static @Nullable Problem firstError(List<Problem> problems) {
            for (Problem problem : problems) {
                if (problem.isError()) {
                    return problem;
                }
            }
            return null;
        }
    }
}

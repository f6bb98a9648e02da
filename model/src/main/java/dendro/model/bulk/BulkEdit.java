package dendro.model.bulk;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.check.Checker;
import dendro.model.check.FieldReport;
import dendro.model.check.Report;
import dendro.model.check.Verdict;
import dendro.model.edit.Edit;
import dendro.model.edit.Edited;
import dendro.model.edit.ValueInput;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.query.Filter;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import dendro.model.save.Reason;
import dendro.model.save.Refused;
import dendro.model.save.Save;
import dendro.model.save.Write;
import dendro.model.schema.SchemaVersion;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;

/** An edit as a recipe, which can be kept in the journal and done to each save as that is then. It is immutable. */
public final class BulkEdit {
    private final Verb verb;
    private final JsonPath path;
    private final String argument;
    private final boolean migrates;
    private final BiFunction<Change, Checker, Edited> action;

    /** Later releases may add verbs. */
    public enum Verb {
        /** The argument is the value, as JSON. */
        SET,
        /** The argument is the amount. */
        ADD,
        /** The argument is the element, in which {@code "$guid"} becomes a new id, and {@code "$slot"} the lowest number that no neighbour has there. */
        APPEND,
        /** The argument is a filter that a value must pass to be removed, or blank. */
        REMOVE,
        /** The path is a field, and the argument the source of a script with {@code function migrate(data)}. */
        SCRIPT;

        /** As in "Add to". */
        public String phrase() {
            return switch (this) {
                case SET -> "Set";
                case ADD -> "Add to";
                case APPEND -> "Append to";
                case REMOVE -> "Remove";
                case SCRIPT -> "Run a script on";
            };
        }
    }

    private BulkEdit(
            Verb verb, JsonPath path, String argument, boolean migrates, BiFunction<Change, Checker, Edited> action) {
        this.verb = verb;
        this.path = path;
        this.argument = argument;
        this.migrates = migrates;
        this.action = action;
    }

    private static BiFunction<Change, Checker, Edited> action(Verb verb, JsonPath path, String argument) {
        if (path.isRoot() || path.head(1).lastName() == null) {
            throw new DendroException("The path must start with a member's name, as in metadata.gold");
        }
        return switch (verb) {
            case SET -> Edit.set(path, ValueInput.json(argument))::applyTo;
            case ADD -> Edit.add(path, ValueInput.number(argument).decimal())::applyTo;
            case APPEND -> new Appending(path, ValueInput.json(argument))::applyTo;
            case REMOVE -> new Removing(path, Filter.parse(argument))::applyTo;
            case SCRIPT -> new Scripting(path, argument)::applyTo;
        };
    }

    /** @throws DendroException if the argument doesn't suit the verb */
    public static BulkEdit of(Verb verb, JsonPath path, String argument) {
        return new BulkEdit(verb, path, argument, false, action(verb, path, argument));
    }

    /** A step of an action that Dendro's own code makes in one field. It is held to the field's version like any other. */
    static BulkEdit inField(JsonPath field, BiFunction<Change, Checker, Edited> action) {
        return new BulkEdit(Verb.SCRIPT, field, "", false, action);
    }

    boolean migrates() {
        return migrates;
    }

    /** Whether to migrate the field first where it is outdated, instead of refusing that save. */
    public BulkEdit withMigration(boolean migrate) {
        return new BulkEdit(verb, path, argument, migrate, action);
    }

    /** As in "Add to metadata.gold". */
    public String label() {
        return verb.phrase() + " " + path;
    }

    public Verb verb() {
        return verb;
    }

    /**
     * Does it to the value as it is stored, whatever its version. But for {@link Verb#SET}, it is done again if the save
     * changes before the push, so it lands on the latest values, exactly once.
     *
     * @throws DendroException if it can't be done to this save
     */
    public Edited applyTo(Change change, Checker checker) {
        Edited edited = act(change, checker);
        // On top of other edits, what it counts is enough to land it once.
        if (verb == Verb.SET || change.isDirty() || change.creates()) {
            return edited;
        }
        return BulkOperation.onStoredValue(this).attachedTo(edited);
    }

    JsonPath path() {
        return path;
    }

    BulkEdit at(JsonPath other) {
        return other.equals(path) ? this : new BulkEdit(verb, other, argument, migrates, action(verb, other, argument));
    }

    Edited act(Change change, Checker checker) {
        Edited edited = action.apply(change, checker);
        if (verb != Verb.APPEND && verb != Verb.REMOVE) {
            return edited;
        }
        Map<JsonPath, Json> arrays = (verb == Verb.APPEND ? path : path.parent())
                .matches(edited.change().save().value(JsonPath.ROOT));
        arrays.entrySet()
                .removeIf(array -> !(array.getValue() instanceof JsonArray)
                        || array.getValue().equals(array.getKey().get(change.lastParsed())));
        return edited.counting(arrays.keySet());
    }

    /** @throws Refused if its field is in no version that the edit can be meant for */
    void requireVersion(Report report, boolean forced) {
        FieldReport field = report.field(path.head(1).lastName());
        if (field == null || SchemaVersion.KEY.equalsIgnoreCase(path.lastName())) {
            return;
        }
        if (isOld(field) && !migrates) {
            throw new Refused(
                    Reason.OUTDATED_FIELD,
                    field.name() + " is outdated, so its values may have a different meaning in the latest version");
        }
        if (!forced && (field.verdict() == Verdict.NEWER || field.verdict() == Verdict.UNVERSIONED)) {
            throw new Refused(
                    Reason.UNKNOWN_VERSION,
                    field.name()
                            + (field.verdict() == Verdict.NEWER
                                    ? " has a newer version than dendro.json knows"
                                    : " has no schemaVersion")
                            + ", so Dendro can't tell what its values mean");
        }
    }

    /**
     * Does it after migrating its field if that is asked for and needed. If the edit then changes nothing,
     * neither does the migration.
     */
    Edited actOnLatest(Save save, Checker.Checked checked, Checker checker) {
        Change start = Change.of(save);
        FieldReport field = checked.report().field(path.head(1).lastName());
        if (!migrates || field == null || !isOld(field)) {
            return act(start, checker);
        }
        if (save.key().kind().isBytes()) {
            throw new DendroException("A SaveGame isn't migrated as part of an edit. Migrate it first");
        }
        checker.requireSeparable(save, field.name());
        JsonPath at = JsonPath.of(field.name());
        Json migrated = at.get(checked.afterSteps());
        Problem obstacle = checked.report().problems().stream()
                .filter(problem ->
                        (problem.kind() == ProblemKind.MIGRATION_FAILED || problem.kind() == ProblemKind.STALE_VERSION)
                                && problem.path().startsWith(at))
                .findFirst()
                .orElse(null);
        if (obstacle != null
                || migrated == null
                || checker.project().isInferred()
                || !Objects.equals(SchemaVersion.of(migrated), field.latest())) {
            throw new DendroException(field.name() + " can't be migrated: "
                    + (obstacle != null ? obstacle.cause() : "there are no steps that bring it to v" + field.latest()));
        }
        Change latest = start.withAfter(save.document().withRoot(at.replace(requireNonNull(save.root()), migrated)));
        Edited edited = act(latest, checker);
        return Write.same(edited.change().after(), latest.after()) ? new Edited(start, null, null) : edited;
    }

    JsonObject toJson() {
        return JsonObject.builder()
                .add("verb", verb.name())
                .add("path", path.toString())
                .add("argument", argument)
                .add("migrates", migrates)
                .build();
    }

    private static boolean isOld(FieldReport field) {
        Integer version = field.version();
        return version != null && version >= 0 && version < field.latest() && field.verdict() != Verdict.IGNORED;
    }
}

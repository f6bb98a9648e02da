package dendro.model.bulk;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.check.Checker;
import dendro.model.check.FieldReport;
import dendro.model.check.Verdict;
import dendro.model.edit.Edit;
import dendro.model.edit.Edited;
import dendro.model.edit.ValueInput;
import dendro.model.journal.Stored;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.query.Filter;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import dendro.model.save.Save;
import dendro.model.save.Write;
import dendro.model.schema.SchemaVersion;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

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

    private BulkEdit(Verb verb, JsonPath path, String argument, boolean migrates) {
        if (path.isRoot() || path.head(1).lastName() == null) {
            throw new DendroException("The path must start with a member's name, as in metadata.gold");
        }
        this.verb = verb;
        this.path = path;
        this.argument = argument;
        this.migrates = migrates;
        action = switch (verb) {
            case SET -> Edit.set(path, ValueInput.json(argument))::applyTo;
            case ADD -> Edit.add(path, ValueInput.number(argument).decimal())::applyTo;
            case APPEND -> new Appending(path, ValueInput.json(argument))::applyTo;
            case REMOVE -> new Removing(path, Filter.parse(argument))::applyTo;
            case SCRIPT -> new Scripting(path, argument)::applyTo;
        };
    }

    /** @throws DendroException if the argument doesn't suit the verb */
    public static BulkEdit of(Verb verb, JsonPath path, String argument) {
        return new BulkEdit(verb, path, argument, false);
    }

    /** Whether to migrate the field first where it is outdated, instead of refusing that save. */
    public BulkEdit withMigration(boolean migrate) {
        return new BulkEdit(verb, path, argument, migrate);
    }

    /** As in "Add to metadata.gold". */
    public String label() {
        return verb.phrase() + " " + path;
    }

    public Verb verb() {
        return verb;
    }

    /** Whether doing it twice is the same as doing it once. */
    @Internal
    public boolean isRepeatable() {
        return verb == Verb.SET || (verb == Verb.REMOVE && !(path.last() instanceof JsonPath.Index));
    }

    /**
     * Does it to the value as it is stored, whatever its version.
     *
     * @throws DendroException if it can't be done to this save
     */
    public Edited applyTo(Change change, Checker checker) {
        return action.apply(change, checker);
    }

    /** Why its field is in no version that the edit can be meant for; null if it is. */
    @Internal
    public @Nullable String objection(Save save, Checker checker, boolean forced) {
        FieldReport field = checker.check(save).field(path.head(1).lastName());
        if (field == null || SchemaVersion.KEY.equalsIgnoreCase(path.lastName())) {
            return null;
        } else if (isOld(field) && !migrates) {
            return field.name()
                    + " is outdated, and its values may mean something else. Migrate it first, or in the same write (--migrate)";
        }
        return !forced && (field.verdict() == Verdict.NEWER || field.verdict() == Verdict.UNVERSIONED)
                ? field.name() + " is " + field.verdict()
                        + ", so what its values mean is unknown. Mend it first, or force the push"
                : null;
    }

    /**
     * As {@link #applyTo}, after migrating its field if that is asked for and needed. If the edit then changes nothing,
     * neither does the migration.
     */
    @Internal
    public Edited applyToLatest(Save save, Checker checker) {
        Change start = Change.of(save);
        Checker.Checked checked = migrates ? checker.checked(save) : null;
        FieldReport field =
                checked == null ? null : checked.report().field(path.head(1).lastName());
        if (checked == null || field == null || !isOld(field)) {
            return applyTo(start, checker);
        }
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
        Edited edited = applyTo(latest, checker);
        return Write.same(edited.change().after(), latest.after()) ? new Edited(start, null, null) : edited;
    }

    @Internal
    public JsonObject toJson() {
        return JsonObject.builder()
                .add("verb", verb.name())
                .add("path", path.toString())
                .add("argument", argument)
                .add("migrates", migrates)
                .build();
    }

    @Internal
    public static BulkEdit read(JsonObject stored) {
        return new BulkEdit(
                Verb.valueOf(Stored.text(stored, "verb")),
                JsonPath.parse(Stored.text(stored, "path")),
                Stored.text(stored, "argument"),
                Stored.flag(stored, "migrates"));
    }

    private static boolean isOld(FieldReport field) {
        Integer version = field.version();
        return version != null && version >= 0 && version < field.latest() && field.verdict() != Verdict.IGNORED;
    }
}

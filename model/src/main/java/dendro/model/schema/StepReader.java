package dendro.model.schema;

import dendro.model.DendroException;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads one step of a field or of a struct. */
final class StepReader {
    private final Section step;
    private final StepForm form;

    private StepReader(Section step, StepForm form) {
        this.step = step;
        this.form = form;
    }

    /**
     * Null if the step has an error.
     *
     * @param scripts gives a script's source, or throws a {@link DendroException}
     */
    static @Nullable Step read(Section step, int index, int latest, UnaryOperator<String> scripts) {
        StepForm form = StepForm.of(step, StepForm.FIELD_STEPS);
        if (form == null) {
            return null;
        }
        int to = step.version("to", 1);
        if (to > latest) {
            step.warning(
                    "to",
                    "to is " + to + " but latest is " + latest
                            + ", so this step doesn't run yet; raise latest in the build that ships it");
        }
        Step.Action action = action(step, form, scripts);
        return action == null ? null : new Step(index, to, action);
    }

    /** Null if the step has an error. */
    static Step.@Nullable Action action(Section step, StepForm form, UnaryOperator<String> scripts) {
        StepReader reader = new StepReader(step, form);
        return form.kind().equals("script") ? reader.script(scripts) : reader.onPath();
    }

    private Step.@Nullable Action script(UnaryOperator<String> scripts) {
        String file = form.required(step, "file");
        try {
            return file == null ? null : new Step.Script(file, scripts.apply(file));
        } catch (DendroException e) {
            step.error(
                    "file",
                    e.getMessage() + "; create the script, or correct its path, which is relative to dendro.json");
            return null;
        }
    }

    private Step.@Nullable Action onPath() {
        JsonPath given = path("path");
        // A stand-in lets the other keys be checked too; the error already noted keeps the step from being used.
        JsonPath path = given != null ? given : JsonPath.of("?");
        return switch (form.kind()) {
            case "rename" -> rename(path);
            case "move" -> move(path);
            case "remove" -> new Step.Remove(path);
            case "set" -> set(path);
            case "replace" -> replace(path);
            case "toMap", "toArray" -> keyed(path);
            default -> convert(path);
        };
    }

    private @Nullable JsonPath path(String key) {
        JsonPath path = step.path(key, form.required(step, key));
        if (path != null && path.size() == 1 && SchemaVersion.KEY.equalsIgnoreCase(path.lastName())) {
            step.error(key, "Dendro sets schemaVersion itself, after the steps; remove this step");
        }
        return path;
    }

    private Step.@Nullable Action rename(JsonPath path) {
        String newName = form.required(step, "newName");
        if (path.lastName() == null) {
            step.error("path", "only a member can be renamed; end the path with its name");
        } else if (newName != null && newName.equals(path.lastName())) {
            step.error("newName", "this renames " + newName + " to itself; give the new name");
        }
        return newName == null ? null : new Step.Rename(path, newName);
    }

    private Step.@Nullable Action move(JsonPath path) {
        JsonPath newPath = path("newPath");
        if (newPath == null) {
            return null;
        }
        String field = form.choice(step, "toField");
        if (field != null) {
            if (path.hasWildcard() || newPath.hasWildcard() || path.lastName() == null || newPath.lastName() == null) {
                step.error(
                        "toField",
                        "only a single member can move to another field; end both paths with a name, and use no wildcard");
            }
            return new Step.MoveToField(
                    path, field, newPath, step.get("toVersion") == null ? null : step.version("toVersion", 0));
        }
        if (step.get("toVersion") != null) {
            step.error("toVersion", "only a move to another field has it; give \"toField\", or remove it");
        }
        Step.Move move = new Step.Move(path, newPath);
        if (path.equals(newPath)) {
            step.error("newPath", "this moves " + path + " to itself; give the new path");
        } else if (path.lastName() == null || newPath.lastName() == null) {
            step.error("newPath", "only a member can be moved; end both paths with a name");
        } else if (path.from(move.shared()).hasWildcard()
                || newPath.from(move.shared()).hasWildcard()) {
            step.error(
                    "newPath",
                    "a wildcard is allowed only in the prefix that both paths share; use a script for this move");
        }
        return move;
    }

    private Step.@Nullable Action set(JsonPath path) {
        Json value = step.get("value");
        boolean ifMissing = step.flag("ifMissing", false);
        if (value == null) {
            step.error("value", "give \"value\": " + form.meaning("value"));
        }
        return value == null ? null : new Step.Set(path, value, ifMissing);
    }

    private Step.@Nullable Action replace(JsonPath path) {
        if (step.get("values") instanceof JsonObject values && values.size() > 0) {
            return new Step.Replace(path, values, form.onRollback(step));
        }
        step.error("values", "give \"values\": " + form.meaning("values"));
        return null;
    }

    private Step.@Nullable Action convert(JsonPath path) {
        Scalar type = form.required(step, "type") == null ? null : scalar("type");
        Step.Rounding round = rounding();
        return type == null ? null : new Step.Convert(path, type, round, scalar("from"));
    }

    private Step.@Nullable Action keyed(JsonPath path) {
        String key = form.required(step, "key");
        if (key == null) {
            return null;
        }
        Step.Keying keying =
                new Step.Keying(key, step.string("value"), step.flag("keyInValue", false), scalar("keyType"));
        if (key.equalsIgnoreCase(keying.value())) {
            step.error(
                    "value", "the key and the value are the same member; name another member, or leave out \"value\"");
        }
        return form.kind().equals("toMap") ? new Step.ToMap(path, keying) : new Step.ToArray(path, keying);
    }

    private @Nullable Scalar scalar(String key) {
        String name = form.choice(step, key);
        return name == null ? null : Scalar.valueOf(name.toUpperCase(Locale.ROOT));
    }

    private Step.@Nullable Rounding rounding() {
        Json round = step.get("round");
        return switch (round == null ? "false" : round instanceof JsonString word ? word.value() : round.toString()) {
            case "false" -> null;
            case "true", "nearest" -> Step.Rounding.NEAREST;
            case "floor", "down" -> Step.Rounding.FLOOR;
            case "ceil", "up" -> Step.Rounding.CEIL;
            case "trunc" -> Step.Rounding.TRUNC;
            default -> {
                step.error("round", "write true, \"nearest\", \"floor\", \"ceil\" or \"trunc\"");
                yield null;
            }
        };
    }
}

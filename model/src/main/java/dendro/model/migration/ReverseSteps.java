package dendro.model.migration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.schema.Scalar;
import dendro.model.schema.Step;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The built-in steps, run backward. */
public final class ReverseSteps {
    private static final BuiltInSteps STEPS = new BuiltInSteps(JsonObject.EMPTY);

    private ReverseSteps() {}

    /** Whether a rollback can keep whatever play does to the values of a built-in step. */
    static boolean isReversible(Step.Action action) {
        return !(action instanceof Step.Set set && !set.ifMissing())
                && !(action instanceof Step.Replace replace && replace.onRollback() == null);
    }

    /** As {@link StepRunner#backward}. */
    static Json apply(Step.Action action, Json field, JsonObject example) {
        if (action instanceof Step.Rename rename) {
            return STEPS.apply(
                    new Step.Rename(
                            rename.newPath(), requireNonNull(rename.path().lastName())),
                    field);
        }
        if (action instanceof Step.Move move) {
            int shared = move.shared();
            return move.path()
                    .head(shared)
                    .transform(
                            field,
                            (at, parent) -> moveBack(
                                    parent,
                                    at,
                                    move.path().from(shared),
                                    move.newPath().from(shared)));
        }
        if (action instanceof Step.ToMap toMap) {
            return STEPS.apply(new Step.ToArray(toMap.path(), toMap.keying()), field);
        }
        if (action instanceof Step.ToArray toArray) {
            return STEPS.apply(new Step.ToMap(toArray.path(), toArray.keying()), field);
        }
        if (action instanceof Step.Replace replace && replace.onRollback() == Step.OnRollback.MAP_BACK) {
            return STEPS.apply(new Step.Replace(replace.path(), swapped(replace, example), null), field);
        }
        if (action instanceof Step.Convert convert) {
            Scalar from = convert.from() != null ? convert.from() : typeOf(firstValue(convert, example));
            return from == null
                    ? field
                    : STEPS.apply(new Step.Convert(convert.path(), from, Step.Rounding.NEAREST, null), field);
        }
        return field;
    }

    /** A value without one of its members, and without the objects around that member that are then empty. */
    public static Json takenOut(Json value, JsonPath member) {
        Json rest = BuiltInSteps.remove(value, member);
        JsonPath parent = member.parent();
        return parent.lastName() != null && JsonObject.EMPTY.equals(parent.get(rest)) ? takenOut(rest, parent) : rest;
    }

    /** A field with a member set, and with the objects on the way to that member made. */
    public static JsonObject putIn(JsonObject field, JsonPath member, Json value) {
        return (JsonObject)
                (member.get(field) != null
                        ? member.replace(field, value)
                        : BuiltInSteps.put(field, JsonPath.ROOT, member, value));
    }

    private static Json moveBack(Json parent, JsonPath at, JsonPath old, JsonPath now) {
        Json value = now.get(parent);
        if (value == null) {
            return parent;
        }
        // The struct that took the value's place can't stay beside it, and the older build has no use for its other
        // members.
        return now.startsWith(old)
                ? old.replace(parent, value)
                : BuiltInSteps.put(takenOut(parent, now), at, old, value);
    }

    /** Where several old values have one new value, the first counts. */
    private static JsonObject swapped(Step.Replace replace, JsonObject example) {
        JsonObject back = JsonObject.EMPTY;
        for (Map.Entry<String, Json> pair : replace.values().toMap().entrySet()) {
            Json now = pair.getValue();
            String key = now instanceof JsonString text ? text.value() : now.toString();
            // The step spells every old value as a string, so a stored value, or else the new one, shows its type.
            boolean isText = requireNonNullElse(firstValue(replace, example), now) instanceof JsonString;
            Json literal =
                    isText ? null : Document.read(pair.getKey().getBytes(UTF_8)).root();
            if (back.exactIndexOf(key) < 0) {
                back = back.inserting(back.size(), key, requireNonNullElse(literal, new JsonString(pair.getKey())));
            }
        }
        return back;
    }

    private static @Nullable Json firstValue(Step.Action action, JsonObject field) {
        return action.path().matches(field).values().stream()
                .filter(value -> value != JsonNull.NULL)
                .findFirst()
                .orElse(null);
    }

    private static @Nullable Scalar typeOf(@Nullable Json value) {
        if (value instanceof JsonString) {
            return Scalar.STRING;
        }
        if (value instanceof JsonBool) {
            return Scalar.BOOL;
        }
        return value instanceof JsonNumber ? Scalar.DOUBLE : null;
    }
}

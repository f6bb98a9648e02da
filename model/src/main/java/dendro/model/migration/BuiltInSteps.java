package dendro.model.migration;

import static java.util.Objects.requireNonNull;

import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.schema.Scalar;
import dendro.model.schema.Step;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.function.BinaryOperator;

/** Every kind of field step except {@code script}. A step whose path isn't there does nothing. */
final class BuiltInSteps {
    private final JsonObject stored;

    /** @param stored the field before any step. A name that an earlier step made is no sign that this one has run. */
    BuiltInSteps(JsonObject stored) {
        this.stored = stored;
    }

    Json apply(Step.Action action, Json field) {
        if (action instanceof Step.Rename rename) {
            return rename.path()
                    .parent()
                    .transform(
                            field,
                            (at, parent) -> parent instanceof JsonObject object
                                    ? rename(
                                            object,
                                            at,
                                            requireNonNull(rename.path().lastName()),
                                            rename.newName())
                                    : parent);
        }
        if (action instanceof Step.Move move) {
            int shared = move.shared();
            return move.path()
                    .head(shared)
                    .transform(
                            field,
                            (at, parent) -> move(
                                    parent,
                                    at,
                                    move.path().from(shared),
                                    move.newPath().from(shared)));
        }
        if (action instanceof Step.Remove || action instanceof Step.MoveToField) {
            return remove(field, action.path());
        }
        if (action instanceof Step.ToMap toMap) {
            return toMap.path().transform(field, (at, value) -> KeyedArrays.toMap(value, at, toMap.keying()));
        }
        if (action instanceof Step.ToArray toArray) {
            return toArray.path().transform(field, (at, value) -> KeyedArrays.toArray(value, at, toArray.keying()));
        }
        if (action instanceof Step.Set set) {
            return set(field, set);
        }
        if (action instanceof Step.Replace replace) {
            return replace.path().transform(field, (at, value) -> replace(value, replace.values()));
        }
        Step.Convert convert = (Step.Convert) action;
        return convert.path().transform(field, (at, value) -> convert(value, at, convert));
    }

    private Json rename(JsonObject object, JsonPath at, String oldName, String newName) {
        int old = object.loadedIndexOf(oldName);
        int taken = object.loadedIndexOf(newName);
        if (old < 0) {
            if (taken >= 0 && at.key(newName).get(stored) != null) {
                throw StepFailure.stale(
                        at.key(object.key(taken)), at.key(oldName).toString());
            }
            return object;
        }
        if (taken >= 0 && taken != old) {
            throw new StepFailure(at.key(object.key(old)), "both " + oldName + " and " + newName + " exist");
        }
        JsonObject renamed = object;
        for (int i = 0; i <= old; i++) {
            // A duplicate that the game never saw would otherwise surface under the old name.
            renamed = object.key(i).equalsIgnoreCase(oldName) ? renamed.renaming(i, newName) : renamed;
        }
        return renamed;
    }

    private Json move(Json parent, JsonPath at, JsonPath from, JsonPath to) {
        Json value = from.get(parent);
        if (value == null) {
            if (to.get(parent) != null && !from.startsWith(to) && at.resolve(to).get(stored) != null) {
                throw StepFailure.stale(at.resolve(to), at.resolve(from).toString());
            }
            return parent;
        }
        if (to.startsWith(from) && to.get(parent) != null) {
            throw StepFailure.stale(at.resolve(to), "bare " + at.resolve(from));
        }
        return put(remove(parent, from), at, to, value);
    }

    /** Makes the objects on the way that are missing. */
    static Json put(Json parent, JsonPath at, JsonPath to, Json value) {
        JsonPath first = to.head(1);
        JsonPath here = at.resolve(first);
        Json present = first.get(parent);
        if (to.size() == 1 && present != null) {
            throw new StepFailure(here, here + " already has a value");
        }
        Json child = to.size() == 1
                ? value
                : put(
                        present == null || present == JsonNull.NULL ? JsonObject.EMPTY : present,
                        here,
                        to.from(1),
                        value);
        String name = first.lastName();
        if (present == null && (name == null || !(parent instanceof JsonObject))) {
            throw new StepFailure(at, "there is no object to hold " + here);
        }
        return name != null && parent instanceof JsonObject object
                ? object.with(name, child)
                : first.replace(parent, child);
    }

    static Json remove(Json field, JsonPath path) {
        JsonPath.Segment last = path.last();
        return path.parent().transform(field, (at, parent) -> {
            if (last instanceof JsonPath.Wildcard) {
                return parent instanceof JsonArray
                        ? JsonArray.EMPTY
                        : parent instanceof JsonObject ? JsonObject.EMPTY : parent;
            }
            if (parent instanceof JsonArray array) {
                return last.indexIn(array) < 0 ? array : array.without(last.indexIn(array));
            }
            Json rest = parent;
            while (rest instanceof JsonObject object && last.indexIn(object) >= 0) {
                rest = object.without(last.indexIn(object));
            }
            return rest;
        });
    }

    private static Json set(Json field, Step.Set set) {
        String name = set.path().lastName();
        BinaryOperator<Json> choose =
                (old, value) -> old.sameValue(value) || (set.ifMissing() && old != JsonNull.NULL) ? old : value;
        if (name == null) {
            return set.path().transform(field, (at, old) -> choose.apply(old, set.value()));
        }
        return set.path()
                .parent()
                .transform(
                        field,
                        (at, parent) -> parent instanceof JsonObject object
                                ? object.with(
                                        name,
                                        choose.apply(
                                                Objects.requireNonNullElse(object.get(name), JsonNull.NULL),
                                                set.value()))
                                : parent);
    }

    private static Json replace(Json value, JsonObject values) {
        for (int i = 0; i < values.size(); i++) {
            String old = values.key(i);
            boolean matches = value instanceof JsonString string
                    ? string.value().equals(old)
                    : value instanceof JsonNumber
                            ? value.sameValue(JsonNumber.tryParse(old))
                            : (value instanceof JsonBool || value == JsonNull.NULL)
                                    && value.toString().equals(old);
            if (matches) {
                return values.value(i);
            }
        }
        return value;
    }

    static Json convert(Json value, JsonPath at, Step.Convert convert) {
        if (value == JsonNull.NULL) {
            return value;
        }
        Scalar type = convert.type();
        String text = value instanceof JsonString string ? string.value() : value.toString();
        JsonNumber number = text.equalsIgnoreCase("true")
                ? JsonNumber.of(1)
                : text.equalsIgnoreCase("false") ? JsonNumber.of(0) : JsonNumber.tryParse(text.strip());
        String misfit = value.brief() + " doesn't fit " + type.form();
        if (value.isContainer()) {
            throw new StepFailure(at, misfit);
        }
        if (!type.isNumber() && type != Scalar.BOOL) {
            if (!type.accepts(text)) {
                throw new StepFailure(at, misfit);
            }
            return new JsonString(text);
        }
        if (number == null) {
            throw new StepFailure(at, misfit);
        }
        if (type == Scalar.BOOL) {
            if (number.decimal().signum() != 0 && number.decimal().compareTo(BigDecimal.ONE) != 0) {
                throw new StepFailure(at, misfit + ": only 0 and 1 can be converted");
            }
            return JsonBool.of(number.decimal().signum() != 0);
        }
        Step.Rounding round = convert.round();
        if (type.isInteger() && round == null && !number.isWhole()) {
            throw new StepFailure(at, misfit + "; add \"round\" to the step");
        }
        BigDecimal result = type.isInteger() && round != null ? round.apply(number.decimal()) : number.decimal();
        if (!type.holds(result)) {
            throw new StepFailure(at, misfit + " (" + type.range() + ")");
        }
        return type.isInteger() ? JsonNumber.of(result) : number;
    }
}

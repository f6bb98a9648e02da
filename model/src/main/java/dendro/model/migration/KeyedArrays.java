package dendro.model.migration;

import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.schema.Scalar;
import dendro.model.schema.Step;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Turns an array into a map by a key member, and back. A value that has the new form already stays as it is. */
final class KeyedArrays {
    private KeyedArrays() {}

    static Json toMap(Json value, JsonPath at, Step.Keying keying) {
        if (!(value instanceof JsonArray array)) {
            return value;
        }
        JsonObject.Builder map = JsonObject.builder();
        // The game's maps of strings and names ignore letter case.
        Set<String> keys = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (int i = 0; i < array.size(); i++) {
            JsonPath here = at.index(i);
            Json key = JsonPath.of(keying.key()).get(array.get(i));
            if (key == null || key == JsonNull.NULL || key.isContainer()) {
                throw new StepFailure(here, here + " has no " + keying.key() + " that can be a map's key");
            }
            String text = key instanceof JsonString string ? string.value() : key.toString();
            if (!keys.add(text)) {
                throw new StepFailure(
                        here,
                        "two elements of " + at + " have the " + keying.key() + " " + key.brief()
                                + ", and a map can keep only one");
            }
            map.add(text, entry((JsonObject) array.get(i), here, keying));
        }
        return map.build();
    }

    private static Json entry(JsonObject element, JsonPath at, Step.Keying keying) {
        JsonObject rest = (JsonObject) BuiltInSteps.remove(element, JsonPath.of(keying.key()));
        String member = keying.value();
        if (member == null) {
            return keying.keyInValue() ? element : rest;
        }
        Json value = rest.loaded(member);
        if (value == null || value == JsonNull.NULL) {
            throw new StepFailure(
                    at, at + " has no " + member + "; add a set step with \"ifMissing\" before this step");
        }
        if (BuiltInSteps.remove(rest, JsonPath.of(member)) instanceof JsonObject left && left.size() > 0) {
            throw new StepFailure(
                    at,
                    at.key(left.key(0)) + " would be lost; add a remove step before this step, or leave out \"value\"");
        }
        return value;
    }

    static Json toArray(Json value, JsonPath at, Step.Keying keying) {
        if (!(value instanceof JsonObject map)) {
            return value;
        }
        List<Json> elements = new ArrayList<>();
        BitSet shadowed = map.shadowed();
        for (int i = shadowed.nextClearBit(0); i < map.size(); i = shadowed.nextClearBit(i + 1)) {
            elements.add(element(map.key(i), map.value(i), at.key(map.key(i)), keying));
        }
        return JsonArray.of(elements);
    }

    private static Json element(String text, Json value, JsonPath at, Step.Keying keying) {
        Scalar type = keying.keyType();
        Json key = type == null
                ? new JsonString(text)
                : BuiltInSteps.convert(new JsonString(text), at, new Step.Convert(at, type, null, null));
        String member = keying.value();
        if (member != null) {
            return JsonObject.builder()
                    .add(keying.key(), key)
                    .add(member, value)
                    .build();
        }
        if (!(value instanceof JsonObject object)) {
            throw new StepFailure(at, at + " is not an object; give \"value\", the member that is to hold it");
        }
        Json own = object.loaded(keying.key());
        if (own == null) {
            return object.inserting(0, keying.key(), key);
        }
        if (!text.equalsIgnoreCase(own instanceof JsonString string ? string.value() : own.toString())) {
            throw new StepFailure(
                    at, at + " has the " + keying.key() + " " + own.brief() + ", which differs from its key");
        }
        return object;
    }
}

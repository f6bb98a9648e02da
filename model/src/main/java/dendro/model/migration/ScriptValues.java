package dendro.model.migration;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.schema.Member;
import dendro.model.schema.Scalar;
import dendro.model.schema.StructType;
import dendro.model.schema.Type;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Carries a field into a script and back. What the script doesn't change comes back as the very same JSON.
 *
 * <p>Values travel as JSON, in which an integer beyond 2^53 is {@code {"big": "digits"}}. On the way in, an object is
 * {@code {"object": id, "members": {...}, "nested": [keys]}}, where {@code nested} names the members that have such a
 * form themselves, and an array is the same with {@code "array"}. On the way back, they are {@code {"object": id,
 * "parts": [key, value, ...], "defaults": [...], "whole": true}} and {@code {"array": id, "parts": [...]}}. Unless it is
 * {@code whole}, an object lists only the members that may have changed. The id leads back to the stored value, wherever
 * the script has put it. One that the script made has the id -1.
 */
final class ScriptValues {
    private static final BigDecimal EXACT_LIMIT = BigDecimal.valueOf(1L << 53);

    private final List<Sent> sent = new ArrayList<>();

    /** The int64 values that are stored as strings. A script gets them as numbers, or adding would join them. */
    private final IdentityHashMap<Json, JsonNumber> numbersAsText = new IdentityHashMap<>();

    private record Sent(Json container, Type type) {}

    String toScript(Json value, Type type) {
        StringBuilder text = new StringBuilder();
        write(value, type, text);
        return text.toString();
    }

    /** What a missing member of an object reads as; null if it has no default. */
    @Nullable
    String defaultOf(int id, String key) {
        Member member = member(sent.get(id).type, key);
        return member == null || member.defaultValue() == JsonNull.NULL
                ? null
                : toScript(initial(member), member.type());
    }

    /** A struct starts empty, so that assigning one of its members fills in no others. */
    private static Json initial(Member member) {
        return member.type() instanceof StructType && member.initial() == null
                ? JsonObject.EMPTY
                : member.defaultValue();
    }

    private static @Nullable Member member(Type type, String key) {
        return type.child(new JsonPath.Name(key, 0));
    }

    /** Returns whether the value became a form, and not a plain JSON value. */
    private boolean write(Json value, Type type, StringBuilder out) {
        if (value instanceof JsonObject object) {
            writeObject(object, type, out);
            return true;
        }
        if (value instanceof JsonArray array) {
            writeArray(array, type, out);
            return true;
        }
        JsonNumber number = type == Scalar.INT64 || value instanceof JsonNumber ? JsonNumber.in(value) : null;
        if (value instanceof JsonString && number != null && number.isPlainInteger()) {
            numbersAsText.put(value, number);
        } else if (!(value instanceof JsonNumber) || number == null) {
            out.append(value);
            return false;
        }
        boolean big = isBig(number);
        out.append(big ? "{\"big\":\"" + number.decimal().toBigInteger() + "\"}" : plain(number));
        return big;
    }

    private void writeObject(JsonObject object, Type type, StringBuilder out) {
        begin("object", object, type, out).append('{');
        StringJoiner nested = new StringJoiner(",", "},\"nested\":[", "]}");
        BitSet shadowed = object.shadowed();
        String comma = "";
        for (int i = shadowed.nextClearBit(0); i < object.size(); i = shadowed.nextClearBit(i + 1)) {
            Member member = member(type, object.key(i));
            String key = new JsonString(object.key(i)).toString();
            out.append(comma).append(key).append(':');
            if (write(object.value(i), member == null ? Scalar.ANY : member.type(), out)) {
                nested.add(key);
            }
            comma = ",";
        }
        out.append(nested);
    }

    private void writeArray(JsonArray array, Type type, StringBuilder out) {
        begin("array", array, type, out).append('[');
        StringJoiner nested = new StringJoiner(",", "],\"nested\":[", "]}");
        Type element = type instanceof Type.Sequence sequence ? sequence.element() : Scalar.ANY;
        for (int i = 0; i < array.size(); i++) {
            if (write(array.get(i), element, out.append(i == 0 ? "" : ","))) {
                nested.add(Integer.toString(i));
            }
        }
        out.append(nested);
    }

    private static String plain(JsonNumber number) {
        return Double.isFinite(number.doubleValue()) ? Double.toString(number.doubleValue()) : number.text();
    }

    private StringBuilder begin(String kind, Json container, Type type, StringBuilder out) {
        out.append("{\"").append(kind).append("\":").append(sent.size());
        sent.add(new Sent(container, type));
        return out.append(type instanceof StructType ? ",\"struct\":true" : "").append(",\"members\":");
    }

    private static boolean isBig(JsonNumber number) {
        return Math.abs(number.doubleValue()) >= 0x1p53
                && number.isPlainInteger()
                && number.decimal().abs().compareTo(EXACT_LIMIT) > 0;
    }

    /** @param was what stood in this place before, whose spelling is kept if it still means the same */
    Json fromScript(Json node, @Nullable Json was, JsonPath path) {
        if (node instanceof JsonObject form && form.get("parts") instanceof JsonArray parts) {
            int id = (int) ((JsonNumber) form.value(0)).doubleValue();
            Sent origin = id >= 0 ? sent.get(id) : new Sent(requireNonNullElse(was, JsonNull.NULL), Scalar.ANY);
            return form.get("defaults") instanceof JsonArray defaults
                    ? object(parts, defaults, form.get("whole") == JsonBool.TRUE, origin, path)
                    : array(parts, origin.container instanceof JsonArray old ? old : JsonArray.EMPTY, path);
        }
        Json value = scalar(node, path);
        if (numbersAsText.containsKey(was) && value instanceof JsonNumber number) {
            return new JsonString(number.text());
        }
        return was != null && stands(was, value, node) ? was : value;
    }

    private static Json scalar(Json node, JsonPath path) {
        if (!(node instanceof JsonObject form)) {
            return node;
        }
        String digits = form.string("big");
        if (digits == null) {
            throw new StepFailure(
                    path, "the script left " + form.string("bad") + " in " + path + ", which a save can't hold");
        }
        return requireNonNull(JsonNumber.tryParse(digits));
    }

    private static boolean stands(Json was, Json value, Json node) {
        if (was instanceof JsonNumber old && value instanceof JsonNumber now) {
            return (isBig(old) || node instanceof JsonObject)
                    ? old.sameValue(now)
                    : old.doubleValue() == now.doubleValue();
        }
        return was.equals(value);
    }

    private Json array(JsonArray parts, JsonArray was, JsonPath path) {
        Map<Double, Json> spellings = new HashMap<>();
        for (Json element : was) {
            if (element instanceof JsonNumber number) {
                spellings.putIfAbsent(number.doubleValue(), number);
            }
        }
        List<Json> elements = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            Json node = parts.get(i);
            Json old = i < was.size() ? was.get(i) : null;
            if (node instanceof JsonNumber number
                    && !numbersAsText.containsKey(old)
                    && (old == null || !stands(old, node, node))) {
                old = spellings.get(number.doubleValue());
            }
            elements.add(fromScript(node, old, path.index(i)));
        }
        return JsonArray.of(elements);
    }

    /** @param defaults those that the script read. One is written only if the script changed something inside it. */
    private Json object(JsonArray parts, JsonArray defaults, boolean whole, Sent origin, JsonPath path) {
        JsonObject was = origin.container instanceof JsonObject old ? old : JsonObject.EMPTY;
        Map<String, Json> left = pairs(parts);
        pairs(defaults).forEach((key, node) -> {
            Json initial = initial(requireNonNull(member(origin.type, key)));
            if (!fromScript(node, initial, path.key(key)).equals(initial)) {
                left.put(key, node);
            }
        });
        JsonObject.Builder result = JsonObject.builder();
        BitSet shadowed = was.shadowed();
        for (int i = 0; i < was.size(); i++) {
            String key = was.key(i);
            if (shadowed.get(i)) {
                if (!whole || left.containsKey(was.key(was.loadedIndexOf(key)))) {
                    result.add(key, was.value(i));
                }
            } else if (left.containsKey(key)) {
                result.add(key, fromScript(left.remove(key), was.value(i), path.key(key)));
            } else if (!whole) {
                result.add(key, was.value(i));
            }
        }
        left.forEach((key, node) -> result.add(key, fromScript(node, null, path.key(key))));
        return result.build();
    }

    private static Map<String, Json> pairs(JsonArray parts) {
        Map<String, Json> pairs = new LinkedHashMap<>();
        for (int i = 0; i < parts.size(); i += 2) {
            pairs.put(((JsonString) parts.get(i)).value(), parts.get(i + 1));
        }
        return pairs;
    }
}

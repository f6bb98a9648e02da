package dendro.model.migration;

import static java.util.Objects.requireNonNull;

import dendro.model.json.Document;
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
import dendro.model.schema.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.NativeArray;
import org.mozilla.javascript.NativeObject;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;

/** Carries a field into a script and back. What the script doesn't change comes back as the very same JSON. */
final class ScriptValues {
    private static final int MAX_DEPTH = 250;
    private static final int MOST_VALUES = 5_000_000;
    private static final BigDecimal EXACT_LIMIT = BigDecimal.valueOf(1L << 53);

    private final Context context;
    private final Scriptable scope;
    private final Scriptable objectPrototype;
    private final IdentityHashMap<NativeArray, JsonArray> arrays = new IdentityHashMap<>();
    /** The int64 values that are stored as strings. A script gets them as numbers, or adding would join them. */
    private final IdentityHashMap<Json, JsonNumber> numbersAsText = new IdentityHashMap<>();

    private int written;

    ScriptValues(Context context, Scriptable scope) {
        this.context = context;
        this.scope = scope;
        this.objectPrototype = ScriptableObject.getObjectPrototype(scope);
    }

    @Nullable
    Object toScript(Json value, Type type, boolean readOnly) {
        if (value instanceof JsonObject object) {
            return object(object, type, readOnly);
        }
        if (value instanceof JsonArray array) {
            Type element = type instanceof Type.Sequence sequence ? sequence.element() : Scalar.ANY;
            NativeArray live = (NativeArray) context.newArray(
                    scope,
                    array.elements().stream()
                            .map(each -> toScript(each, element, readOnly))
                            .toArray());
            arrays.put(live, array);
            if (readOnly) {
                live.sealObject();
            }
            return live;
        }
        JsonNumber spelled =
                type == Scalar.INT64 && value instanceof JsonString text ? JsonNumber.tryParse(text.value()) : null;
        if (spelled != null && spelled.isPlainInteger()) {
            numbersAsText.put(value, spelled);
            return primitive(spelled);
        }
        return primitive(value);
    }

    private ScriptObject object(JsonObject object, Type type, boolean readOnly) {
        ScriptObject live = new ScriptObject(this, object, type);
        live.setPrototype(objectPrototype);
        live.setParentScope(scope);
        BitSet shadowed = object.shadowed();
        for (int i = shadowed.nextClearBit(0); i < object.size(); i = shadowed.nextClearBit(i + 1)) {
            String key = object.key(i);
            Member member = type.child(new JsonPath.Name(key, 0));
            Object child = toScript(object.value(i), member == null ? Scalar.ANY : member.type(), readOnly);
            int index = index(key);
            if (index >= 0) {
                live.put(index, live, child);
            } else {
                live.put(key, live, child);
            }
        }
        if (readOnly) {
            live.lock();
            live.sealObject();
        }
        return live;
    }

    private static @Nullable Object primitive(Json value) {
        if (value instanceof JsonNumber number) {
            double approximate = number.doubleValue();
            boolean big = Math.abs(approximate) >= 0x1p53
                    && number.isPlainInteger()
                    && number.decimal().abs().compareTo(EXACT_LIMIT) > 0;
            return big ? number.decimal().toBigInteger() : (Object) approximate;
        }
        return value instanceof JsonString string
                ? string.value()
                : value instanceof JsonBool bool ? bool.value() : null;
    }

    /** @param was what stood in this place before, whose spelling is kept if it still means the same */
    Json toJson(@Nullable Object value, @Nullable Json was, JsonPath path) {
        if (path.size() > MAX_DEPTH) {
            throw new StepFailure(
                    path.head(1), "the script made a value that contains itself, or is nested too deeply");
        }
        if (++written > MOST_VALUES) {
            throw new StepFailure(JsonPath.ROOT, "the script made more than " + MOST_VALUES + " values");
        }
        if (value instanceof NativeArray array) {
            return array(array, arrays.getOrDefault(array, was instanceof JsonArray old ? old : JsonArray.EMPTY), path);
        }
        if (value instanceof NativeObject object) {
            return members(
                    object,
                    value instanceof ScriptObject own
                            ? own.stored()
                            : was instanceof JsonObject old ? old : JsonObject.EMPTY,
                    path);
        }
        if (numbersAsText.containsKey(was) && value instanceof Number) {
            return new JsonString(scalar(value, path).toString());
        }
        return was != null && stands(was, value) ? was : scalar(value, path);
    }

    private static boolean stands(Json json, @Nullable Object value) {
        return !json.isContainer() && Objects.equals(primitive(json), plain(value));
    }

    private static @Nullable Object plain(@Nullable Object value) {
        if (value instanceof Number number && !(value instanceof BigInteger)) {
            return number.doubleValue();
        }
        return value instanceof CharSequence text && text.length() <= Document.MAX_BYTES / 16 ? text.toString() : value;
    }

    private static Json scalar(@Nullable Object value, JsonPath path) {
        Object plain = plain(value);
        if (plain == null) {
            return JsonNull.NULL;
        }
        if (plain instanceof Boolean bool) {
            return JsonBool.of(bool);
        }
        if (plain instanceof String text) {
            return new JsonString(text);
        }
        if (plain instanceof BigInteger big) {
            return requireNonNull(JsonNumber.tryParse(big.toString()));
        }
        if (plain instanceof Double number && Double.isFinite(number)) {
            return JsonNumber.shortest(number);
        }
        String what = plain instanceof Scriptable object
                ? "a " + object.getClassName()
                : plain instanceof CharSequence
                        ? "an enormous string"
                        : plain == Scriptable.NOT_FOUND ? "undefined" : Context.toString(plain);
        throw new StepFailure(path, "the script left " + what + " in " + path + ", which a save can't hold");
    }

    private Json array(NativeArray array, JsonArray was, JsonPath path) {
        if (array.getLength() > Math.max(was.size(), ScriptLimits.LONGEST)) {
            throw new StepFailure(
                    path, "the script made " + path + " longer than the limit of " + ScriptLimits.LONGEST);
        }
        Map<@Nullable Object, Json> spellings = new HashMap<>();
        was.elements().stream()
                .filter(JsonNumber.class::isInstance)
                .forEach(number -> spellings.putIfAbsent(primitive(number), number));
        List<Json> elements = new ArrayList<>();
        for (int i = 0; i < array.getLength(); i++) {
            Object element = array.get(i, array);
            Json inPlace = i < was.size() ? was.get(i) : null;
            boolean moved = element instanceof Number
                    && !numbersAsText.containsKey(inPlace)
                    && (inPlace == null || !stands(inPlace, element));
            elements.add(toJson(element, moved ? spellings.get(plain(element)) : inPlace, path.index(i)));
        }
        return JsonArray.of(elements);
    }

    private Json members(NativeObject object, JsonObject was, JsonPath path) {
        Map<String, @Nullable Object> left = new LinkedHashMap<>();
        for (Object id : object.getIds()) {
            String key = id.toString();
            left.put(
                    key,
                    id instanceof Integer index
                            ? object.get(index, object)
                            : object instanceof ScriptObject own ? own.own(key) : object.get(key, object));
        }
        if (object instanceof ScriptObject own) {
            own.defaults().forEach((key, read) -> {
                if (!toJson(read.live(), read.json(), path.key(key)).equals(read.json())) {
                    left.put(key, read.live());
                }
            });
        }
        JsonObject.Builder result = JsonObject.builder();
        BitSet shadowed = was.shadowed();
        for (int i = 0; i < was.size(); i++) {
            String key = was.key(i);
            if (shadowed.get(i)) {
                if (left.containsKey(was.key(was.loadedIndexOf(key)))) {
                    result.add(key, was.value(i));
                }
            } else if (left.containsKey(key)) {
                result.add(key, toJson(left.remove(key), was.value(i), path.key(key)));
            }
        }
        left.forEach((key, value) -> result.add(key, toJson(value, null, path.key(key))));
        return result.build();
    }

    /** JavaScript keeps a key such as "12" as an index. */
    private static int index(String key) {
        long index = ScriptRuntime.indexFromString(key);
        return index >= 0 && index <= Integer.MAX_VALUE ? (int) index : -1;
    }
}

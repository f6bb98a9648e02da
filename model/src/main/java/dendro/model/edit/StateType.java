package dendro.model.edit;

import dendro.model.DendroException;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.schema.Scalar;
import dendro.model.schema.Texts;
import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A type of the project file, with the Java type that {@link TypedState} reads and writes it as.
 *
 * @param <T> the Java type
 */
public final class StateType<T> {
    public static final StateType<Boolean> BOOL =
            new StateType<>("bool", json -> json instanceof JsonBool bool ? bool.value() : null, JsonBool::of);
    public static final StateType<Integer> BYTE = whole(Scalar.BYTE, BigDecimal::intValue);
    public static final StateType<Integer> INT32 = whole(Scalar.INT32, BigDecimal::intValue);

    /** Beyond 2^53 it is written as a string, which Unreal loads exactly. */
    public static final StateType<Long> INT64 = whole(Scalar.INT64, BigDecimal::longValue);

    public static final StateType<Float> FLOAT = new StateType<>(
            "float",
            json -> json instanceof JsonNumber number && Scalar.FLOAT.holds(number.decimal())
                    ? (float) number.doubleValue()
                    : null,
            value -> JsonNumber.shortestFloat((float) finite(value)));
    public static final StateType<Double> DOUBLE = new StateType<>(
            "double",
            json -> json instanceof JsonNumber number && Scalar.DOUBLE.holds(number.decimal())
                    ? number.doubleValue()
                    : null,
            value -> JsonNumber.shortest(finite(value)));
    public static final StateType<String> STRING = string(Scalar.STRING);
    public static final StateType<String> NAME = string(Scalar.NAME);
    public static final StateType<String> TEXT = string(Scalar.TEXT);
    public static final StateType<String> GUID = string(Scalar.GUID);
    public static final StateType<String> SOFTPATH = string(Scalar.SOFTPATH);

    /** A sync item's id, or empty. */
    public static final StateType<String> REF = string(Scalar.REF);

    /** Written to the second, in Unreal's dotted form. */
    public static final StateType<Instant> DATETIME = new StateType<>(
            "datetime",
            json -> json instanceof JsonString text ? Dates.parse(text.value()) : null,
            time -> new JsonString(Dates.dotted(time)));

    public static final StateType<byte[]> BYTES = new StateType<>(
            "bytes",
            StateType::bytes,
            bytes -> new JsonString(Base64.getEncoder().encodeToString(bytes)));
    public static final StateType<Vector> VECTOR = new StateType<>("vector", Vector::of, Vector::toJson);
    public static final StateType<Rotator> ROTATOR = new StateType<>("rotator", Rotator::of, Rotator::toJson);
    public static final StateType<Transform> TRANSFORM = new StateType<>("transform", Transform::of, Transform::toJson);
    public static final StateType<String> TAG = new StateType<>(
            "tag",
            json -> json instanceof JsonObject object && object.size() == 1 ? object.string("tagName") : null,
            StateType::tag);
    public static final StateType<List<String>> TAGS = new StateType<>(
            "tags",
            json -> json instanceof JsonObject object && object.loaded("gameplayTags") instanceof JsonArray
                    ? Texts.tags(json)
                    : null,
            names -> JsonObject.EMPTY.with(
                    "gameplayTags",
                    JsonArray.of(names.stream().map(StateType::tag).toList())));

    private final String name;
    private final Reader<T> reader;
    private final Function<T, Json> writer;

    private interface Reader<T> {
        @Nullable
        T read(Json json);
    }

    private StateType(String name, Reader<T> reader, Function<T, Json> writer) {
        this.name = name;
        this.reader = reader;
        this.writer = writer;
    }

    /** A value of the enum that the project file has under this name. */
    public static StateType<String> enumeration(String name) {
        return new StateType<>(name, STRING.reader, JsonString::new);
    }

    /** Null if the JSON doesn't have this type's form. */
    @Nullable
    T read(Json json) {
        return reader.read(json);
    }

    Json write(T value) {
        return writer.apply(value);
    }

    /** Its name in the project file. */
    @Override
    public String toString() {
        return name;
    }

    static double finite(double value) {
        if (!Double.isFinite(value)) {
            throw new DendroException(value + " can't be stored: the game could not read the save again");
        }
        return value;
    }

    private static <N extends Number> StateType<N> whole(Scalar type, Function<BigDecimal, N> narrow) {
        return new StateType<>(
                type.toString(),
                json -> {
                    JsonNumber number = json instanceof JsonNumber given
                            ? given
                            : type == Scalar.INT64 && json instanceof JsonString text
                                    ? JsonNumber.tryParse(text.value())
                                    : null;
                    boolean spelled = number != null && (json instanceof JsonNumber || isLossy(number.decimal()));
                    return number != null && spelled && number.isWhole() && type.holds(number.decimal())
                            ? narrow.apply(number.decimal())
                            : null;
                },
                value -> {
                    BigDecimal exact = BigDecimal.valueOf(value.longValue());
                    if (!type.holds(exact)) {
                        throw new DendroException(
                                value + " doesn't fit " + type.form() + ": the range is " + type.range());
                    }
                    return isLossy(exact) ? new JsonString(value.toString()) : JsonNumber.of(value.longValue());
                });
    }

    private static boolean isLossy(BigDecimal value) {
        return value.abs().compareTo(BigDecimal.valueOf(1L << 53)) > 0;
    }

    private static StateType<String> string(Scalar type) {
        return new StateType<>(
                type.toString(),
                json -> json instanceof JsonString text && type.accepts(text.value()) ? text.value() : null,
                value -> {
                    if (!type.accepts(value)) {
                        throw new DendroException(new JsonString(value).brief() + " is not " + type.form());
                    }
                    return new JsonString(value);
                });
    }

    private static byte @Nullable [] bytes(Json json) {
        if (json instanceof JsonArray array) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            array.forEach(element -> {
                Integer octet = BYTE.read(element);
                if (octet != null) {
                    bytes.write(octet);
                }
            });
            return bytes.size() == array.size() ? bytes.toByteArray() : null;
        }
        return json instanceof JsonString text && Scalar.BYTES.accepts(text.value())
                ? Base64.getDecoder().decode(text.value().replace("=", ""))
                : null;
    }

    private static Json tag(String name) {
        return JsonObject.EMPTY.with("tagName", new JsonString(name));
    }
}

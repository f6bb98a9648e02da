package dendro.model.binary;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Decodes tagged properties into a tree. A struct is an object under its stored names, a map an array of {@code key} and
 * {@code value}, a byte array Base64, and a text its source string. A value counts only if it uses exactly the bytes that
 * its tag declares. Otherwise it is null, and the values after it are still read. For one thread.
 */
public final class TagReader {
    private static final int DEEPEST = 64;

    /** Old tags make it try several readings, and each value takes memory. Both need an end. */
    private static final int MOST_VALUES = 2_000_000;

    private static final List<String> UNNAMED_STRUCTS = List.of(
            "",
            "Guid",
            "Vector",
            "Vector2D",
            "DateTime",
            "Color",
            "IntVector",
            "Quat",
            "SoftObjectPath",
            "GameplayTagContainer");

    private final Versions versions;
    private final References references;
    private final NativeStructs natives;
    private int depth;
    private int values;

    public TagReader(Versions versions, References references) {
        this.versions = versions;
        this.references = references;
        natives = new NativeStructs(versions, references);
    }

    /** The properties of an object, which unlike a struct starts with a control byte. */
    public JsonObject object(Cursor in) {
        in.skip(versions.hasControlByte() && (in.u8() & 0x02) != 0 ? 1 : 0);
        return properties(in);
    }

    /** @throws DendroException if there are too many values */
    public JsonObject properties(Cursor in) {
        JsonObject.Builder members = JsonObject.builder();
        for (Tag tag = Tag.read(in, versions, references); tag != null; tag = Tag.read(in, versions, references)) {
            spend();
            members.add(
                    tag.index() == 0 ? tag.name() : tag.name() + "#" + tag.index(), valueOf(tag, in.take(tag.size())));
        }
        return members.build();
    }

    private Json valueOf(Tag tag, Cursor in) {
        if (tag.type().is("BoolProperty") && tag.size() == 0) {
            return JsonBool.of(tag.truth());
        }
        if (tag.type().is("ByteProperty")) {
            return exactly(
                    in, rest -> tag.size() == 1 ? JsonNumber.of(rest.u8()) : new JsonString(references.name(rest)));
        }
        return exactly(
                in,
                rest -> tag.type().is("StructProperty") && !tag.mayBeNative()
                        ? nested(rest, () -> properties(rest))
                        : value(tag.type(), rest));
    }

    /** JSON's null unless the reading takes all the bytes. */
    private static Json exactly(Cursor in, Function<Cursor, Json> reading) {
        Cursor rest = in.copy();
        try {
            Json value = reading.apply(rest);
            return rest.remaining() == 0 ? value : JsonNull.NULL;
        } catch (Malformed notThisWay) {
            return JsonNull.NULL;
        }
    }

    private Json value(PropertyType type, Cursor in) {
        spend();
        return switch (type.name()) {
            case "BoolProperty" -> JsonBool.of(in.u8() != 0);
            case "ByteProperty" ->
                type.arguments().isEmpty() ? JsonNumber.of(in.u8()) : new JsonString(references.name(in));
            case "Int8Property" -> JsonNumber.of(in.i8());
            case "Int16Property" -> JsonNumber.of(in.i16());
            case "UInt16Property" -> JsonNumber.of(Short.toUnsignedInt(in.i16()));
            case "IntProperty" -> JsonNumber.of(in.i32());
            case "UInt32Property" -> JsonNumber.of(Integer.toUnsignedLong(in.i32()));
            case "Int64Property" -> JsonNumber.of(in.i64());
            case "UInt64Property" -> JsonNumber.of(new BigDecimal(Long.toUnsignedString(in.i64())));
            case "FloatProperty" -> NativeStructs.number(in.f32());
            case "DoubleProperty" -> NativeStructs.number(in.f64());
            case "StrProperty" -> new JsonString(in.string());
            case "NameProperty", "EnumProperty" -> new JsonString(references.name(in));
            case "ObjectProperty", "ClassProperty", "WeakObjectProperty", "InterfaceProperty" ->
                new JsonString(references.object(in));
            case "SoftObjectProperty", "SoftClassProperty" -> new JsonString(references.softPath(in));
            case "TextProperty" -> new JsonString(text(in));
            case "StructProperty" -> nested(in, () -> struct(type.argument(0).name(), in));
            case "ArrayProperty" -> nested(in, () -> array(type.argument(0), in));
            case "SetProperty", "MapProperty" -> nested(in, () -> setOrMap(type, in));
            default -> throw in.malformed("Dendro doesn't read a " + type.name());
        };
    }

    private Json struct(String name, Cursor in) {
        Json bare = natives.read(name, in);
        return bare != null ? bare : properties(in);
    }

    private Json array(PropertyType element, Cursor in) {
        int count = in.count();
        if (element.is("ByteProperty")) {
            return count == in.remaining()
                    ? new JsonString(Base64.getEncoder().encodeToString(in.bytes(count)))
                    : repeated(count, () -> value(PropertyType.of("EnumProperty"), in));
        }
        Tag inner = element.is("StructProperty") && !versions.hasFullTypeNames()
                ? Tag.read(in, versions, references)
                : null;
        return repeated(count, () -> value(inner != null ? inner.type() : element, in));
    }

    /** It holds what differs from its default. What it removes from that default is left out. */
    private Json setOrMap(PropertyType type, Cursor in) {
        boolean isMap = type.is("MapProperty");
        for (PropertyType key : readings(type.argument(0))) {
            for (PropertyType element : isMap ? readings(type.argument(1)) : List.of(key)) {
                Json entries = exactly(in, rest -> {
                    repeated(Math.max(0, rest.i32()), () -> value(key, rest));
                    return repeated(
                            rest.count(),
                            () -> isMap
                                    ? JsonObject.builder()
                                            .add("key", value(key, rest))
                                            .add("value", value(element, rest))
                                            .build()
                                    : value(key, rest));
                });
                if (entries != JsonNull.NULL) {
                    in.skip(in.remaining());
                    return entries;
                }
            }
        }
        throw in.malformed("no reading fits this " + type.name());
    }

    /** What an element may be, since an old tag names neither its struct nor its enum. */
    private List<PropertyType> readings(PropertyType element) {
        if (versions.hasFullTypeNames()) {
            return List.of(element);
        }
        if (element.is("StructProperty")) {
            return UNNAMED_STRUCTS.stream()
                    .map(struct -> PropertyType.of("StructProperty", struct))
                    .toList();
        }
        return element.is("ByteProperty") ? List.of(element, PropertyType.of("EnumProperty")) : List.of(element);
    }

    /** A text in a string table gives its key. One that is formatted from others isn't read. */
    private String text(Cursor in) {
        in.skip(Integer.BYTES);
        int history = in.i8();
        switch (history) {
            case -1 -> {
                return in.remaining() > 0 && in.bool32() ? in.string() : "";
            }
            case 0 -> {
                in.string();
                in.string();
            }
            case 11 -> references.name(in);
            default -> throw in.malformed("Dendro doesn't read a text of the kind " + history);
        }
        return in.string();
    }

    private static Json repeated(int count, Supplier<Json> next) {
        List<Json> elements = new ArrayList<>();
        while (elements.size() < count) {
            elements.add(next.get());
        }
        return JsonArray.of(elements);
    }

    private Json nested(Cursor in, Supplier<Json> reading) {
        if (depth == DEEPEST) {
            throw in.malformed("values are nested more than " + DEEPEST + " levels deep");
        }
        depth++;
        try {
            return reading.get();
        } finally {
            depth--;
        }
    }

    private void spend() {
        if (++values > MOST_VALUES) {
            throw new DendroException("it has more than " + Words.number(MOST_VALUES) + " values");
        }
    }
}

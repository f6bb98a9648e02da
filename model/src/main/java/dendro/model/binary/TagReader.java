package dendro.model.binary;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Decodes tagged properties. A value counts only if it uses exactly the bytes that its tag declares. Otherwise it stays
 * undecoded, and the values after it are still read. For one thread.
 */
final class TagReader {
    static final PropertyType TAGGED = PropertyType.of("StructProperty", "");

    private static final int DEEPEST = 64;
    private static final PropertyType BYTE = PropertyType.of("ByteProperty");
    private static final PropertyType NAMED_BYTE = PropertyType.of("ByteProperty", PropertyType.UNNAMED_ENUM);
    private static final List<PropertyType> UNNAMED_STRUCTS = Stream.of(
                    "",
                    "Guid",
                    "Vector",
                    "Vector2D",
                    "DateTime",
                    "Color",
                    "IntVector",
                    "Quat",
                    "SoftObjectPath",
                    "GameplayTagContainer")
            .map(name -> PropertyType.of("StructProperty", name))
            .toList();

    private final Versions versions;
    private final NameEncoding references;
    private final ScalarValues scalars;
    private final long mostValues;
    private final Map<String, String> shownNames = new HashMap<>();
    private int depth;
    private long values;

    /** @param mostValues old tags make it try several readings, and that needs an end */
    TagReader(Versions versions, NameEncoding references, long mostValues) {
        this.versions = versions;
        this.references = references;
        this.mostValues = mostValues;
        scalars = new ScalarValues(versions, references);
    }

    /** An object, unlike a struct, starts with a control byte. */
    void skipControlByte(ByteCursor in) {
        in.skip(versions.hasControlByte() && (in.u8() & 0x02) != 0 ? 1 : 0);
    }

    /** @throws DendroException if there are too many values */
    ValueNode properties(PropertyType type, ByteCursor in) {
        int start = in.position();
        List<ValueNode> properties = new ArrayList<>();
        JsonObject.Builder members = JsonObject.builder();
        Set<String> shortened = new HashSet<>();
        for (Tag tag = Tag.read(in, versions, references); tag != null; tag = Tag.read(in, versions, references)) {
            spend(1);
            if (tag.size() < 0 || tag.size() > in.remaining()) {
                throw new MalformedBytes(
                        new JsonString(tag.name()).brief() + " has the size " + tag.size() + " at byte " + tag.sizeAt()
                                + ", but only " + Words.count(in.remaining(), "byte") + " can follow");
            }
            ValueNode value = valueOf(tag, in.take(tag.size()));
            String shown = shownNames.computeIfAbsent(tag.name(), TreeNames::withoutSuffix);
            boolean isTaken = shown.length() < tag.name().length() && !shortened.add(TreeNames.key(shown, tag.index()));
            String key = TreeNames.key(isTaken ? tag.name() : shown, tag.index());
            members.add(key, value.value());
            Json removed = value.removed();
            if (removed != null) {
                members.add(key + TreeNames.REMOVED, removed);
            }
            properties.add(new ValueNode(
                    value.type(),
                    ValueNode.Form.PROPERTY,
                    value.value(),
                    tag.start(),
                    in.position(),
                    List.of(value),
                    new ValueNode.Property(key, tag)));
        }
        return new ValueNode(type, ValueNode.Form.TAGGED, members.build(), start, in.position(), properties);
    }

    private ValueNode valueOf(Tag tag, ByteCursor in) {
        PropertyType type = tag.type();
        if (type.is("BoolProperty") && tag.size() == 0) {
            return new ValueNode(
                    type, ValueNode.Form.SCALAR, JsonBool.of(tag.truth()), in.position(), in.position(), List.of());
        }
        List<Function<ByteCursor, ValueNode>> readings = new ArrayList<>(2);
        if (type.is("ByteProperty")) {
            readings.add(rest -> value(tag.size() == 1 ? BYTE : type.isEnum() ? type : NAMED_BYTE, rest));
        } else if (!type.is("StructProperty") || (tag.mayBeNative() && !NativeStructs.isTagged(type))) {
            readings.add(rest -> value(type, rest));
        }
        if (type.is("StructProperty")) {
            readings.add(rest -> nested(rest, () -> properties(type, rest)));
        }
        try {
            return firstThatFits(in, readings);
        } catch (MalformedBytes e) {
            int start = in.position();
            int count = type.is("ArrayProperty") && in.remaining() >= Integer.BYTES
                    ? in.copy().i32()
                    : 0;
            boolean impossible = count < 0 || count > in.remaining();
            Json hex = JsonObject.EMPTY.with(TreeNames.UNDECODED, TreeNames.hex(in.bytes(tag.size())));
            spend(tag.size() / 16);
            return new ValueNode(
                    type,
                    ValueNode.Form.UNDECODED,
                    hex,
                    start,
                    in.position(),
                    List.of(),
                    new ValueNode.Failure(String.valueOf(e.getMessage()), impossible));
        }
    }

    /** The first reading that takes all the bytes. If none does, it throws the first one's failure. */
    private static ValueNode firstThatFits(ByteCursor in, List<Function<ByteCursor, ValueNode>> readings) {
        MalformedBytes first = null;
        for (Function<ByteCursor, ValueNode> reading : readings) {
            ByteCursor rest = in.copy();
            try {
                ValueNode node = reading.apply(rest);
                if (rest.remaining() > 0) {
                    throw rest.malformed("the value ends " + Words.count(rest.remaining(), "byte") + " too early");
                }
                in.skip(in.remaining());
                return node;
            } catch (MalformedBytes notThisWay) {
                first = first == null ? notThisWay : first;
            }
        }
        throw requireNonNull(first);
    }

    private ValueNode value(PropertyType type, ByteCursor in) {
        spend(1);
        int start = in.position();
        PropertyType written = NativeStructs.encoding(type);
        List<NativeStructs.Member> members = NativeStructs.members(written, versions.hasLargeWorlds());
        if (!members.isEmpty()) {
            return bare(type, members, in);
        }
        return switch (written.name()) {
            case "StructProperty" -> nested(in, () -> properties(type, in));
            case "ArrayProperty" -> nested(in, () -> array(type, written.argument(0), in));
            case "SetProperty", "MapProperty" -> nested(in, () -> hashed(type, in));
            case "OptionalProperty" -> {
                List<ValueNode> set = in.bool32() ? List.of(value(type.argument(0), in)) : List.of();
                yield new ValueNode(
                        type,
                        ValueNode.Form.OPTIONAL,
                        set.isEmpty() ? JsonNull.NULL : set.get(0).value(),
                        start,
                        in.position(),
                        set);
            }
            default ->
                new ValueNode(type, ValueNode.Form.SCALAR, scalars.read(written, in), start, in.position(), List.of());
        };
    }

    private ValueNode bare(PropertyType type, List<NativeStructs.Member> members, ByteCursor in) {
        int start = in.position();
        List<ValueNode> children = new ArrayList<>(members.size());
        JsonObject.Builder object = JsonObject.builder();
        for (NativeStructs.Member member : members) {
            ValueNode child = value(member.type(), in);
            children.add(child);
            object.add(member.name(), child.value());
        }
        return new ValueNode(type, ValueNode.Form.BARE, object.build(), start, in.position(), children);
    }

    private ValueNode array(PropertyType type, PropertyType element, ByteCursor in) {
        int start = in.position();
        int count = in.count();
        if (element.equals(BYTE) && count == in.remaining()) {
            return bytes(type, start, in);
        }
        if (versions.hasFullTypeNames() || !(element.equals(BYTE) || element.is("StructProperty"))) {
            return elements(type, element, count, start, in, new ValueNode.Elements(null, in.position(), false));
        }
        if (element.is("StructProperty") && versions.hasInnerTags()) {
            Tag inner = Tag.read(in, versions, references);
            if (inner == null || inner.size() != in.remaining()) {
                throw in.malformed("an array's size differs from that of its elements");
            }
            return elements(
                    PropertyType.holding(type.name(), inner.type()),
                    inner.type(),
                    count,
                    start,
                    in,
                    new ValueNode.Elements(inner, in.position(), false));
        }
        ValueNode.Elements guess = new ValueNode.Elements(null, in.position(), !element.equals(BYTE) && count > 0);
        List<Function<ByteCursor, ValueNode>> readings = new ArrayList<>();
        for (PropertyType each : element.equals(BYTE) ? List.of(NAMED_BYTE) : UNNAMED_STRUCTS) {
            readings.add(rest -> elements(PropertyType.holding(type.name(), each), each, count, start, rest, guess));
        }
        return firstThatFits(in, readings);
    }

    private ValueNode elements(
            PropertyType type, PropertyType element, int count, int start, ByteCursor in, ValueNode.Elements detail) {
        int width = ScalarValues.width(element);
        if (width > 0) {
            return numbers(type, element, count, start, in, detail);
        }
        List<ValueNode> children = repeated(count, () -> value(element, in));
        return new ValueNode(type, ValueNode.Form.ARRAY, valuesOf(children), start, in.position(), children, detail);
    }

    /** There may be millions, so each one's node is made only when it is asked for. */
    private ValueNode numbers(
            PropertyType type, PropertyType element, int count, int start, ByteCursor in, ValueNode.Elements detail) {
        int width = ScalarValues.width(element);
        if ((long) count * width > in.remaining()) {
            throw new MalformedBytes("the count " + count + " is impossible, at byte " + start);
        }
        spend(count);
        JsonArray array = JsonArray.of(repeated(count, () -> scalars.read(element, in)));
        List<ValueNode> children = new AbstractList<>() {
            @Override
            public ValueNode get(int index) {
                int at = detail.first() + index * width;
                return new ValueNode(element, ValueNode.Form.SCALAR, array.get(index), at, at + width, List.of());
            }

            @Override
            public int size() {
                return count;
            }
        };
        return new ValueNode(type, ValueNode.Form.ARRAY, array, start, in.position(), children, detail);
    }

    /** Games often keep an object's properties in a byte array. Any other bytes show as Base64. */
    private ValueNode bytes(PropertyType type, int start, ByteCursor in) {
        for (int skipped = versions.hasControlByte() ? 1 : 0; skipped >= 0; skipped--) {
            ByteCursor rest = in.copy();
            try {
                byte[] before = rest.bytes(skipped);
                ValueNode body = properties(TAGGED, rest);
                byte[] after = rest.bytes(rest.remaining());
                JsonObject value = (JsonObject) body.value();
                if (!Arrays.equals(before, versions.usualObjectStart())) {
                    value = value.inserting(0, TreeNames.BEFORE, TreeNames.hex(before));
                }
                if (!Arrays.equals(after, new byte[Integer.BYTES])) {
                    value = value.with(TreeNames.AFTER, TreeNames.hex(after));
                }
                in.skip(in.remaining());
                return new ValueNode(type, ValueNode.Form.EMBEDDED, value, start, in.position(), List.of(body));
            } catch (MalformedBytes noProperties) {
                // They are plain bytes, then, unless the other reading fits.
            }
        }
        spend(in.remaining() / 16);
        Json text = new JsonString(Base64.getEncoder().encodeToString(in.bytes(in.remaining())));
        return new ValueNode(type, ValueNode.Form.SCALAR, text, start, in.position(), List.of());
    }

    private ValueNode hashed(PropertyType type, ByteCursor in) {
        List<List<PropertyType>> options = new ArrayList<>();
        for (PropertyType key : candidates(type.argument(0))) {
            if (type.is("SetProperty")) {
                options.add(List.of(key));
            } else {
                candidates(type.argument(1)).forEach(element -> options.add(List.of(key, element)));
            }
        }
        return firstThatFits(
                in,
                options.stream()
                        .<Function<ByteCursor, ValueNode>>map(option ->
                                rest -> entries(new PropertyType(type.name(), option), options.size() > 1, rest))
                        .toList());
    }

    private ValueNode entries(PropertyType type, boolean guessed, ByteCursor in) {
        int start = in.position();
        PropertyType key = type.argument(0);
        boolean removesAll = in.copy().i32() == -1;
        in.skip(removesAll ? Integer.BYTES : 0);
        List<ValueNode> gone = repeated(removesAll ? 0 : in.count(), () -> value(key, in));
        Json removed = removesAll ? new JsonString("all") : gone.isEmpty() ? null : valuesOf(gone);
        int countAt = in.position();
        boolean isMap = type.is("MapProperty");
        List<NativeStructs.Member> entry = isMap ? entry(type) : List.of();
        List<ValueNode> children = repeated(in.count(), () -> isMap ? bare(TAGGED, entry, in) : value(key, in));
        Json value = isMap && NativeStructs.isPlainKey(key) ? byKey(children) : valuesOf(children);
        return new ValueNode(
                type,
                ValueNode.Form.HASHED,
                value,
                start,
                in.position(),
                children,
                new ValueNode.Entries(removed, countAt, guessed && children.size() + gone.size() > 0));
    }

    static List<NativeStructs.Member> entry(PropertyType map) {
        return List.of(
                new NativeStructs.Member("key", map.argument(0)), new NativeStructs.Member("value", map.argument(1)));
    }

    static String keyText(Json key) {
        return key instanceof JsonString text ? text.value() : key.toString();
    }

    private static Json byKey(List<ValueNode> entries) {
        JsonObject.Builder map = JsonObject.builder();
        entries.forEach(entry ->
                map.add(keyText(entry.child().value()), entry.children().get(1).value()));
        return map.build();
    }

    /** What an element may be, since an old tag names neither its struct nor its enum. */
    private List<PropertyType> candidates(PropertyType element) {
        if (versions.hasFullTypeNames()) {
            return List.of(element);
        }
        if (element.is("StructProperty")) {
            return UNNAMED_STRUCTS;
        }
        return element.equals(BYTE) ? List.of(BYTE, NAMED_BYTE) : List.of(element);
    }

    private static JsonArray valuesOf(List<ValueNode> nodes) {
        return JsonArray.of(nodes.stream().map(ValueNode::value).toList());
    }

    private static <T> List<T> repeated(int count, Supplier<T> next) {
        List<T> elements = new ArrayList<>();
        while (elements.size() < count) {
            elements.add(next.get());
        }
        return elements;
    }

    private ValueNode nested(ByteCursor in, Supplier<ValueNode> reading) {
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

    private void spend(int work) {
        values += work;
        if (values > mostValues) {
            throw new DendroException("it has more than " + Words.number(mostValues) + " values");
        }
    }
}

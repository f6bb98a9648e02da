package dendro.model.binary;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.json.Difference;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A GVAS file as a document: {@code class}, {@code engine}, the properties under {@code data}, and as {@code trailer}
 * the hex of whatever the class wrote after them. It is immutable.
 */
public final class SaveGame implements Document.Codec {
    public static final String DATA = "data";
    public static final String CLASS = "class";

    private static final int MOST_UNDECODED_KEPT = 20;

    private final ByteOutput bytes;
    private final SaveGameHeader header;
    private final JsonObject root;
    private final PropertyLayout layout;
    private final List<Undecoded> undecoded = new ArrayList<>();
    private final @Nullable SaveGame origin;

    /**
     * @param reason with the offset
     * @param damaged whether Dendro knows every type in it, so that the bytes must be at fault
     */
    public record Undecoded(JsonPath path, PropertyType type, String reason, boolean damaged) {}

    private record Reading(SaveGameHeader header, ValueNode data, JsonObject root) {}

    private SaveGame(ByteOutput bytes, Reading reading, JsonObject root, @Nullable SaveGame origin) {
        this.bytes = bytes;
        this.header = reading.header;
        this.root = root;
        this.layout = PropertyLayout.of(reading.data);
        this.origin = origin;
        findUndecoded(reading.data, new ArrayDeque<>());
    }

    /** Null unless the document is a GVAS file that could be read. */
    public static @Nullable SaveGame of(@Nullable Document document) {
        return document != null && document.codec() instanceof SaveGame game ? game : null;
    }

    static boolean startsLikeOne(byte[] bytes) {
        return bytes.length >= Integer.BYTES && new ByteCursor(bytes, 0).i32() == SaveGameHeader.MAGIC;
    }

    /** @throws DendroException with the offset, if the properties can't be told apart */
    static Document read(byte[] bytes) {
        Reading reading = reading(bytes);
        return new SaveGame(ByteOutput.of(bytes), reading, reading.root, null).document();
    }

    public String classPath() {
        return header.classPath();
    }

    public JsonObject data() {
        return (JsonObject) requireNonNull(root.get(DATA));
    }

    /** The types that the file has under {@code data}. */
    public PropertyLayout layout() {
        return layout;
    }

    /** The first few values that couldn't be decoded. */
    public List<Undecoded> undecoded() {
        return undecoded;
    }

    /** The properties that have another type in one SaveGame than in another, each as the old and the new type's name. */
    public static List<Difference> retyped(@Nullable Document before, @Nullable Document after) {
        SaveGame earlier = of(before);
        SaveGame later = of(after);
        if (earlier == null || later == null) {
            return List.of();
        }
        return later.layout.retypedSince(earlier.layout).entrySet().stream()
                .map(each -> new Difference(
                        JsonPath.of(DATA).resolve(each.getKey()).key("$type"),
                        new JsonString(requireNonNull(earlier.layout.at(each.getKey()))
                                .type()
                                .toString()),
                        new JsonString(each.getValue().type().toString())))
                .toList();
    }

    /** Whether each property that both have has the same type. */
    public boolean hasTypesOf(SaveGame other) {
        return layout.retypedSince(other.layout).isEmpty();
    }

    public boolean hasLargeWorlds() {
        return header.versions().hasLargeWorlds();
    }

    /** Whether it is from an engine that is newer than those that Dendro was tried on. */
    public boolean isFromNewerEngine() {
        return header.versions().ue5() > Versions.UE5_7;
    }

    @Override
    public byte[] bytes() {
        return bytes.toBytes();
    }

    @Override
    public Document withRoot(Json changed, @Nullable Document was, @Nullable Document wanted) {
        SaveGame earlier = of(was);
        SaveGame later = of(wanted);
        TypeHints hints =
                TypeHints.NONE.or(later == null ? null : later.layout).or(earlier == null ? null : earlier.layout);
        if (earlier != null && later != null) {
            for (Map.Entry<JsonPath, PropertyLayout> each :
                    later.layout.retypedSince(earlier.layout).entrySet()) {
                hints = hints.retyping(each.getKey(), each.getValue().type());
            }
        }
        return withRoot(changed, hints);
    }

    /**
     * The result has the tree that its bytes hold: a float is rounded, and a name is spelled as the file spells it.
     *
     * @throws DendroException naming the first value that can't be written
     */
    public Document withRoot(Json changed, TypeHints given) {
        SaveGame first = origin == null ? this : origin;
        if (given.retyped().isEmpty() && changed.equals(root)) {
            return document();
        }
        if (given.retyped().isEmpty() && changed.equals(first.root) && hasTypesOf(first)) {
            return first.document();
        }
        if (!(changed instanceof JsonObject wanted)
                || !(wanted.get(DATA) instanceof JsonObject data)
                || !(wanted.get(CLASS) instanceof JsonString type)
                || !wanted.without(DATA)
                        .without(CLASS)
                        .sameValue(root.without(DATA).without(CLASS))) {
            throw new DendroException("Only the values inside data can be changed in a SaveGame");
        }
        TypeHints hints = TypeHints.NONE.or(layout).or(first.layout);
        for (Function<JsonPath, @Nullable PropertyLayout> source : given.sources()) {
            hints = hints.or(source);
        }
        ByteOutput out = encode(type.value(), data, new TypeHints(hints.sources(), given.retyped()));
        Reading reading = reading(out.toBytes());
        return new SaveGame(
                        out.sharing(bytes), reading, (JsonObject) shared(reading.root, wanted, JsonPath.ROOT), first)
                .document();
    }

    private Document document() {
        return Document.coded(this, root, null);
    }

    private ByteOutput encode(String classPath, JsonObject data, TypeHints hints) {
        byte[] source = bytes();
        ValueNode old = reading(source).data;
        ByteOutput out = new ByteOutput(source);
        out.copy(0, header.classAt());
        if (classPath.equals(header.classPath())) {
            out.copy(header.classAt(), header.classEnd());
        } else {
            out.string(classPath);
        }
        out.copy(header.classEnd(), old.start());
        boolean withGuids =
                layout.members().stream().anyMatch(member -> !member.guid().isEmpty());
        new TagWriter(header.versions(), header.references(), hints, withGuids)
                .properties(data, old, JsonPath.ROOT, out);
        out.copy(old.end(), source.length);
        return out;
    }

    private static Reading reading(byte[] bytes) {
        ByteCursor in = new ByteCursor(bytes, 0);
        try {
            SaveGameHeader header = SaveGameHeader.read(in);
            TagReader reader = new TagReader(header.versions(), header.references(), 1_000_000 + 2L * bytes.length);
            reader.skipControlByte(in);
            ValueNode data = reader.properties(TagReader.TAGGED, in);
            JsonObject.Builder root = JsonObject.builder()
                    .add(CLASS, header.classPath())
                    .add("engine", header.engine())
                    .add(DATA, data.value());
            byte[] trailer = in.bytes(in.remaining());
            if (trailer.length > 0 && !Arrays.equals(trailer, new byte[Integer.BYTES])) {
                root.add("trailer", TreeNames.hex(trailer));
            }
            return new Reading(header, data, root.build());
        } catch (MalformedBytes e) {
            throw new DendroException(String.valueOf(e.getMessage()), e);
        }
    }

    /** The tree that was read back, made of the parts that were asked for where they are equal, which saves memory. */
    private static Json shared(Json read, @Nullable Json wanted, JsonPath path) {
        if (wanted == null || read.equals(wanted)) {
            return wanted == null ? read : wanted;
        }
        if (TreeNames.isUndecoded(read)) {
            throw new DendroException(path + " can't be changed in this way: Dendro could not read the result back");
        }
        if (read instanceof JsonObject object && wanted instanceof JsonObject others) {
            JsonObject.Builder members = JsonObject.builder();
            for (int i = 0; i < object.size(); i++) {
                members.add(
                        object.key(i),
                        shared(
                                object.value(i),
                                others.size() == object.size() ? others.value(i) : others.get(object.key(i)),
                                path.key(object.key(i))));
            }
            return members.build();
        }
        if (read instanceof JsonArray array && wanted instanceof JsonArray others && others.size() == array.size()) {
            return JsonArray.of(IntStream.range(0, array.size())
                    .mapToObj(i -> shared(array.get(i), others.get(i), path.index(i)))
                    .toList());
        }
        return read;
    }

    private void findUndecoded(ValueNode node, Deque<JsonPath.Segment> path) {
        if (node.detail() instanceof ValueNode.Failure failure && undecoded.size() < MOST_UNDECODED_KEPT) {
            undecoded.add(new Undecoded(
                    JsonPath.of(DATA).resolve(new JsonPath(List.copyOf(path))),
                    node.type(),
                    failure.reason(),
                    failure.damaged() || isPlain(node.type())));
        }
        boolean wraps = node.form() == ValueNode.Form.PROPERTY
                || node.form() == ValueNode.Form.EMBEDDED
                || node.form() == ValueNode.Form.OPTIONAL;
        for (int i = 0; i < node.children().size() && node.value().isContainer(); i++) {
            ValueNode child = node.children().get(i);
            if (wraps) {
                findUndecoded(child, path);
            } else if (child.value().isContainer()) {
                String key = child.detail() instanceof ValueNode.Property property
                        ? property.key()
                        : node.value() instanceof JsonObject object ? object.key(i) : null;
                path.addLast(key == null ? new JsonPath.Index(i) : new JsonPath.Name(key, 0));
                findUndecoded(
                        node.form() == ValueNode.Form.HASHED && key != null
                                ? child.children().get(1)
                                : child,
                        path);
                path.removeLast();
            }
        }
    }

    private static boolean isPlain(PropertyType type) {
        return type.isContainer()
                ? !type.arguments().isEmpty() && type.arguments().stream().allMatch(SaveGame::isPlain)
                : ScalarValues.width(type) > 0 || type.isEnum() || type.is("StrProperty") || type.is("NameProperty");
    }
}

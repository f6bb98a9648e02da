package dendro.model.binary;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.Spelling;
import dendro.model.json.Difference;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Encodes a tree against the values that it came from. Whatever is unchanged keeps its bytes. For one thread. */
final class TagWriter {
    private static final JsonPath DATA = JsonPath.of("data");

    private final Versions versions;
    private final ScalarValues scalars;
    private final TypeHints hints;
    private final boolean withGuids;

    /** @param withGuids whether a new variable's tag gets its GUID, which only files from the editor have */
    TagWriter(Versions versions, NameEncoding references, TypeHints hints, boolean withGuids) {
        this.versions = versions;
        this.scalars = new ScalarValues(versions, references);
        this.hints = hints;
        this.withGuids = withGuids;
    }

    /** @throws DendroException naming the first value that can't be written */
    void properties(JsonObject now, @Nullable ValueNode old, JsonPath path, ByteOutput out) {
        Map<String, Deque<ValueNode>> before = new LinkedHashMap<>();
        for (ValueNode property : old == null ? List.<ValueNode>of() : old.children()) {
            before.computeIfAbsent(property.property().key(), key -> new ArrayDeque<>(1))
                    .add(property);
        }
        for (int i = 0; i < now.size(); i++) {
            String key = now.key(i);
            if (key.endsWith(TreeNames.REMOVED) || TreeNames.isKept(key)) {
                continue;
            }
            Json value = now.value(i);
            ValueNode same = before.containsKey(key) ? before.get(key).poll() : null;
            ValueNode renamed = same != null
                    ? null
                    : before.values().stream()
                            .flatMap(Deque::stream)
                            .filter(other -> other.value().equals(value)
                                    && now.exactIndexOf(other.property().key()) < 0)
                            .findFirst()
                            .orElse(null);
            String listed = renamed != null && now.get(key + TreeNames.REMOVED) == null
                    ? renamed.property().key()
                    : key;
            property(
                    value,
                    value.isContainer() ? now.get(listed + TreeNames.REMOVED) : null,
                    same,
                    renamed,
                    path.key(key),
                    out);
        }
        out.string(Tag.END);
    }

    private void property(
            Json value,
            @Nullable Json removed,
            @Nullable ValueNode old,
            @Nullable ValueNode renamed,
            JsonPath path,
            ByteOutput out) {
        if (old != null
                && isUnchanged(old, value, path)
                && Objects.equals(removed, old.child().removed())) {
            out.copy(old.start(), old.end());
            return;
        }
        DendroException first = null;
        for (TagChoice choice : TagChoice.all(path, old, renamed, hints, withGuids)) {
            try {
                out.append(tagged(choice, value, removed, path, out.part()));
                return;
            } catch (DendroException doesNotFit) {
                first = first == null ? doesNotFit : first;
            }
        }
        throw first != null ? first : unknown(path);
    }

    private ByteOutput tagged(TagChoice choice, Json value, @Nullable Json removed, JsonPath path, ByteOutput out) {
        ValueNode old = choice.old() == null ? null : choice.old().child();
        PropertyType type = choice.type();
        ByteOutput body = out.part();
        boolean inTag = type.is("BoolProperty") && !TreeNames.isUndecoded(value);
        if (type.is("SetProperty") || type.is("MapProperty")) {
            fitting(type, value, path, () -> hashed(type, value, removed, old, path, body));
        } else if (type.is("ArrayProperty") && value instanceof JsonArray array && !type.isBytes()) {
            array(type.argument(0), choice.tag().name(), array, old, path, body);
        } else {
            value(type, value, old, path, inTag ? out.part() : body);
        }
        boolean truth = inTag && ScalarValues.truth(value);
        if (choice.keepsTag()) {
            choice.tag().copy(out, versions, requireNonNull(old).start(), body.size(), truth);
        } else {
            choice.tag().write(out, versions, body.size(), truth);
        }
        out.append(body);
        return out;
    }

    private void value(PropertyType type, Json value, @Nullable ValueNode old, JsonPath path, ByteOutput out) {
        if (old != null && old.end() > old.start() && isUnchanged(old, value, path)) {
            out.copy(old.start(), old.end());
        } else {
            fitting(type, value, path, () -> changed(type, value, old, path, out));
        }
    }

    private void changed(PropertyType type, Json value, @Nullable ValueNode old, JsonPath path, ByteOutput out) {
        PropertyType written = NativeStructs.encoding(type);
        List<NativeStructs.Member> members = NativeStructs.members(written, versions.hasLargeWorlds());
        if (value instanceof JsonObject object && object.get(TreeNames.UNDECODED) != null) {
            out.bytes(hex(object.get(TreeNames.UNDECODED), new byte[0]));
        } else if (as(old, ValueNode.Form.TAGGED) != null || NativeStructs.isTagged(type)) {
            properties(object(value), as(old, ValueNode.Form.TAGGED), path, out);
        } else if (!members.isEmpty()) {
            bare(members, object(value), as(old, ValueNode.Form.BARE), path, out);
        } else if (written.isBytes()) {
            bytes(value, as(old, ValueNode.Form.EMBEDDED), path, out);
        } else if (written.is("ArrayProperty")) {
            array(written.argument(0), "", elements(value), old, path, out);
        } else if (written.is("OptionalProperty")) {
            out.i32(value == JsonNull.NULL ? 0 : 1);
            if (value != JsonNull.NULL) {
                value(
                        written.argument(0),
                        value,
                        old == null || old.children().isEmpty() ? null : old.child(),
                        path,
                        out);
            }
        } else {
            Json stored = type.isEnum()
                    ? EnumNames.stored(type, value, old == null ? null : old.value(), hints.at(path))
                    : value;
            scalars.write(
                    written,
                    stored,
                    as(old, ValueNode.Form.SCALAR) == null
                            ? -1
                            : requireNonNull(old).start(),
                    out);
        }
    }

    private void bare(
            List<NativeStructs.Member> members,
            JsonObject value,
            @Nullable ValueNode old,
            JsonPath path,
            ByteOutput out) {
        if (value.size() != members.size() || members.stream().anyMatch(member -> value.get(member.name()) == null)) {
            throw new UnfitValue("exactly the members "
                    + members.stream().map(NativeStructs.Member::name).collect(Collectors.joining(", ")));
        }
        for (int i = 0; i < members.size(); i++) {
            NativeStructs.Member member = members.get(i);
            value(
                    member.type(),
                    requireNonNull(value.get(member.name())),
                    old == null ? null : old.children().get(i),
                    path.key(member.name()),
                    out);
        }
    }

    private void bytes(Json value, @Nullable ValueNode old, JsonPath path, ByteOutput out) {
        ByteOutput body = out.part();
        if (value instanceof JsonObject object) {
            body.bytes(hex(object.get(TreeNames.BEFORE), versions.usualObjectStart()));
            properties(object, old == null ? null : old.child(), path, body);
            body.bytes(hex(object.get(TreeNames.AFTER), new byte[Integer.BYTES]));
        } else {
            try {
                body.bytes(Base64.getDecoder().decode(value instanceof JsonString text ? text.value() : "?"));
            } catch (IllegalArgumentException notBase64) {
                throw new UnfitValue("a string in Base64");
            }
        }
        out.i32(body.size());
        out.append(body);
    }

    /** @param name the property's, for the tag that an old array of structs has inside */
    private void array(
            PropertyType element,
            String name,
            JsonArray now,
            @Nullable ValueNode given,
            JsonPath path,
            ByteOutput out) {
        ValueNode old = as(given, ValueNode.Form.ARRAY);
        ByteOutput body = out.part();
        children(now, old, (index, was) -> value(element, now.get(index), was, path.index(index), body));
        out.i32(now.size());
        if (old != null
                && old.detail() instanceof ValueNode.Elements elements
                && elements.inner() != null
                && elements.inner().name().equals(name)) {
            elements.inner().copy(out, versions, elements.first(), body.size(), false);
        } else if (element.is("StructProperty") && versions.hasInnerTags()) {
            Tag.fresh(name, element, 0, "").write(out, versions, body.size(), false);
        }
        out.append(body);
    }

    private void hashed(
            PropertyType type,
            Json now,
            @Nullable Json removed,
            @Nullable ValueNode given,
            JsonPath path,
            ByteOutput out) {
        if (TreeNames.isUndecoded(now)) {
            changed(type, now, null, path, out);
            return;
        }
        ValueNode old = as(given, ValueNode.Form.HASHED);
        PropertyType key = type.argument(0);
        boolean byKey = type.is("MapProperty") && NativeStructs.isPlainKey(key) && !(now instanceof JsonArray);
        if (old != null && Objects.equals(removed, old.removed())) {
            out.copy(old.start(), ((ValueNode.Entries) requireNonNull(old.detail())).countAt());
        } else if (removed instanceof JsonArray keys) {
            out.i32(keys.size());
            keys.forEach(each -> value(key, each, null, path.index(0).key("key"), out));
        } else {
            out.i32(removed == null ? 0 : -1);
        }
        out.i32(byKey ? object(now).size() : elements(now).size());
        Set<String> keys = new HashSet<>();
        children(now, old, (index, was) -> {
            Json child = JsonPath.child(now, index);
            Json own = child;
            if (byKey) {
                String text = ((JsonObject) now).key(index);
                own = was != null && TagReader.keyText(was.child().value()).equals(text)
                        ? was.child().value()
                        : key(key, text, path);
                JsonPath at = path.key(text);
                Json stored = own;
                if (was != null && stored.equals(was.child().value())) {
                    out.copy(was.child().start(), was.child().end());
                } else {
                    fitting(key, stored, at, () -> scalars.write(NativeStructs.encoding(key), stored, -1, out));
                }
                value(
                        type.argument(1),
                        child,
                        was == null ? null : was.children().get(1),
                        at,
                        out);
            } else if (type.is("MapProperty") && NativeStructs.isPlainKey(key)) {
                // An old file's empty map shows as an array until its first key tells its type.
                own = requireNonNullElse(object(child).get("key"), JsonNull.NULL);
                value(key, own, null, path.index(index).key("key"), out);
                value(
                        type.argument(1),
                        requireNonNullElse(object(child).get("value"), JsonNull.NULL),
                        null,
                        path.index(index),
                        out);
            } else if (type.is("MapProperty")) {
                bare(TagReader.entry(type), object(child), was, path.index(index), out);
                own = requireNonNull(object(child).get("key"));
            } else {
                value(key, child, was, path.index(index), out);
            }
            if (!keys.add(own.toString().toLowerCase(Locale.ROOT))) {
                throw new DendroException(DATA.resolve(path) + " would have the key " + own.brief()
                        + " twice (Unreal ignores letter case)");
            }
        });
    }

    private Json key(PropertyType type, String text, JsonPath map) {
        if (type.isEnum()) {
            List<PropertyLayout> known = hints.at(map).stream()
                    .flatMap(layout -> Stream.ofNullable(layout.mapKey()))
                    .toList();
            return EnumNames.stored(type, new JsonString(text), null, known);
        }
        if (type.is("BoolProperty") && text.matches("true|false")) {
            return JsonBool.of(text.equals("true"));
        }
        Json number = ScalarValues.width(NativeStructs.encoding(type)) > 0 ? JsonNumber.tryParse(text) : null;
        return number != null ? number : new JsonString(text);
    }

    /** Gives each child's index, with the old child that it came from, or else with an equal one. */
    private static void children(Json now, @Nullable ValueNode old, BiConsumer<Integer, @Nullable ValueNode> each) {
        int[] origins = Difference.origins(old == null ? JsonNull.NULL : old.value(), now);
        Map<Json, ValueNode> byValue = new HashMap<>();
        for (int i = 0; i < origins.length; i++) {
            boolean isNew = origins[i] < 0 && JsonPath.child(now, i).isContainer();
            if (isNew && old != null && byValue.isEmpty()) {
                IntStream.range(0, old.children().size())
                        .forEach(at -> byValue.put(
                                JsonPath.child(old.value(), at), old.children().get(at)));
            }
            each.accept(
                    i,
                    old != null && origins[i] >= 0
                            ? old.children().get(origins[i])
                            : byValue.get(JsonPath.child(now, i)));
        }
    }

    private boolean isUnchanged(ValueNode old, Json value, JsonPath path) {
        return old.value().equals(value) && !hints.retypesWithin(path);
    }

    private static void fitting(PropertyType type, Json value, JsonPath path, Runnable writing) {
        try {
            writing.run();
        } catch (UnfitValue misfit) {
            throw new DendroException(
                    DATA.resolve(path) + " can't be " + value.brief() + ": its type, " + type + ", takes "
                            + misfit.getMessage(),
                    misfit);
        } catch (MalformedBytes incomplete) {
            throw new DendroException(DATA.resolve(path) + " can't be changed: " + incomplete.getMessage(), incomplete);
        }
    }

    private DendroException unknown(JsonPath path) {
        List<PropertyLayout> parents = hints.at(path.parent());
        List<String> names = parents.stream()
                .flatMap(parent -> parent.members().stream())
                .map(PropertyLayout::key)
                .distinct()
                .toList();
        String hint = names.isEmpty() ? "" : "; " + Spelling.hint(requireNonNull(path.lastName()), names);
        return new DendroException(
                parents.stream().anyMatch(PropertyLayout::isWhole)
                        ? "The game's class has no " + DATA.resolve(path) + hint
                        : DATA.resolve(path)
                                + " isn't in the save, so its type is unknown. To add it, open the save with the game's project"
                                + hint);
    }

    private static @Nullable ValueNode as(@Nullable ValueNode node, ValueNode.Form form) {
        return node != null && node.form() == form ? node : null;
    }

    private static JsonObject object(Json value) {
        if (!(value instanceof JsonObject object)) {
            throw new UnfitValue("an object");
        }
        return object;
    }

    private static JsonArray elements(Json value) {
        if (!(value instanceof JsonArray array)) {
            throw new UnfitValue("an array");
        }
        return array;
    }

    private static byte[] hex(@Nullable Json value, byte[] usual) {
        try {
            return value == null
                    ? usual
                    : HexFormat.of().parseHex(value instanceof JsonString text ? text.value() : "?");
        } catch (IllegalArgumentException notHex) {
            throw new UnfitValue("its undecoded bytes as hex");
        }
    }
}

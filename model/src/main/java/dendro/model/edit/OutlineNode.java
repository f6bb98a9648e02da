package dendro.model.edit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.Internal;
import dendro.model.Words;
import dendro.model.binary.TreeNames;
import dendro.model.check.FieldReport;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.save.Problem;
import dendro.model.schema.Member;
import dendro.model.schema.Scalar;
import dendro.model.schema.SchemaVersion;
import dendro.model.schema.StructType;
import dendro.model.schema.Texts;
import dendro.model.schema.Type;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One row of an {@link Outline}. */
@Internal
public final class OutlineNode {
    private static final int LONGEST_DISPLAY = 500;
    private static final List<List<String>> AXES = List.of(List.of("x", "y", "z"), List.of("pitch", "yaw", "roll"));

    private final Outline outline;
    private final JsonPath path;
    private final Json value;
    private final @Nullable Json loaded;
    private final @Nullable Json was;
    private final Presence presence;

    public enum Presence {
        STORED,
        /** Not in the save: the game uses this default. */
        DEFAULT,
        /** In the save, but the game drops it. */
        DROPPED
    }

    /** The control that fits the value. */
    public enum Editor {
        NONE,
        TOGGLE,
        CHOICE,
        TEXT,
        /** One number for each child. */
        AXES,
        /** A picker of items. */
        REF,
        /** A {@link TransformInput}. */
        TRANSFORM
    }

    OutlineNode(
            Outline outline, JsonPath path, Json stored, @Nullable Json loaded, @Nullable Json was, Presence presence) {
        this.outline = outline;
        this.path = path;
        boolean replaced = loaded != null && (!loaded.kind().equals(stored.kind()) || !loaded.isContainer());
        this.value = replaced ? requireNonNull(loaded) : stored;
        this.loaded = loaded;
        this.was = was;
        this.presence = presence;
    }

    public JsonPath path() {
        return path;
    }

    /** A member's key, or an element's index in brackets. */
    public String name() {
        String name = path.lastName();
        Member owner =
                outline.isSaveGame() && name != null && name.contains("::") ? outline.member(path.parent()) : null;
        if (name != null
                && owner != null
                && owner.type() instanceof Type.Dictionary map
                && map.key() instanceof Type.Choice keys) {
            return requireNonNullElse(keys.find(name), name);
        }
        return name == null ? path.from(Math.max(0, path.size() - 1)).toString() : name.isEmpty() ? "\"\"" : name;
    }

    public Json value() {
        return value;
    }

    public Presence presence() {
        return presence;
    }

    public boolean isContainer() {
        return value.isContainer();
    }

    public List<OutlineNode> children() {
        return isContainer() ? outline.children(this, value, loaded, was) : List.of();
    }

    /** What the project file declares here, or null. */
    public @Nullable Member member() {
        return outline.member(path);
    }

    /** The version and verdict, if this is a field. */
    public @Nullable FieldReport field() {
        return path.size() == 1 ? outline.field(path) : null;
    }

    /** The declared type, or else the kind of JSON value. */
    public String type() {
        Member member = member();
        if (TreeNames.isUndecoded(value) && outline.isSaveGame()) {
            return "not decoded";
        }
        if (member != null && member.binary() != null && member.binary().guessed()) {
            return member.type() + " (guess)";
        }
        return member != null
                ? member.type().toString()
                : notation() != null
                        ? (notation() == EngineNotation.TAG ? "tag" : "tags")
                        : editor() == Editor.TRANSFORM
                                ? "transform"
                                : isFloat()
                                        ? "float"
                                        : editor() == Editor.AXES
                                                ? (JsonPath.of("x").get(value) != null ? "vector" : "rotator")
                                                : value.kind();
    }

    /** Whether it differs from the save that this tree is compared with. */
    public boolean isChanged() {
        return presence == Presence.STORED && outline.hasOriginal() && !value.equals(was);
    }

    /** How a changed value read before; null if it is new, or not a single value. */
    public @Nullable String previously() {
        return was == null || was.isContainer() || !isChanged()
                ? null
                : new OutlineNode(outline, path, was, null, null, presence).display();
    }

    public List<Problem> problems() {
        return outline.problemsAt(path);
    }

    /** Its own problems, and those of everything inside it. */
    public List<Problem> problemsWithin() {
        return outline.problemsWithin(path);
    }

    /** The value on one line. A float shows as the game's 0.1, not the stored 0.10000000149011612. */
    public String display() {
        if (outline.isSaveGame() && JsonPath.of(TreeNames.UNDECODED).get(value) instanceof JsonString hex) {
            Json format = JsonPath.of("format").get(value);
            return format instanceof JsonString text
                    ? cut(Texts.source(text.value()))
                    : Words.count(hex.value().length() / 2, "byte") + "  " + cut(hex.value());
        }
        EngineNotation notation = notation();
        if (notation != null) {
            return cut(notation.display(value));
        }
        if (editor() == Editor.TRANSFORM) {
            return requireNonNull(TransformInput.of(value)).display();
        }
        if (editor() == Editor.REF) {
            return target().isEmpty() ? "none" : cut(target());
        }
        if (editor() == Editor.AXES) {
            return children().stream()
                    .map(axis -> axis.name() + " " + rounded((JsonNumber) axis.value))
                    .collect(Collectors.joining("   "));
        }
        if (isContainer()) {
            String size = Words.count(JsonPath.childCount(value), value instanceof JsonArray ? "element" : "member");
            String label = label(value);
            return JsonPath.childCount(value) == 0 ? value.toString() : label == null ? size : label;
        }
        if (value instanceof JsonString text && EngineNotation.isLong(value)) {
            return cut(new JsonString(text.value().substring(0, LONGEST_DISPLAY)).toString());
        }
        return cut(value instanceof JsonString && editor() != Editor.CHOICE ? value.toString() : editText());
    }

    /** The id that a reference names; empty if it names none, or this is no reference. */
    public String target() {
        return editor() == Editor.REF && !editText().equalsIgnoreCase("None") ? editText() : "";
    }

    /** The value for the clipboard: JSON, with numbers as they are stored. */
    public String copyText() {
        return value.pretty();
    }

    /** What an editor starts with. */
    public String editText() {
        EngineNotation notation = notation();
        if (notation != null) {
            return notation.editText(value);
        }
        Member member = outline.isSaveGame() ? member() : null;
        if (value instanceof JsonString string && member != null && member.type() instanceof Type.Choice choice) {
            return requireNonNullElse(choice.find(string.value()), string.value());
        }
        if (value instanceof JsonString string) {
            return needsEscapes()
                    ? value.toString().substring(1, value.toString().length() - 1)
                    : string.value();
        }
        return isFloat()
                ? JsonNumber.shortestFloat((float) ((JsonNumber) value).doubleValue())
                        .text()
                : value.toString();
    }

    public Editor editor() {
        if (outline.isSaveGame()
                && (EngineNotation.isLong(value)
                        || JsonPath.of(TreeNames.UNDECODED).get(value) != null)) {
            return Editor.NONE;
        }
        if (value instanceof JsonObject object) {
            boolean axes = object.size() == 3
                    && AXES.stream()
                            .anyMatch(names -> names.stream().allMatch(axis -> object.get(axis) instanceof JsonNumber));
            if (axes) {
                return Editor.AXES;
            }
        }
        Member member = member();
        Type type = member == null ? null : member.type();
        if (type instanceof Type.Choice) {
            return Editor.CHOICE;
        }
        if (notation() != null) {
            return Editor.TEXT;
        }
        if (type == Scalar.REF && value instanceof JsonString) {
            return Editor.REF;
        }
        if ((type == null || type == StructType.TRANSFORM) && TransformInput.of(value) != null) {
            return Editor.TRANSFORM;
        }
        if (type == Scalar.BOOL || (type == null && value instanceof JsonBool)) {
            return Editor.TOGGLE;
        }
        return isContainer() && !(type instanceof Scalar) ? Editor.NONE : Editor.TEXT;
    }

    /** What a new element of this array starts as; null if the user must give it. */
    public @Nullable Json newElement() {
        Member member = member();
        Member element = member == null ? null : member.type().child(new JsonPath.Wildcard(true));
        if (member == null || element == null || !(value instanceof JsonArray array)) {
            return null;
        }
        if (!outline.isSaveGame()) {
            return element.defaultValue();
        }
        if (member.type() instanceof Type.Sequence set && set.unique()) {
            return null;
        }
        // Without the class, only an element that is there shows what an enum or a struct can hold.
        boolean isKnown = element.type() instanceof StructType struct
                ? !struct.members().isEmpty() && struct.members().stream().allMatch(Member::hasKnownDefault)
                : element.type() != Scalar.NAME && element.type() != Scalar.ANY;
        if (isKnown) {
            return element.defaultValue();
        }
        return array.size() == 0 ? null : array.get(array.size() - 1);
    }

    /** An enum's values; otherwise none. */
    public List<String> choices() {
        Member member = member();
        return member != null && member.type() instanceof Type.Choice choice ? choice.values() : List.of();
    }

    /**
     * The value that a typed text stands for. It is this node's own value if the text means no change.
     *
     * @throws DendroException saying what to type instead
     */
    public Json parse(String text) {
        EngineNotation notation = notation();
        return text.equals(editText())
                ? value
                : notation != null ? notation.parse(text, value) : ValueInput.parse(text, this);
    }

    private @Nullable EngineNotation notation() {
        Member member = member();
        return EngineNotation.of(member == null ? null : member.type(), value);
    }

    private static String cut(String text) {
        return text.length() > LONGEST_DISPLAY ? text.substring(0, LONGEST_DISPLAY) + "…" : text;
    }

    /** A one-line editor can't hold a tab or a line break, so such a string is edited with JSON's escapes. */
    boolean needsEscapes() {
        return value instanceof JsonString string && string.value().chars().anyMatch(Character::isISOControl);
    }

    private boolean isFloat() {
        if (!(value instanceof JsonNumber number) || number.isPlainInteger()) {
            return false;
        }
        Member member = member();
        double exact = number.doubleValue();
        return (member == null ? number.text().length() > 9 : member.type() == Scalar.FLOAT)
                && (float) exact == exact
                && Double.isFinite(exact);
    }

    private static String rounded(JsonNumber number) {
        return number.decimal().scale() > 2
                ? JsonNumber.of(number.decimal().setScale(2, RoundingMode.HALF_UP))
                                .text() + "…"
                : number.text();
    }

    /** What tells an object apart from its siblings: its tag, name or id. */
    private static @Nullable String label(Json container) {
        return Stream.of("tagName", "name", "itemId", "containerType.tagName", "class", "zoneName", "id")
                .map(key -> JsonPath.parse(key).get(container))
                .flatMap(found -> found instanceof JsonString text
                                && !text.value().isEmpty()
                                && JsonPath.of(SchemaVersion.KEY).get(container) == null
                        ? Stream.of(text.value())
                        : Stream.empty())
                .findFirst()
                .orElse(null);
    }
}

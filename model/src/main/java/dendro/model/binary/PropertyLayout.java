package dendro.model.binary;

import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The type of a value and of all that is inside it, as a file has them or as a class declares them. One layout stands
 * for every element of a container. It isn't changed once it is made.
 */
public final class PropertyLayout {
    private final String name;
    private final int index;
    private final String guid;
    private final Parts parts;
    private final @Nullable Declaration declaration;
    private PropertyType type;
    private boolean guessed;
    private boolean mixed;
    private boolean sure;

    /**
     * What a class adds to a type.
     *
     * @param initial the default, as far as it differs from the defaults of its members; null if it is unknown
     */
    public record Declaration(
            @Nullable Json initial,
            @Nullable BigDecimal min,
            @Nullable BigDecimal max,
            String doc) {}

    /** @param stored as a file has it, such as {@code E_Color::NewEnumerator1} */
    public record Enumerator(String stored, String shown) {}

    /** What is inside a value. All values of one struct share it, so that a struct can hold itself. */
    public static final class Parts {
        private final Map<String, PropertyLayout> members = new LinkedHashMap<>();
        private List<Enumerator> enumerators = List.of();
        private @Nullable PropertyLayout key;
        private @Nullable PropertyLayout element;
        private boolean whole;

        public static Parts ofEnum(List<Enumerator> enumerators) {
            Parts parts = new Parts();
            parts.enumerators = enumerators;
            return parts;
        }

        /** @param key null unless it is a map */
        public static Parts ofContainer(@Nullable PropertyLayout key, PropertyLayout element) {
            Parts parts = new Parts();
            boolean asEntries = key != null && !NativeStructs.isPlainKey(key.type);
            parts.key = key;
            parts.element = asEntries ? unnamed(TagReader.TAGGED, new Parts()) : element;
            if (key != null && asEntries) {
                parts.element.parts.members.put("key", new PropertyLayout("key", key.type, "", key.parts, null));
                parts.element.parts.members.put(
                        "value", new PropertyLayout("value", element.type, "", element.parts, null));
            }
            return parts;
        }

        public void add(PropertyLayout member) {
            members.putIfAbsent(member.key().toLowerCase(Locale.ROOT), member);
        }

        /** Says that the struct has no other members. */
        public void markWhole() {
            whole = true;
        }
    }

    /** @param name as it is stored; empty for an element */
    public PropertyLayout(String name, PropertyType type, String guid, Parts parts, @Nullable Declaration declaration) {
        this(name, 0, type, guid, parts, declaration);
    }

    private PropertyLayout(
            String name, int index, PropertyType type, String guid, Parts parts, @Nullable Declaration declaration) {
        this.name = name;
        this.index = index;
        this.type = type;
        this.guid = guid;
        this.parts = parts;
        this.declaration = declaration;
    }

    public static PropertyLayout unnamed(PropertyType type, Parts parts) {
        return new PropertyLayout("", type, "", parts, null);
    }

    static PropertyLayout of(ValueNode node) {
        PropertyLayout layout = unnamed(node.type(), new Parts());
        layout.include(node);
        return layout;
    }

    /** The same property under another stored name, with another type. */
    public PropertyLayout as(String otherName, PropertyType otherType) {
        return new PropertyLayout(otherName, index, otherType, guid, parts, declaration);
    }

    /** As it is stored. */
    public String name() {
        return name;
    }

    /** Its name in the tree. */
    public String key() {
        return TreeNames.key(TreeNames.withoutSuffix(name), index);
    }

    public int index() {
        return index;
    }

    public PropertyType type() {
        return type;
    }

    /** That of a Blueprint's variable; otherwise empty. */
    public String guid() {
        return guid;
    }

    /** Whether the file doesn't name the types inside this container, so that they were guessed from its bytes. */
    public boolean isGuessed() {
        return guessed;
    }

    /** Whether the elements that share this layout have different types for it. */
    public boolean isMixed() {
        return mixed;
    }

    /** Whether {@link #members} are all that the class or struct has. */
    public boolean isWhole() {
        return parts.whole;
    }

    public @Nullable Declaration declaration() {
        return declaration;
    }

    public List<Enumerator> enumerators() {
        return parts.enumerators;
    }

    public Collection<PropertyLayout> members() {
        return parts.members.values();
    }

    /** By its name in the tree, in any letter case. */
    public @Nullable PropertyLayout member(String key) {
        return parts.members.get(key.toLowerCase(Locale.ROOT));
    }

    /** A map's keys. */
    public @Nullable PropertyLayout mapKey() {
        return parts.key;
    }

    /** The children of an array, set or map in the tree. */
    public @Nullable PropertyLayout element() {
        return parts.element;
    }

    public @Nullable PropertyLayout child(JsonPath.Segment segment) {
        if (parts.element != null) {
            return parts.element;
        }
        return segment instanceof JsonPath.Name member ? member(member.name()) : null;
    }

    public @Nullable PropertyLayout at(JsonPath path) {
        PropertyLayout found = this;
        for (int i = 0; found != null && i < path.size(); i++) {
            found = found.child(path.segments().get(i));
        }
        return found;
    }

    /** The properties that have another type here than in an earlier state of the file, by paths with wildcards. */
    Map<JsonPath, PropertyLayout> retypedSince(PropertyLayout earlier) {
        Map<JsonPath, PropertyLayout> retyped = new LinkedHashMap<>();
        collectRetyped(earlier, JsonPath.ROOT, retyped);
        return retyped;
    }

    private void collectRetyped(PropertyLayout earlier, JsonPath path, Map<JsonPath, PropertyLayout> retyped) {
        if (!name.isEmpty() && !mixed && !earlier.mixed && sure && earlier.sure && !type.mayBe(earlier.type)) {
            retyped.put(path, this);
            return;
        }
        if (parts.element != null && earlier.parts.element != null) {
            parts.element.collectRetyped(earlier.parts.element, path.then(new JsonPath.Wildcard(true)), retyped);
        }
        parts.members.forEach((key, member) -> {
            PropertyLayout was = earlier.parts.members.get(key);
            if (was != null) {
                member.collectRetyped(was, path.key(member.key()), retyped);
            }
        });
    }

    private void include(ValueNode node) {
        // An old tag leaves open what an empty container holds.
        boolean tells = !node.type().isContainer()
                || !node.children().isEmpty()
                || node.end() - node.start() > 2 * Integer.BYTES;
        if (tells && !sure) {
            type = node.type();
            sure = true;
        }
        mixed |= tells && !type.equals(node.type()) && !type.mayBe(node.type());
        guessed |= node.isGuessed();
        switch (node.form()) {
            case TAGGED -> node.children().forEach(this::includeProperty);
            case EMBEDDED -> node.child().children().forEach(this::includeProperty);
            case BARE -> includeMembers(node);
            case ARRAY, HASHED -> includeElements(node);
            case OPTIONAL ->
                node.children().stream()
                        .filter(child -> child.form() == ValueNode.Form.TAGGED)
                        .forEach(child -> child.children().forEach(this::includeProperty));
            case SCALAR, PROPERTY, UNDECODED -> {}
        }
    }

    private void includeProperty(ValueNode property) {
        Tag tag = property.property().tag();
        parts.members
                .computeIfAbsent(
                        property.property().key().toLowerCase(Locale.ROOT),
                        key -> new PropertyLayout(
                                tag.name(), tag.index(), property.type(), tag.guid(), new Parts(), null))
                .include(property.child());
    }

    private void includeMembers(ValueNode node) {
        for (int i = 0; i < node.children().size(); i++) {
            ValueNode child = node.children().get(i);
            String key = ((JsonObject) node.value()).key(i);
            parts.members
                    .computeIfAbsent(
                            key.toLowerCase(Locale.ROOT),
                            unused -> new PropertyLayout(key, child.type(), "", new Parts(), null))
                    .include(child);
        }
    }

    private void includeElements(ValueNode node) {
        boolean isMap = node.type().is("MapProperty");
        boolean byKey = node.value() instanceof JsonObject;
        PropertyType held = isMap && !byKey
                ? TagReader.TAGGED
                : NativeStructs.encoding(node.type()).argument(isMap ? 1 : 0);
        if (parts.element == null || !parts.element.sure) {
            parts.element = unnamed(held, new Parts());
        }
        if (ScalarValues.width(held) == 0) {
            for (ValueNode child : node.children()) {
                parts.element.include(byKey ? child.children().get(1) : child);
            }
        }
    }
}

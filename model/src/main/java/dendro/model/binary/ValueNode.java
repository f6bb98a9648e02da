package dendro.model.binary;

import static java.util.Objects.requireNonNull;

import dendro.model.json.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value, and where its bytes are.
 *
 * @param type with what had to be guessed filled in
 * @param value as a SaveGame's tree shows it
 * @param detail null unless the form says what it holds
 */
record ValueNode(
        PropertyType type,
        Form form,
        Json value,
        int start,
        int end,
        List<ValueNode> children,
        @Nullable Detail detail) {
    enum Form {
        SCALAR,
        /** Its one child is a {@link #TAGGED} value. */
        EMBEDDED,
        /** A struct, with a {@link #PROPERTY} for each tag. */
        TAGGED,
        /** A tag, and as its one child the value. */
        PROPERTY,
        /** A struct without tags, or an entry of a map. */
        BARE,
        ARRAY,
        /** A set, or a map with its entries. */
        HASHED,
        OPTIONAL,
        UNDECODED
    }

    sealed interface Detail {}

    /** @param key the property's name in the tree */
    record Property(String key, Tag tag) implements Detail {}

    /** @param inner the tag that an old array of structs has after its count; it ends at {@code first} */
    record Elements(@Nullable Tag inner, int first, boolean guessed) implements Detail {}

    /** @param removed an array of keys, or "all"; null if there are none. They end at {@code countAt}. */
    record Entries(@Nullable Json removed, int countAt, boolean guessed) implements Detail {}

    /** @param damaged whether no type could explain the bytes */
    record Failure(String reason, boolean damaged) implements Detail {}

    ValueNode(PropertyType type, Form form, Json value, int start, int end, List<ValueNode> children) {
        this(type, form, value, start, end, children, null);
    }

    ValueNode child() {
        return children.get(0);
    }

    Property property() {
        return (Property) requireNonNull(detail);
    }

    @Nullable
    Json removed() {
        return detail instanceof Entries entries ? entries.removed : null;
    }

    boolean isGuessed() {
        return (detail instanceof Entries entries && entries.guessed)
                || (detail instanceof Elements elements && elements.guessed);
    }
}

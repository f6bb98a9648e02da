package dendro.model.json;

import org.jspecify.annotations.Nullable;

/**
 * A JSON value. {@code equals} is strict: key order and number spelling count. {@link #sameValue} ignores both.
 * {@code toString} gives compact JSON.
 */
public sealed interface Json permits JsonObject, JsonArray, JsonString, JsonNumber, JsonBool, JsonNull {

    /** @throws JsonSyntaxException if the text is not one JSON value */
    static Json parse(String text) {
        return Parsing.tree(text.toCharArray(), new ObjectPatterns());
    }

    /** The JSON kind: object, array, string, number, bool or null. */
    String kind();

    /** Whether this is an object or an array, even an empty one. */
    default boolean isContainer() {
        return this instanceof JsonObject || this instanceof JsonArray;
    }

    default boolean sameValue(@Nullable Json other) {
        return equals(other);
    }

    /** Indented JSON, for people to read. */
    default String pretty() {
        return Layout.PRETTY.write(this, "");
    }

    /** Compact JSON, cut to a length that fits in a message. */
    default String brief() {
        if (this instanceof JsonObject object && object.size() > 4) {
            return "{" + object.size() + " members}";
        }
        if (this instanceof JsonArray array && array.size() > 4) {
            return "[" + array.size() + " elements]";
        }
        String text = toString();
        return text.length() <= 60 ? text : text.substring(0, text.offsetByCodePoints(0, 28)) + "...";
    }
}

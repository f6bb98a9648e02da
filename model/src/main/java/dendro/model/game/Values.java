package dendro.model.game;

import static java.util.Objects.requireNonNullElse;

import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import org.jspecify.annotations.Nullable;

/** Reads and writes members of data that may have any shape. */
final class Values {
    private Values() {}

    static String text(@Nullable Json value) {
        return value instanceof JsonString string
                ? string.value()
                : value instanceof JsonNumber number ? number.text() : "";
    }

    static long whole(@Nullable Json value, long otherwise) {
        return !(value instanceof JsonNumber number)
                ? otherwise
                : number.isPlainLong() ? Long.parseLong(number.text()) : (long) number.doubleValue();
    }

    static double number(@Nullable Json value) {
        return value instanceof JsonNumber number ? number.doubleValue() : 0;
    }

    /** Sets a member, making the objects on the way to it. A value that means the same keeps its spelling. */
    static Json put(@Nullable Json root, JsonPath path, Json value) {
        if (path.isRoot()) {
            return root != null && root.sameValue(value) ? root : value;
        }
        JsonPath first = path.head(1);
        Json child = put(first.get(root), path.from(1), value);
        if (root != null && first.get(root) != null) {
            return first.replace(root, child);
        }
        return (root instanceof JsonObject object ? object : JsonObject.EMPTY)
                .with(requireNonNullElse(first.lastName(), ""), child);
    }
}

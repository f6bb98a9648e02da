package dendro.model.json;

/**
 * Writes what {@link Layout#COMPACT} writes, without a layout's choices. Every cell that goes to a database is printed
 * this way, and that is most of what a write costs Dendro.
 */
final class CompactWriter {
    private static final int USUAL_LENGTH = 256;

    private CompactWriter() {}

    static String write(Json value) {
        StringBuilder out = new StringBuilder(USUAL_LENGTH);
        write(out, value);
        return out.toString();
    }

    private static void write(StringBuilder out, Json value) {
        if (value instanceof JsonNumber number) {
            out.append(number.text());
        } else if (value instanceof JsonString string) {
            Layout.quote(out, string.value());
        } else if (value instanceof JsonObject object) {
            writeObject(out, object);
        } else if (value instanceof JsonArray array) {
            writeArray(out, array);
        } else {
            out.append(value);
        }
    }

    private static void writeObject(StringBuilder out, JsonObject object) {
        out.append('{');
        for (int i = 0; i < object.size(); i++) {
            if (i > 0) {
                out.append(',');
            }
            Layout.quote(out, object.key(i));
            write(out.append(':'), object.value(i));
        }
        out.append('}');
    }

    private static void writeArray(StringBuilder out, JsonArray array) {
        out.append('[');
        for (int i = 0; i < array.size(); i++) {
            if (i > 0) {
                out.append(',');
            }
            write(out, array.get(i));
        }
        out.append(']');
    }
}

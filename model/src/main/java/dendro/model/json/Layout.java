package dendro.model.json;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A way of laying out JSON.
 *
 * @param newline empty to keep everything on one line
 * @param colon what stands between a key and its value
 * @param comma the white space after a comma, on one line
 * @param pad the white space inside an object's braces, on one line
 * @param unreal whether a member's object opens on a line of its own
 * @param inlineScalars whether numbers, booleans and null run inline in arrays, as before Unreal 5.8
 */
record Layout(
        String newline, String indent, String colon, String comma, String pad, boolean unreal, boolean inlineScalars) {
    static final Layout UNREAL = new Layout("\r\n", "\t", ": ", " ", "", true, true);
    static final Layout PRETTY = new Layout("\n", "  ", ": ", " ", "", false, false);
    static final Layout COMPACT = new Layout("", "", ":", "", "", false, false);

    private static final int SAMPLE = 64 * 1024;
    private static final Pattern FIRST_LINE = Pattern.compile("(\r\n|\n|\r)([ \t]*)[^\\s}\\]]");
    private static final Pattern COLON = Pattern.compile("\"( ?: *)[^\\s]");
    private static final Pattern BRACE_BELOW = Pattern.compile("\":[\r\n]\\s*\\{");
    private static final Pattern BRACE_BESIDE = Pattern.compile("\" ?: *\\{");
    private static final Pattern SCALAR_BELOW = Pattern.compile("\\[[\r\n]\\s*[-0-9tfn]");

    /** The layout that a text mostly follows. */
    static Layout of(String text) {
        String sample = text.substring(0, Math.min(text.length(), SAMPLE)).strip();
        Matcher colons = COLON.matcher(sample);
        Matcher line = FIRST_LINE.matcher(sample);
        boolean hasColon = colons.find();
        if (!line.find()) {
            boolean spaced = hasColon ? colons.group(1).endsWith(" ") : sample.contains(", ");
            return spaced ? PRETTY.onOneLine("") : COMPACT;
        }
        boolean unreal = BRACE_BELOW.matcher(sample).find()
                || (line.group(2).equals("\t") && !BRACE_BESIDE.matcher(sample).find());
        boolean inline = unreal && !SCALAR_BELOW.matcher(sample).find();
        return new Layout(line.group(1), line.group(2), hasColon ? colons.group(1) : ": ", " ", "", unreal, inline);
    }

    Layout onOneLine(String padding) {
        return new Layout("", "", colon, comma, padding, false, false);
    }

    /** Writes a value that starts on a line indented by {@code margin}. */
    String write(Json value, String margin) {
        StringBuilder out = new StringBuilder();
        write(out, value, margin);
        return out.toString();
    }

    /** What stands between a key, on a line indented by {@code margin}, and this value. */
    String colonBefore(Json value, String margin) {
        return unreal && value instanceof JsonObject ? ":" + newline + margin : colon;
    }

    boolean runsInline(Json element) {
        return inlineScalars
                && (element instanceof JsonNumber || element instanceof JsonBool || element instanceof JsonNull);
    }

    /** The white space before an element of an array that opens on a line indented by {@code margin}. */
    String beforeElement(Json element, String margin) {
        return runsInline(element) ? " " : newline + margin + indent;
    }

    String afterLastElement(Json element, String margin) {
        return runsInline(element) ? " " : newline + margin;
    }

    private void write(StringBuilder out, Json value, String margin) {
        if (value instanceof JsonObject object) {
            writeObject(out, object, margin);
        } else if (value instanceof JsonArray array) {
            writeArray(out, array, margin);
        } else if (value instanceof JsonString string) {
            quote(out, string.value());
        } else {
            out.append(value);
        }
    }

    private void writeObject(StringBuilder out, JsonObject object, String margin) {
        String inner = indent.isEmpty() ? margin : margin + indent;
        out.append('{');
        for (int i = 0; i < object.size(); i++) {
            out.append(i > 0 ? "," : "").append(newline.isEmpty() ? (i > 0 ? comma : pad) : newline + inner);
            quote(out, object.key(i));
            out.append(colonBefore(object.value(i), inner));
            write(out, object.value(i), inner);
        }
        if (object.size() > 0 || unreal) {
            out.append(newline.isEmpty() ? pad : newline + margin);
        }
        out.append('}');
    }

    private void writeArray(StringBuilder out, JsonArray array, String margin) {
        out.append('[');
        for (int i = 0; i < array.size(); i++) {
            out.append(i > 0 ? "," : "");
            out.append(newline.isEmpty() ? (i > 0 ? comma : "") : beforeElement(array.get(i), margin));
            write(out, array.get(i), margin + indent);
        }
        if (array.size() > 0 && !newline.isEmpty()) {
            out.append(afterLastElement(array.get(array.size() - 1), margin));
        }
        out.append(']');
    }

    static String quote(String text) {
        StringBuilder out = new StringBuilder(text.length() + 2);
        quote(out, text);
        return out.toString();
    }

    static void quote(StringBuilder out, String text) {
        int plain = 0;
        while (plain < text.length() && isPlain(text.charAt(plain))) {
            plain++;
        }
        out.append('"').append(plain == text.length() ? text : text.substring(0, plain));
        for (int at = plain; at < text.length(); ) {
            int c = text.codePointAt(at);
            at += Character.charCount(c);
            int shortForm = "\"\\\n\r\t\b\f".indexOf(c);
            if (shortForm >= 0) {
                out.append('\\').append("\"\\nrtbf".charAt(shortForm));
            } else if (Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE) {
                out.append(escape((char) c));
            } else {
                out.appendCodePoint(c);
            }
        }
        out.append('"');
    }

    private static boolean isPlain(char c) {
        return c >= ' ' && c < 0x7f && c != '"' && c != '\\';
    }

    static String escape(char c) {
        return "\\u" + HexFormat.of().toHexDigits(c);
    }
}

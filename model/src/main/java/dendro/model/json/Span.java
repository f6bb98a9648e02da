package dendro.model.json;

import java.util.ArrayList;
import java.util.List;

/**
 * Where a member or element lies in a text that is known to parse. Offsets are found on demand, one container at a
 * time, so that reading never pays for them.
 *
 * @param lead the start of the white space before it
 * @param start its key's opening quote, or for an element its value
 * @param keyEnd the end of its key, or for an element {@code start}
 */
record Span(int lead, int start, int keyEnd, int valueStart, int end) {

    static Span root(String text) {
        int start = skipSpace(text, 0);
        int end = text.length();
        while (isSpace(text.charAt(end - 1))) {
            end--;
        }
        return new Span(0, start, start, start, end);
    }

    /** The members or elements of this span's value, which must be a container. */
    List<Span> children(String text) {
        boolean object = text.charAt(valueStart) == '{';
        List<Span> children = new ArrayList<>();
        int lead = valueStart + 1;
        for (int at = skipSpace(text, lead); at < end - 1; at = skipSpace(text, lead)) {
            int afterKey = object ? skipString(text, at) : at;
            int value = object ? skipSpace(text, skipSpace(text, afterKey) + 1) : at;
            int afterValue = skipValue(text, value);
            children.add(new Span(lead, at, afterKey, value, afterValue));
            lead = skipSpace(text, afterValue) + 1;
        }
        return children;
    }

    static boolean isSpace(char c) {
        return c == ' ' || c == '\t' || c == '\r' || c == '\n';
    }

    static int skipSpace(String text, int from) {
        int at = from;
        while (at < text.length() && isSpace(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private static int skipString(String text, int quote) {
        int at = quote + 1;
        while (text.charAt(at) != '"') {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return at + 1;
    }

    private static int skipValue(String text, int from) {
        int at = from;
        int depth = 0;
        while (true) {
            char c = text.charAt(at);
            boolean closes = c == '}' || c == ']';
            if (depth == 0 && (closes || c == ',' || isSpace(c))) {
                return at;
            }
            depth += c == '{' || c == '[' ? 1 : closes ? -1 : 0;
            at = c == '"' ? skipString(text, at) : at + 1;
        }
    }
}

package dendro.model.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * Builds a tree straight from valid UTF-8, if that is strict JSON within the limits. It gives up on anything else, and
 * leaves that to {@link TreeReader}, which knows what Unreal tolerates and how to explain an error.
 */
final class QuickReader {
    private final byte[] text;
    private final ObjectPatterns patterns;
    private int at;

    private static final class GiveUp extends Exception {
        GiveUp() {
            super(null, null, false, false);
        }
    }

    private QuickReader(byte[] text, int start, ObjectPatterns patterns) {
        this.text = text;
        this.at = start;
        this.patterns = patterns;
    }

    static @Nullable Json read(byte[] text, int start, ObjectPatterns patterns) {
        return read(text, start, patterns, 0);
    }

    /** @param above the number of objects and arrays that the value will stand in */
    static @Nullable Json read(byte[] text, int start, ObjectPatterns patterns, int above) {
        QuickReader reader = new QuickReader(text, start, patterns);
        try {
            Json root = reader.value(patterns.start(), above + 1);
            reader.skipSpace();
            return reader.at == text.length ? root : null;
        } catch (GiveUp e) {
            return null;
        }
    }

    private Json value(ObjectPattern start, int depth) throws GiveUp {
        int first = skipSpace();
        if (first == '"') {
            return new JsonString(string());
        }
        if (first <= '9') {
            return number();
        }
        if (first == '{' || first == '[') {
            require(depth <= TreeReader.MAX_DEPTH);
            at++;
            return first == '{' ? object(start, depth + 1) : array(start, depth + 1);
        }
        return word(first == 't' ? JsonBool.TRUE : first == 'f' ? JsonBool.FALSE : JsonNull.NULL);
    }

    private JsonObject object(ObjectPattern start, int depth) throws GiveUp {
        Json[] values = new Json[start.usualSize()];
        ObjectPattern shape = start;
        for (int size = 0; ; size++) {
            ObjectPattern known = shape.match(text, at);
            if (known != null) {
                at += known.length();
            }
            shape = known != null ? known : learn(shape, size == 0);
            JsonObject closed = shape.closed();
            if (closed != null) {
                start.noteSize(size);
                return closed.withValues(size == values.length ? values : Arrays.copyOf(values, size));
            }
            if (size == values.length) {
                values = Arrays.copyOf(values, 2 * size + 4);
            }
            values[size] = value(shape.inner(), depth);
        }
    }

    /** Reads up to the next member's value, or past the closing brace. */
    private ObjectPattern learn(ObjectPattern shape, boolean first) throws GiveUp {
        int start = at;
        if (skipSpace() == '}') {
            return shape.then(text, start, ++at, null, patterns);
        }
        if (!first) {
            take(',');
        }
        require(skipSpace() == '"');
        String key = string();
        for (int i = 0; i < key.length(); i++) {
            // Jackson refuses some keys with half a pair, depending on how they are spelled.
            require(!Character.isSurrogate(key.charAt(i)));
        }
        take(':');
        skipSpace();
        return shape.then(text, start, at, key, patterns);
    }

    private JsonArray array(ObjectPattern start, int depth) throws GiveUp {
        if (skipSpace() == ']') {
            at++;
            return JsonArray.EMPTY;
        }
        Json[] elements = new Json[8];
        for (int size = 1; ; size++) {
            elements[size - 1] = value(start, depth);
            int next = skipSpace();
            at++;
            if (next == ']') {
                return new JsonArray(Arrays.copyOf(elements, size));
            }
            require(next == ',');
            if (size == elements.length) {
                elements = Arrays.copyOf(elements, 2 * size);
            }
        }
    }

    private String string() throws GiveUp {
        String plain = run();
        return text[at++] == '"' ? plain : escaped(plain);
    }

    /** The text from after this byte up to the next quote or backslash. */
    private String run() throws GiveUp {
        int start = at + 1;
        int end = ByteSearch.quoteOrBackslash(text, start);
        require(end < text.length);
        at = end;
        return new String(text, start, end - start, UTF_8);
    }

    private String escaped(String start) throws GiveUp {
        StringBuilder out = new StringBuilder(start);
        do {
            int shortForm = "\"\\/nrtbf".indexOf(peek());
            if (shortForm >= 0) {
                out.append("\"\\/\n\r\t\b\f".charAt(shortForm));
            } else {
                require(peek() == 'u');
                int code = 0;
                for (int i = 0; i < 4; i++) {
                    at++;
                    require(HexFormat.isHexDigit(peek()));
                    code = code << 4 | HexFormat.fromHexDigit(peek());
                }
                out.append((char) code);
            }
            out.append(run());
        } while (text[at++] != '"');
        return out.toString();
    }

    private JsonNumber number() throws GiveUp {
        int start = at;
        if (peek() == '-') {
            at++;
        }
        boolean zero = peek() == '0';
        require(digits() == 1 || !zero);
        int whole = at;
        if (peek() == '.') {
            at++;
            digits();
        }
        if (peek() == 'e' || peek() == 'E') {
            at++;
            at += peek() == '-' || peek() == '+' ? 1 : 0;
            digits();
        }
        if (at == whole && at - start <= 2 && text[start] != '-') {
            return JsonNumber.of(
                    at - start == 1 ? text[start] - '0' : (text[start] - '0') * 10 + text[start + 1] - '0');
        }
        require(at - start <= TreeReader.MAX_NUMBER_LENGTH);
        return new JsonNumber(new String(text, start, at - start, ISO_8859_1));
    }

    private int digits() throws GiveUp {
        int end = at;
        while (end < text.length && text[end] >= '0' && text[end] <= '9') {
            end++;
        }
        int count = end - at;
        require(count > 0);
        at = end;
        return count;
    }

    private Json word(Json value) throws GiveUp {
        String word = value.toString();
        for (int i = 0; i < word.length(); i++, at++) {
            require(peek() == word.charAt(i));
        }
        return value;
    }

    private void take(char expected) throws GiveUp {
        require(skipSpace() == expected);
        at++;
    }

    /** Returns the byte that it stops at, as {@link #peek} does. */
    private int skipSpace() {
        int next = peek();
        while (next <= ' ' && Span.isSpace((char) next)) {
            at++;
            next = peek();
        }
        return next;
    }

    /** The next byte; at the end 0, which nothing in JSON starts with. */
    private int peek() {
        return at < text.length ? text[at] & 0xff : 0;
    }

    private static void require(boolean condition) throws GiveUp {
        if (!condition) {
            throw new GiveUp();
        }
    }
}

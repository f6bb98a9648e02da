package dendro.model.json;

import dendro.model.DendroException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes paths. {@code ["gold"~1]} is the duplicate of {@code gold} before the one that counts. */
final class PathSyntax {
    private static final Pattern BARE = Pattern.compile("[^.\\[\\]\"]+");
    private static final Pattern PRINTS_BARE = Pattern.compile("[\\p{L}\\p{N}_$@-]+");
    private static final Pattern BRACKET =
            Pattern.compile("\\[(?:(\\*)|([0-9]{1,9})|(\"(?:[^\"\\\\]++|\\\\.)*+\")(?:~([0-9]{1,9}))?)]");

    private PathSyntax() {}

    static JsonPath parse(String text) {
        List<JsonPath.Segment> segments = new ArrayList<>();
        int at = 0;
        while (at < text.length()) {
            if (text.charAt(at) == '[') {
                Matcher bracket = expect(BRACKET, text, at, "[0], [*] or [\"key\"]");
                segments.add(bracketed(bracket, text));
                at = bracket.end();
                continue;
            }
            if (at > 0 && text.charAt(at++) != '.') {
                throw mistake(text, at - 1, "a dot or [");
            }
            Matcher bare = expect(BARE, text, at, "a key");
            segments.add(bare.group().equals("*") ? new JsonPath.Wildcard(false) : new JsonPath.Name(bare.group(), 0));
            at = bare.end();
        }
        return new JsonPath(segments);
    }

    static String print(JsonPath path) {
        StringBuilder out = new StringBuilder();
        print(path, out);
        return out.toString();
    }

    static void print(JsonPath path, StringBuilder out) {
        for (int i = 0; i < path.size(); i++) {
            JsonPath.Segment segment = path.segments().get(i);
            if (segment instanceof JsonPath.Index index) {
                out.append('[').append(index.index()).append(']');
            } else if (segment instanceof JsonPath.Wildcard wildcard) {
                out.append(wildcard.bracketed() ? "[*]" : i == 0 ? "*" : ".*");
            } else if (segment instanceof JsonPath.Name name && name.earlier() == 0 && printsBare(name.name())) {
                (i == 0 ? out : out.append('.')).append(name.name());
            } else if (segment instanceof JsonPath.Name name) {
                out.append('[').append(Layout.quote(name.name()));
                out.append(name.earlier() == 0 ? "" : "~" + name.earlier()).append(']');
            }
        }
    }

    private static boolean printsBare(String key) {
        for (int i = 0; i < key.length(); i++) {
            char c = key.charAt(i);
            if ((c < 'a' || c > 'z') && (c < 'A' || c > 'Z') && (c < '0' || c > '9')) {
                return PRINTS_BARE.matcher(key).matches();
            }
        }
        return !key.isEmpty();
    }

    private static JsonPath.Segment bracketed(Matcher bracket, String text) {
        if (bracket.group(1) != null) {
            return new JsonPath.Wildcard(true);
        }
        if (bracket.group(2) != null) {
            return new JsonPath.Index(Integer.parseInt(bracket.group(2)));
        }
        try {
            String name = ((JsonString) Json.parse(bracket.group(3))).value();
            return new JsonPath.Name(name, bracket.group(4) == null ? 0 : Integer.parseInt(bracket.group(4)));
        } catch (JsonSyntaxException e) {
            throw new DendroException("In the path " + text + ", " + e.reason(), e);
        }
    }

    private static Matcher expect(Pattern pattern, String text, int at, String expected) {
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        if (!matcher.lookingAt()) {
            throw mistake(text, at, expected);
        }
        return matcher;
    }

    private static DendroException mistake(String text, int at, String expected) {
        return new DendroException("In the path " + text + ", expected " + expected + " at column " + (at + 1));
    }
}

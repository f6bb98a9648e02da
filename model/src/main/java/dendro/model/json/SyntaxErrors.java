package dendro.model.json;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Restates Jackson's parse errors in the words of someone who has a save to fix. */
final class SyntaxErrors {
    private static final Pattern NOT_FINITE = Pattern.compile("(?i)[-+]?(nan|inf|1\\.#).*");
    private static final String DELIMITERS = " \t\r\n,:[]{}\"";

    private SyntaxErrors() {}

    static JsonSyntaxException explain(String text, JsonProcessingException error) {
        String jackson = error.getOriginalMessage();
        int reported =
                error.getLocation() == null ? 0 : (int) error.getLocation().getCharOffset();
        int offset = Math.max(0, Math.min(reported, text.length() - 1));
        String leftover = leftover(text, offset);
        if (leftover != null) {
            return at(text, text.lastIndexOf('\n', offset - 1) + 1, leftover);
        }
        if (jackson.contains("end-of-input")) {
            return at(text, text.length(), "the text is cut off before the JSON ends");
        }
        if (jackson.contains("escape")) {
            return at(text, offset, "this backslash doesn't start a valid escape; write \\\\ for a backslash");
        }
        if (jackson.contains("d token") || jackson.contains("numeric value")) {
            return word(text, offset);
        }
        return at(text, offset, character(text.charAt(offset), jackson));
    }

    /** What git and PowerShell leave in the place of JSON; null if it is none of that. */
    private static @Nullable String leftover(String text, int offset) {
        if (text.startsWith("version https://git-lfs")) {
            return "this is a Git LFS pointer, not the file; run git lfs pull";
        }
        if (text.startsWith("<<<<<<< ", text.lastIndexOf('\n', offset - 1) + 1)) {
            return "this is the marker of a merge conflict; resolve the conflict";
        }
        return text.startsWith("\0{\0") || text.startsWith("\0[\0")
                ? "the text is in UTF-32, which Unreal can't read; save it as UTF-8"
                : null;
    }

    private static JsonSyntaxException word(String text, int offset) {
        int start = offset;
        while (start > 0 && DELIMITERS.indexOf(text.charAt(start - 1)) < 0) {
            start--;
        }
        int end = start;
        while (end < text.length() && end - start < 40 && DELIMITERS.indexOf(text.charAt(end)) < 0) {
            end++;
        }
        String word = text.substring(start, end);
        String reason = NOT_FINITE.matcher(word).matches()
                ? word + " is not a JSON number (Unreal writes it for NaN or infinity); replace it with a number"
                : Layout.quote(word)
                        + " is not a JSON value; write a number, true, false, null or text in double quotes";
        return at(text, start, reason);
    }

    private static String character(char found, String jackson) {
        String shown =
                found > ' ' && found < 0x7f ? "'" + found + "'" : String.format(Locale.ROOT, "U+%04X", (int) found);
        if (found == '/' || found == '#') {
            return "JSON doesn't allow comments; remove this comment";
        }
        if (found == '\'' || (found >= 0x2018 && found <= 0x201e)) {
            return "JSON takes straight double quotes, not " + found;
        }
        if (jackson.contains("close marker")) {
            return shown + " doesn't match the opening bracket";
        }
        if (jackson.contains("comma")) {
            return "a comma or a closing bracket is missing before " + shown;
        }
        if (jackson.contains("colon")) {
            return "a colon is missing before " + shown;
        }
        return "found " + shown + ", but expected " + (jackson.contains("name") ? "a key in double quotes" : "a value");
    }

    private static JsonSyntaxException at(String text, int offset, String reason) {
        return new JsonSyntaxException(Position.of(text, offset), reason);
    }
}

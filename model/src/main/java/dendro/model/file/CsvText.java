package dendro.model.file;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text of a CSV file, without the line in which Excel may name its separator.
 *
 * @param separators the one that is named, or else each that spreadsheets use
 */
public record CsvText(String table, String separators) {
    private static final Pattern NAMED_SEPARATOR = Pattern.compile("(?i)\"?sep=(.)\"?\\R");

    public static CsvText of(String text) {
        Matcher named = NAMED_SEPARATOR.matcher(text);
        return named.lookingAt() ? new CsvText(text.substring(named.end()), named.group(1)) : new CsvText(text, ",;\t");
    }
}

package dendro.model.schema;

import java.time.Month;
import java.time.Year;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The strings that Unreal reads as guids, dates and bytes. The forms that it writes itself need no pattern. */
final class TextForms {
    private static final Pattern DASHED_GUID =
            Pattern.compile("[{(]?\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}[})]?");
    private static final Pattern DATE = Pattern.compile(
            "(\\d{4})[.-](\\d\\d?)[.-](\\d\\d?)(?:[-T ](\\d\\d?)[.:](\\d\\d?)[.:](\\d\\d?)(?:\\.\\d+)?(?:Z|[-+]\\d\\d(?::?\\d\\d)?)?)?");
    private static final Pattern BASE64 = Pattern.compile("[A-Za-z0-9+/]*+={0,2}");
    private static final Set<String> DATE_WORDS = Set.of("min", "max", "now");
    private static final String USUAL_DATE = "0000.00.00-00.00.00";
    private static final int GUID_DIGITS = 32;

    private TextForms() {}

    static boolean isGuid(String text) {
        if (text.length() != GUID_DIGITS) {
            return DASHED_GUID.matcher(text).matches();
        }
        for (int i = 0; i < GUID_DIGITS; i++) {
            if (!HexFormat.isHexDigit(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    static boolean isBase64(String text) {
        return BASE64.matcher(text).matches() && text.replace("=", "").length() % 4 != 1;
    }

    static boolean isDate(String text) {
        int[] parts = new int[6];
        if (!readUsualDate(text, parts)) {
            Matcher date = DATE.matcher(text);
            if (!date.matches()) {
                return DATE_WORDS.contains(text);
            }
            Arrays.setAll(parts, i -> date.group(i + 1) == null ? 0 : Integer.parseInt(date.group(i + 1)));
        }
        return parts[0] >= 1
                && parts[1] >= 1
                && parts[1] <= 12
                && parts[2] >= 1
                && parts[2] <= Month.of(parts[1]).length(Year.isLeap(parts[0]))
                && parts[3] < 24
                && parts[4] < 60
                && parts[5] < 60;
    }

    private static boolean readUsualDate(String text, int[] parts) {
        if (text.length() != USUAL_DATE.length()) {
            return false;
        }
        int part = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (USUAL_DATE.charAt(i) == '0' && c >= '0' && c <= '9') {
                parts[part] = parts[part] * 10 + c - '0';
            } else if (USUAL_DATE.charAt(i) == c) {
                part++;
            } else {
                return false;
            }
        }
        return true;
    }
}

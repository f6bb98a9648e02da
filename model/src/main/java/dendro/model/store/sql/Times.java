package dendro.model.store.sql;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/**
 * Times as Prisma keeps them: epoch milliseconds, ISO text, or a timestamp in UTC. A scan reads three for each row, so
 * this uses neither {@code DateTimeFormatter} nor a regular expression.
 */
final class Times {
    /** In a form, 0 stands for any digit, T for itself or a space, and + for either sign. */
    private static final String UP_TO_SECONDS = "0000-00-00T00:00:00";

    private static final String[] ZONES = {"Z", "+00", "+0000", "+00:00"};
    private static final int SEPARATOR = UP_TO_SECONDS.indexOf('T');
    private static final int MOST_MILLIS_DIGITS = 15;
    private static final int NANO_DIGITS = 9;

    private Times() {}

    /** Null for text that is no time. */
    static @Nullable Instant parse(@Nullable String cell) {
        if (cell == null) {
            return null;
        }
        if (isMillis(cell)) {
            return Instant.ofEpochMilli(Long.parseLong(cell));
        }
        int zone = zoneStart(cell);
        if (zone < 0) {
            return null;
        }
        int nanos = 0;
        for (int at = UP_TO_SECONDS.length() + 1; at <= UP_TO_SECONDS.length() + NANO_DIGITS; at++) {
            nanos = nanos * 10 + (at < zone ? cell.charAt(at) - '0' : 0);
        }
        try {
            return LocalDateTime.of(
                            Integer.parseInt(cell, 0, 4, 10),
                            Integer.parseInt(cell, 5, 7, 10),
                            Integer.parseInt(cell, 8, 10, 10),
                            Integer.parseInt(cell, 11, 13, 10),
                            Integer.parseInt(cell, 14, 16, 10),
                            Integer.parseInt(cell, 17, 19, 10),
                            nanos)
                    .toInstant(
                            zone == cell.length()
                                    ? ZoneOffset.UTC
                                    : ZoneOffset.of(cell.substring(zone).strip()));
        } catch (DateTimeException noSuchDay) {
            return null;
        }
    }

    static String iso(Instant time) {
        return plain(time) + "Z";
    }

    /**
     * @param declared the column's type
     * @param example another cell of the table, whose form the result takes; null for the database's usual one
     */
    static Object cell(Instant time, String declared, @Nullable String example) {
        if (example == null) {
            return declared.startsWith("timestamp") ? iso(time) : (Object) time.toEpochMilli();
        }
        int zone = zoneStart(example);
        if (zone < 0) {
            return time.toEpochMilli();
        }
        StringBuilder text = new StringBuilder(plain(time).replace('T', example.charAt(SEPARATOR)));
        for (int at = zone; at < example.length(); at++) {
            char found = example.charAt(at);
            text.append(
                    switch (found) {
                        case '-', '+' -> '+';
                        case ' ', ':', 'Z' -> found;
                        default -> '0';
                    });
        }
        return text.toString();
    }

    /** In UTC, always with seconds and milliseconds. */
    private static String plain(Instant time) {
        // The odd nanosecond makes toString leave nothing out.
        String full = LocalDateTime.ofInstant(
                        time.truncatedTo(ChronoUnit.MILLIS).plusNanos(1), ZoneOffset.UTC)
                .toString();
        return full.substring(0, full.length() - "000001".length());
    }

    private static boolean isMillis(String cell) {
        int start = cell.startsWith("-") ? 1 : 0;
        int digits = digits(cell, start);
        return digits > 0 && digits <= MOST_MILLIS_DIGITS && start + digits == cell.length();
    }

    /** Where the seconds and their fraction end; -1 unless the whole text has the form of a time. */
    private static int zoneStart(String text) {
        if (!hasForm(text, 0, UP_TO_SECONDS)) {
            return -1;
        }
        int end = UP_TO_SECONDS.length();
        if (text.startsWith(".", end)) {
            int fraction = digits(text, end + 1);
            if (fraction == 0 || fraction > NANO_DIGITS) {
                return -1;
            }
            end += 1 + fraction;
        }
        return end == text.length() || isZone(text, text.startsWith(" ", end) ? end + 1 : end) ? end : -1;
    }

    private static boolean isZone(String text, int start) {
        for (String form : ZONES) {
            if (start + form.length() == text.length() && hasForm(text, start, form)) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasForm(String text, int start, String form) {
        boolean fits = start + form.length() <= text.length();
        for (int i = 0; fits && i < form.length(); i++) {
            char found = text.charAt(start + i);
            fits = switch (form.charAt(i)) {
                case '0' -> isDigit(found);
                case 'T' -> found == 'T' || found == ' ';
                case '+' -> found == '+' || found == '-';
                default -> found == form.charAt(i);
            };
        }
        return fits;
    }

    private static int digits(String text, int start) {
        int end = start;
        while (end < text.length() && isDigit(text.charAt(end))) {
            end++;
        }
        return end - start;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}

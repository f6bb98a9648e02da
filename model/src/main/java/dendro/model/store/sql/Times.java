package dendro.model.store.sql;

import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Times as Prisma keeps them: epoch milliseconds, ISO text, or a timestamp in UTC. */
final class Times {

    private static final Pattern TEXT = Pattern.compile(
            "(\\d{4}-\\d\\d-\\d\\d)([T ])(\\d\\d:\\d\\d:\\d\\d(?:\\.\\d{1,9})?)( ?(?:Z|[-+]\\d\\d(?::?\\d\\d)?))?");
    private static final Pattern MILLIS = Pattern.compile("-?\\d{1,15}");

    private Times() {}

    /** Null for text that is no time. */
    static @Nullable Instant parse(@Nullable String cell) {
        if (cell != null && MILLIS.matcher(cell).matches()) {
            return Instant.ofEpochMilli(Long.parseLong(cell));
        }
        Matcher parts = TEXT.matcher(requireNonNullElse(cell, ""));
        if (!parts.matches()) {
            return null;
        }
        // A scan reads three of these for each row, and DateTimeFormatter would take much of its time.
        String day = parts.group(1);
        String clock = parts.group(3) + (parts.group(3).contains(".") ? "" : ".") + "000000000";
        try {
            return LocalDateTime.of(
                            Integer.parseInt(day, 0, 4, 10),
                            Integer.parseInt(day, 5, 7, 10),
                            Integer.parseInt(day, 8, 10, 10),
                            Integer.parseInt(clock, 0, 2, 10),
                            Integer.parseInt(clock, 3, 5, 10),
                            Integer.parseInt(clock, 6, 8, 10),
                            Integer.parseInt(clock, 9, 18, 10))
                    .toInstant(ZoneOffset.of(
                            requireNonNullElse(parts.group(4), "Z").strip()));
        } catch (DateTimeException noSuchDay) {
            return null;
        }
    }

    static String iso(Instant time) {
        return plain(time) + "Z";
    }

    /** In UTC, always with seconds and milliseconds. */
    private static String plain(Instant time) {
        // The odd nanosecond makes toString leave nothing out.
        String full = LocalDateTime.ofInstant(
                        time.truncatedTo(ChronoUnit.MILLIS).plusNanos(1), ZoneOffset.UTC)
                .toString();
        return full.substring(0, full.length() - "000001".length());
    }

    /** @param example another cell of the table, whose form the result takes; null for the database's usual one */
    static Object cell(Instant time, Column column, @Nullable String example) {
        Matcher parts = TEXT.matcher(requireNonNullElse(example, ""));
        if (!parts.matches()) {
            return example == null && column.declared().startsWith("timestamp")
                    ? iso(time)
                    : (Object) time.toEpochMilli();
        }
        String zone = parts.group(4) == null
                ? ""
                : parts.group(4).replaceAll("\\d", "0").replace('-', '+');
        return plain(time).replace("T", parts.group(2)) + zone;
    }
}

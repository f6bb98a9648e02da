package dendro.model.sql;

import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Times as Prisma keeps them: epoch milliseconds, ISO text, or a timestamp in UTC. */
final class Times {
    private static final DateTimeFormatter PLAIN = DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss.SSS", Locale.ROOT)
            .withZone(ZoneOffset.UTC);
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
        try {
            return parts.matches()
                    ? LocalDateTime.parse(parts.group(1) + "T" + parts.group(3))
                            .toInstant(ZoneOffset.of(
                                    requireNonNullElse(parts.group(4), "Z").strip()))
                    : null;
        } catch (DateTimeException noSuchDay) {
            return null;
        }
    }

    static String iso(Instant time) {
        return PLAIN.format(time) + "Z";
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
        return PLAIN.format(time).replace("T", parts.group(2)) + zone;
    }
}

package dendro.model.edit;

import static java.util.Objects.requireNonNullElse;

import dendro.model.schema.Scalar;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Unreal's two spellings of a time, both taken as UTC. */
final class Dates {
    private static final Pattern PARTS =
            Pattern.compile("(\\d+)[.-](\\d+)[.-](\\d+)(?:[-T ](\\d+)[.:](\\d+)[.:](\\d+)(?:\\.(\\d+))?(.*))?");

    private Dates() {}

    /** Null unless the text is a date. The words {@code min}, {@code max} and {@code now} aren't. */
    static @Nullable Instant parse(String text) {
        Matcher date = PARTS.matcher(text);
        if (!Scalar.DATETIME.accepts(text) || !date.matches()) {
            return null;
        }
        IntUnaryOperator part = group -> date.group(group) == null ? 0 : Integer.parseInt(date.group(group));
        int nanos = Integer.parseInt((requireNonNullElse(date.group(7), "") + "0".repeat(9)).substring(0, 9));
        String offset = requireNonNullElse(date.group(8), "");
        try {
            return LocalDateTime.of(
                            part.applyAsInt(1),
                            part.applyAsInt(2),
                            part.applyAsInt(3),
                            part.applyAsInt(4),
                            part.applyAsInt(5),
                            part.applyAsInt(6),
                            nanos)
                    .toInstant(ZoneOffset.of(offset.isEmpty() ? "Z" : offset));
        } catch (DateTimeException impossibleOffset) {
            return null;
        }
    }

    static String dotted(Instant time) {
        return format("uuuu.MM.dd-HH.mm.ss", time);
    }

    static String iso(Instant time) {
        return format("uuuu-MM-dd'T'HH:mm:ss.SSS'Z'", time);
    }

    static String plain(Instant time) {
        return format("uuuu-MM-dd HH:mm:ss", time);
    }

    private static String format(String pattern, Instant time) {
        return DateTimeFormatter.ofPattern(pattern, Locale.ROOT).format(time.atOffset(ZoneOffset.UTC));
    }
}

package dendro.model.journal;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.json.JsonString;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Which pushes to list. An empty text asks for nothing, and case doesn't matter in a name or a message.
 *
 * @param user the whole name of who pushed or proposed
 * @param save the key of a save that the push wrote, or may have written
 * @param text a part of the push's message or id
 * @param since the earliest time
 * @param before the first time that is too late
 */
@Internal
public record PushFilter(String user, String save, String text, Instant since, Instant before, boolean onlyForced) {
    public static final PushFilter ALL = new PushFilter("", "", "", Instant.MIN, Instant.MAX, false);

    /**
     * From what a person typed. The span includes the whole of its last day or second.
     *
     * @param since a day such as 2026-01-31, or a time such as 2026-01-31 18:30, in {@code zone} unless it has an offset
     * @throws DendroException if a time can't be read, or the span ends before it starts
     */
    public static PushFilter typed(
            String user, String save, String text, String since, String until, boolean onlyForced, ZoneId zone) {
        Instant first = since.isBlank() ? Instant.MIN : Span.of(since.strip(), zone).start;
        Instant before = until.isBlank() ? Instant.MAX : Span.of(until.strip(), zone).end;
        if (!first.isBefore(before)) {
            throw new DendroException("The first date, " + since.strip() + ", is after the last, " + until.strip());
        }
        return new PushFilter(user.strip(), save.strip(), text.strip(), first, before, onlyForced);
    }

    /** By all but the save, which a header doesn't name. */
    boolean admits(PushHeader push) {
        return (user.isEmpty()
                        || push.user().equalsIgnoreCase(user)
                        || push.credit().proposedBy().equalsIgnoreCase(user))
                && (hasText(push.message()) || hasText(push.id()))
                && !push.time().isBefore(since)
                && push.time().isBefore(before)
                && (push.forced() || !onlyForced);
    }

    private boolean hasText(String whole) {
        return whole.toLowerCase(Locale.ROOT).contains(text.toLowerCase(Locale.ROOT));
    }

    /** The day, minute or second that a text names. */
    private record Span(Instant start, Instant end) {
        private static final Pattern SECONDS = Pattern.compile("T\\d+:\\d+:\\d+");

        static Span of(String typed, ZoneId zone) {
            String iso = typed.replaceFirst("\\s+", "T");
            try {
                if (!iso.contains("T")) {
                    LocalDate day = LocalDate.parse(iso);
                    return new Span(
                            day.atStartOfDay(zone).toInstant(),
                            day.plusDays(1).atStartOfDay(zone).toInstant());
                }
                TemporalAccessor time =
                        DateTimeFormatter.ISO_DATE_TIME.parseBest(iso, OffsetDateTime::from, LocalDateTime::from);
                Instant start =
                        time instanceof LocalDateTime local ? local.atZone(zone).toInstant() : Instant.from(time);
                return new Span(
                        start,
                        start.truncatedTo(ChronoUnit.SECONDS)
                                .plusSeconds(SECONDS.matcher(iso).find() ? 1 : 60));
            } catch (DateTimeException e) {
                throw new DendroException(
                        new JsonString(typed).brief()
                                + " is not a date. Write the year first, as in 2026-01-31 or 2026-01-31 18:30",
                        e);
            }
        }
    }
}

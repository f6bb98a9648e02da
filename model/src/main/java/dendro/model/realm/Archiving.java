package dendro.model.realm;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.Words;
import dendro.model.json.Document;
import dendro.model.json.JsonString;
import dendro.model.save.Kind;
import dendro.model.save.Write;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;

/**
 * What the backend does with an archived character: it deletes it.
 *
 * @param stated whether the period is the realm's own, and not Redwood's default
 */
@Internal
public record Archiving(Duration period, boolean stated) {
    private static final BigDecimal SECONDS_A_DAY =
            BigDecimal.valueOf(Duration.ofDays(1).toSeconds());

    static Archiving of(String days) {
        return days.isEmpty()
                ? new Archiving(Duration.ofDays(1), false)
                : new Archiving(
                        Duration.ofSeconds(
                                new BigDecimal(days).multiply(SECONDS_A_DAY).longValue()),
                        true);
    }

    /** @throws DendroException unless the text is a number of days */
    static String checked(String text) {
        if (!text.matches("\\d{1,6}(\\.\\d{1,6})?")) {
            throw new DendroException(text + " is not a valid archival period. Give a number of days, such as 1 or 30");
        }
        return text;
    }

    /** Whether a row goes from not archived to archived. */
    public static boolean archives(@Nullable Document before, @Nullable Document after) {
        return before != null && archivedAt(before) == null && archivedAt(after) != null;
    }

    /** What to know before a write; empty unless it has to do with archiving. */
    public String caution(Write write) {
        if (write.key().kind() != Kind.CHARACTER) {
            return "";
        }
        if (archives(write.expected(), write.content())) {
            return "Archiving is deletion: " + fate(write.content())
                    + ". Dendro's history keeps a full copy, and reverting this push brings the character back";
        }
        if (archivedAt(write.expected()) != null && archivedAt(write.content()) != null) {
            return "The character is archived: " + fate(write.content());
        }
        return period.isZero() && archives(write.content(), write.expected())
                ? "This realm's archival period is 0 days, so Redwood may delete the character even when it is restored"
                : "";
    }

    /** As in "Redwood deletes this character from 2026-03-02 18:30:00 on". A row that isn't archived yet counts from now. */
    public String fate(@Nullable Document row) {
        if (period.isZero()) {
            return "Redwood deletes this character at once";
        }
        if (since(row).plus(period).isBefore(Instant.now())) {
            return "Redwood deletes this character within an hour, since its archival period is over";
        }
        String length = period.toSeconds() % SECONDS_A_DAY.longValue() == 0
                ? Words.count(period.toDays(), "day")
                : Words.count(period.toHours(), "hour");
        return "Redwood deletes this character " + length + " after it is archived, within an hour of "
                + Words.time(since(row).plus(period))
                + (stated ? "" : " (that is Redwood's default period, and this realm may use a different period)");
    }

    private static Instant since(@Nullable Document row) {
        String time = archivedAt(row);
        try {
            return time == null ? Instant.now() : Instant.parse(time);
        } catch (DateTimeParseException refusedByTheColumn) {
            return Instant.now();
        }
    }

    private static @Nullable String archivedAt(@Nullable Document row) {
        return RealmShape.root(row).get("archivedAt") instanceof JsonString time ? time.value() : null;
    }
}

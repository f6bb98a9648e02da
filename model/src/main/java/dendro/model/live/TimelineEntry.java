package dendro.model.live;

import dendro.model.change.Change;
import dendro.model.plan.SaveHistory;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened to a save: a push, or what changed between two of its known states.
 *
 * @param from the earliest that it can have happened; {@code to} for a push
 * @param change from the state before to the state after. For the first known state, both are that state
 * @param push null unless it is a push
 * @param evidence how the later state is known, as in "the snapshot monday"; empty for a push
 */
public record TimelineEntry(
        Instant from, Instant to, Change change, SaveHistory.@Nullable Detail push, String evidence) {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("EEE d MMM HH:mm", Locale.ENGLISH);
    private static final DateTimeFormatter CLOCK = DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ENGLISH);

    /** As in "between Tue 27 Jan 03:00 and Wed 28 Jan 03:00". */
    public String when(ZoneId zone) {
        ZonedDateTime start = from.atZone(zone);
        ZonedDateTime end = to.atZone(zone);
        if (from.equals(to)) {
            return DAY.format(end);
        } else if (start.toLocalDate().equals(end.toLocalDate())) {
            return DateTimeFormatter.ofPattern("EEE d MMM", Locale.ENGLISH).format(start) + ", between "
                    + CLOCK.format(start) + " and " + CLOCK.format(end);
        }
        return "between " + DAY.format(start) + " and " + DAY.format(end);
    }
}

package dendro.model.realm;

import dendro.model.DendroException;
import dendro.model.Internal;
import java.math.BigDecimal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How often the game saves its players, and so what the age of a character's row says about them.
 *
 * @param interval null if the connection doesn't say, and zero if saving is switched off
 */
@Internal
public record GameSaving(@Nullable Duration interval, boolean production) {
    public static final GameSaving UNKNOWN = new GameSaving(null, false);

    private static final String OFF = "off";
    private static final Duration UNSTATED = Duration.ofMinutes(2);

    /** For a save that is late, and for clocks that differ a little. */
    private static final Duration SLACK = Duration.ofSeconds(2);

    static GameSaving of(String seconds, boolean production) {
        if (seconds.isEmpty()) {
            return new GameSaving(null, production);
        }
        long millis = seconds.equals(OFF)
                ? 0
                : new BigDecimal(seconds).movePointRight(3).longValue();
        return new GameSaving(Duration.ofMillis(millis), production);
    }

    /** @throws DendroException unless the text is a save interval */
    static String checked(String text) {
        if (text.equalsIgnoreCase(OFF)) {
            return OFF;
        }
        if (!text.matches("\\d{1,6}(\\.\\d{1,3})?|\\.\\d{1,3}")) {
            throw new DendroException(
                    text + " is not a valid save interval. Give a number of seconds, such as 0.5 or 60, or off");
        }
        BigDecimal seconds = new BigDecimal(text);
        return seconds.signum() == 0 ? OFF : seconds.stripTrailingZeros().toPlainString();
    }

    public boolean isOff() {
        return Duration.ZERO.equals(interval);
    }

    public boolean isStated() {
        return interval != null;
    }

    /** How long after its last save a character may still be in play. One save may have been missed. */
    public Duration playTime() {
        return interval == null || isOff() ? UNSTATED : interval.multipliedBy(2).plus(SLACK);
    }

    /** Whether a push holds a character for all of that time. In development the quiet time is enough. */
    public boolean holdsRecent() {
        return production || isStated();
    }
}

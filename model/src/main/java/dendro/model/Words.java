package dendro.model;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Numbers and times as they read in a message, the same under every locale. */
@Internal
public final class Words {
    /** What to do about a lack of memory, in the package as in the jar. */
    public static final String MORE_MEMORY = "to allow more, set the variable JAVA_TOOL_OPTIONS to -Xmx8g, for example";

    private Words() {}

    /** With commas between thousands, and every decimal that it has. */
    public static String decimal(BigDecimal number) {
        BigDecimal plain = number.stripTrailingZeros();
        return String.format(Locale.ROOT, "%,." + Math.max(0, plain.scale()) + "f", plain);
    }

    public static String number(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** As in "1 save" and "4,012 saves". */
    public static String count(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : noun.endsWith("sh") ? "es" : "s");
    }

    /** The local date and time, to the second. */
    public static String time(Instant time) {
        return DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT)
                .format(time.atZone(ZoneId.systemDefault()));
    }

    /** As {@link #ago}, but for the first two minutes in seconds, as in "3 s ago". */
    public static String secondsAgo(Instant time, Instant now) {
        Duration age = Duration.between(time, now);
        if (age.toSeconds() < -2) {
            return "at " + time(time) + ", which is ahead of this machine's clock";
        }
        return age.toMinutes() < 2 ? Math.max(0, age.toSeconds()) + " s ago" : ago(time, now);
    }

    /** As in "2 min ago"; from a month on, the date. */
    public static String ago(Instant time, Instant now) {
        Duration age = Duration.between(time, now);
        if (age.toDays() >= 30) {
            return "on " + time(time).substring(0, 10);
        }
        if (age.toHours() >= 1) {
            return (age.toDays() >= 1 ? count(age.toDays(), "day") : age.toHours() + " h") + " ago";
        }
        return age.toMinutes() >= 1 ? age.toMinutes() + " min ago" : "just now";
    }

    /** Starts a message with a capital, unless its first word may be a name from the save, whose letter case matters. */
    public static String capitalized(String message) {
        return message.matches("(?s)(the|an?|no|it|its|this|there|step|line|expected|only|two) .*")
                ? Character.toUpperCase(message.charAt(0)) + message.substring(1)
                : message;
    }
}

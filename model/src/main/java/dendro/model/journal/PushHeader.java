package dendro.model.journal;

import dendro.model.json.Clash;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Who pushed, when, why and how.
 *
 * @param kind null for a push from a release that recorded no plan for it
 * @param preferred the side that its clashes were resolved for
 * @param askedDirector whether a Director said who was playing
 * @param pid the process that last wrote to the source for it
 * @param planDone whether it ran to its end, so that only its open entries are left to resume
 * @param saves how many it wrote; known only once it is finished
 * @param damage why the header can't be read, in which case only the id and the time are true
 */
public record PushHeader(
        String id,
        Instant time,
        String user,
        String message,
        Recipe.@Nullable Kind kind,
        boolean forced,
        Clash.@Nullable Side preferred,
        boolean askedDirector,
        long pid,
        boolean planDone,
        boolean finished,
        int saves,
        @Nullable String damage) {
    private static final DateTimeFormatter ID_TIME =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

    public static String newId() {
        return ID_TIME.format(Instant.now()) + "-"
                + UUID.randomUUID().toString().substring(0, 6);
    }

    /** For a push that this process starts now. */
    public static PushHeader starting(
            String id,
            String message,
            Recipe.Kind kind,
            boolean forced,
            Clash.@Nullable Side preferred,
            boolean asksDirector) {
        return new PushHeader(
                id,
                Instant.now(),
                currentUser(),
                message,
                kind,
                forced,
                preferred,
                asksDirector,
                ProcessHandle.current().pid(),
                false,
                false,
                0,
                null);
    }

    static PushHeader damaged(String id, boolean finished, String damage) {
        Instant time;
        try {
            time = Instant.from(ID_TIME.parse(id.substring(0, Math.max(0, id.lastIndexOf('-')))));
        } catch (DateTimeException notAnId) {
            time = Instant.EPOCH;
        }
        return new PushHeader(
                id,
                time,
                "unknown",
                "(its record is damaged)",
                null,
                false,
                null,
                false,
                0,
                false,
                finished,
                0,
                damage);
    }

    static String currentUser() {
        return System.getProperty("user.name", "unknown");
    }

    PushHeader takenOver() {
        return new PushHeader(
                id,
                time,
                user,
                message,
                kind,
                forced,
                preferred,
                askedDirector,
                ProcessHandle.current().pid(),
                planDone,
                finished,
                saves,
                damage);
    }

    PushHeader withPlanDone() {
        return new PushHeader(
                id, time, user, message, kind, forced, preferred, askedDirector, pid, true, finished, saves, damage);
    }

    PushHeader finishedWith(int written) {
        return new PushHeader(
                id, time, user, message, kind, forced, preferred, askedDirector, pid, true, true, written, null);
    }
}

package dendro.model.journal;

import dendro.model.json.Clash;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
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
        @Nullable String damage,
        Credit credit) {
    /**
     * Who else had a part in a push.
     *
     * @param proposal the id of the proposal that the push's user approved; empty if there is none
     * @param importedBy the login that brought the record from a personal journal, whose user and time no server set
     */
    public record Credit(String proposal, String proposedBy, String importedBy) {
        public static final Credit NONE = new Credit("", "", "");

        /** What follows the push's message in a list, with its leading space; empty for an ordinary push. */
        public String note() {
            return (proposedBy.isEmpty() ? "" : "  (proposed by " + proposedBy + ")")
                    + (importedBy.isEmpty() ? "" : "  (imported)");
        }
    }

    static final Comparator<PushHeader> NEWEST_FIRST =
            Comparator.comparing(PushHeader::time).thenComparing(PushHeader::id).reversed();

    private static final DateTimeFormatter ID_TIME =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

    public static String newId() {
        return ID_TIME.format(Instant.now()) + "-"
                + UUID.randomUUID().toString().substring(0, 6);
    }

    /** Who made it, as in "ana", or "ben, approved by ana". */
    public String people() {
        return (credit.proposedBy.isEmpty() ? "" : credit.proposedBy + ", approved by ")
                + user
                + (credit.importedBy.isEmpty() ? "" : " (imported)");
    }

    /** For a push that this process starts now. */
    public static PushHeader starting(
            String id,
            String message,
            Recipe.Kind kind,
            boolean forced,
            Clash.@Nullable Side preferred,
            boolean asksDirector,
            Credit credit) {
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
                null,
                credit);
    }

    public static PushHeader damaged(String id, boolean finished, String damage) {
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
                damage,
                Credit.NONE);
    }

    public static String currentUser() {
        return System.getProperty("user.name", "unknown");
    }

    PushHeader takenOver() {
        return withProgress(ProcessHandle.current().pid(), planDone, finished, saves, damage);
    }

    public PushHeader withPlanDone() {
        return withProgress(pid, true, finished, saves, damage);
    }

    public PushHeader finishedWith(int written) {
        return withProgress(pid, true, true, written, null);
    }

    private PushHeader withProgress(long pid, boolean planDone, boolean finished, int saves, @Nullable String damage) {
        return new PushHeader(
                id,
                time,
                user,
                message,
                kind,
                forced,
                preferred,
                askedDirector,
                pid,
                planDone,
                finished,
                saves,
                damage,
                credit);
    }
}

package dendro.model.workspace;

import dendro.model.Words;
import dendro.model.journal.Journal;
import dendro.model.journal.JournalEntry;
import dendro.model.journal.PushHeader;
import dendro.model.journal.Recipe;
import dendro.model.push.BrokenPush;
import java.time.Instant;

/**
 * One push, as the journal has it.
 *
 * @param saves how many saves it wrote
 * @param pending how many it is known not to have written yet
 * @param unknown how many it may or may not have written
 * @param migration whether it migrates the whole source, and so may have saves that it never reached
 * @param damaged whether it is unfinished and a part of its record can't be read, so that it can only be abandoned
 */
public record PushRecord(
        String id,
        Instant time,
        String user,
        String message,
        int saves,
        int pending,
        int unknown,
        boolean finished,
        boolean migration,
        boolean damaged) {

    static PushRecord of(Journal journal, PushHeader push) {
        return push.finished() ? of(push, push.saves(), 0, 0, false) : of(BrokenPush.read(journal, push));
    }

    static PushRecord of(BrokenPush push) {
        int unknown = (int)
                push.entries().all().stream().filter(JournalEntry::isInDoubt).count();
        return of(
                push.header(),
                push.entries().in(JournalEntry.State.WRITTEN).size(),
                push.remaining().size(),
                unknown,
                push.damage() != null);
    }

    private static PushRecord of(PushHeader push, int saves, int pending, int unknown, boolean damaged) {
        return new PushRecord(
                push.id(),
                push.time(),
                push.user(),
                push.message(),
                saves,
                pending,
                unknown,
                push.finished(),
                push.kind() == Recipe.Kind.MIGRATION,
                damaged);
    }

    /** What was and wasn't written, as in "12 saves written, 3 not written". */
    public String progress() {
        return Words.count(saves, "save") + " written"
                + (pending > 0 ? ", " + Words.number(pending) + " not written" : "")
                + (unknown > 0 ? ", " + Words.number(unknown) + " unknown" : "")
                + (migration && !finished ? ", and the rest of the source not reached" : "")
                + (damaged ? ", and a part of its record is damaged" : "");
    }
}

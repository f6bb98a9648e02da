package dendro.model.workspace;

import dendro.model.Words;
import dendro.model.journal.Line;
import dendro.model.journal.PushLog;
import java.time.Instant;

/**
 * One push, as the journal has it.
 *
 * @param saves how many saves it wrote
 * @param pending how many it is known not to have written yet
 * @param unknown how many it may or may not have written
 * @param migration whether it migrates the whole source, and so may have saves that it never reached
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
        boolean migration) {

    static PushRecord of(PushLog log) {
        boolean finished = log.isFinished();
        return new PushRecord(
                log.id(),
                log.time(),
                log.user(),
                log.message(),
                log.written(),
                finished
                        ? 0
                        : (int) log.count(Line.State.PENDING) + log.unreached().size(),
                finished ? 0 : (int) log.count(Line.State.UNKNOWN),
                finished,
                log.isMigration());
    }

    /** What was and wasn't written, as in "12 saves written, 3 not written". */
    public String progress() {
        return Words.count(saves, "save") + " written"
                + (pending > 0 ? ", " + Words.number(pending) + " not written" : "")
                + (unknown > 0 ? ", " + Words.number(unknown) + " unknown" : "")
                + (migration && !finished ? ", and the rest of the source not reached" : "");
    }
}

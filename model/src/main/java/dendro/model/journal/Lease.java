package dendro.model.journal;

import dendro.model.change.Change;
import java.util.Collection;
import java.util.List;

/** The sole right to add to one push's record. It ends when it is closed, or when its process dies. */
public interface Lease extends AutoCloseable {
    /** As it is now, which may be later than what was read before the lease was taken. */
    PushHeader header();

    /** Records changes before any of them is written to the store. Returns the batch's number. */
    int append(List<Change> changes);

    /** Records what became of a batch, with an entry for each of its changes, in their order. */
    void record(int batch, List<JournalEntry> entries);

    /** Replaces some entries that were recorded before. */
    void amend(Collection<JournalEntry> entries);

    /** Says that the rest of the plan must not be written, though some entries are still open. */
    void endPlan();

    /** Exempts the push from pruning, as when it has the only copy of a save. */
    void keepForGood(String why);

    /**
     * Closes the push, even if its record is damaged.
     *
     * @param why the message for the saves that were still to be written
     */
    void finish(String why);

    /** Removes a push that wrote nothing. */
    void discard();

    @Override
    void close();
}

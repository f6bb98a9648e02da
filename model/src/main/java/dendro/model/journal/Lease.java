package dendro.model.journal;

import dendro.model.change.Change;
import dendro.model.save.CommitNote;
import dendro.model.save.Key;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The sole right to add to one push's record. It ends when it is closed, or when its process dies. */
public interface Lease extends AutoCloseable {
    /** As it is now, which may be later than what was read before the lease was taken. */
    PushHeader header();

    /** The number that the next batch must have. */
    int nextBatch();

    /**
     * Records changes before any of them is written to the store.
     *
     * @param entries what holds for each change until its outcome is recorded. Unless the journal
     *     {@linkplain Journal#isInRealm is in the realm}, that can only be that it was sent
     */
    void append(List<Change> changes, List<JournalEntry> entries);

    /**
     * What records a batch's writes in the transactions that make them. Null unless the journal is in the realm.
     *
     * @param notOwn the saves whose new times are not to be recorded
     */
    default @Nullable CommitNote commitNote(List<JournalEntry> batch, Set<Key> notOwn) {
        return null;
    }

    /** Makes a finished push unfinished again, so that its held changes can be written or dropped. */
    default void reopen() {
        throw new IllegalStateException("Only a team's journal holds changes");
    }

    /** Records what became of a batch, with an entry for each of its changes, in their order. */
    void record(int batch, List<JournalEntry> entries);

    /** Replaces some entries that were recorded before. */
    void amend(Collection<JournalEntry> entries);

    /** Says that the rest of the plan must not be written, though some entries are still open. */
    void endPlan();

    /** Records that the push gives its saves a label that they get only once. It is then kept for good. */
    void label(String label);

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

package dendro.model.journal;

import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.save.Key;
import dendro.model.save.Reason;
import dendro.model.save.Store;
import org.jspecify.annotations.Nullable;

/**
 * What became of one change of a push.
 *
 * @param batch the batch that holds the change, and {@code index} its place there
 * @param move whether it is part of a group, in which characters come, go or trade files
 * @param modified when the store says that this write happened, in epoch milliseconds; else 0
 * @param reverts the {@link Intent#reference} to what this change takes back
 */
public record JournalEntry(
        String pushId,
        int batch,
        int index,
        Key key,
        String name,
        boolean move,
        State state,
        Reason reason,
        String message,
        long modified,
        @Nullable String reverts) {
    public enum State {
        /** Handed to the store, with no outcome recorded yet. */
        SENT,
        WRITTEN,
        /** Known not to be written, and still to be. */
        PENDING,
        UNKNOWN,
        /** Not written, and waiting in a team's journal until its save is no longer in play. */
        HELD,
        /** Not written, and not going to be. */
        DROPPED
    }

    public static JournalEntry sent(String pushId, int batch, int index, Change change) {
        Intent intent = change.intent();
        return new JournalEntry(
                pushId,
                batch,
                index,
                change.key(),
                change.name(),
                intent.group() != null,
                State.SENT,
                Reason.NONE,
                "",
                0,
                intent.reverts());
    }

    public boolean isOpen() {
        return state == State.PENDING || isInDoubt();
    }

    /** Whether it is written, or may be, or is held. */
    public boolean isReached() {
        return state == State.WRITTEN || state == State.HELD || isInDoubt();
    }

    /** Whether it may or may not be written. */
    public boolean isInDoubt() {
        return state == State.SENT || state == State.UNKNOWN;
    }

    public JournalEntry with(State other, Reason why, String text) {
        return new JournalEntry(pushId, batch, index, key, name, move, other, why, text, modified, reverts);
    }

    public JournalEntry written(String text, Store.@Nullable Stamp stamp) {
        long time = stamp == null ? 0 : stamp.modified().toEpochMilli();
        return new JournalEntry(pushId, batch, index, key, name, move, State.WRITTEN, Reason.NONE, text, time, reverts);
    }
}

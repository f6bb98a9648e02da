package dendro.model.save;

import dendro.model.Internal;
import dendro.model.json.Document;
import dendro.model.json.JsonObject;
import org.jspecify.annotations.Nullable;

/**
 * One save to store.
 *
 * @param expected what the store must still hold; null if the save must not exist yet
 * @param content null to delete the save
 * @param position where a new item goes in its map; -1 for the end
 * @param newPlace on a map's world data: the map's new name
 * @param layout an earlier text of the whole map, to be restored byte for byte if the result holds the same values
 * @param message that of the push, for a store that keeps one
 * @param revision that of the read which gave {@code expected}, if it had one
 * @param note what the database must commit together with the row, if the journal is in that database
 * @param keepsTime whether a database leaves the row's {@code updatedAt} as it is
 */
@Internal
public record Write(
        Key key,
        @Nullable Document expected,
        @Nullable Document content,
        int position,
        @Nullable String newPlace,
        @Nullable Document layout,
        String message,
        @Nullable Revision revision,
        @Nullable CommitNote note,
        boolean keepsTime) {
    public Write(
            Key key,
            @Nullable Document expected,
            @Nullable Document content,
            int position,
            @Nullable String newPlace,
            @Nullable Document layout) {
        this(key, expected, content, position, newPlace, layout, "", null, null, false);
    }

    public Write withMessage(String text) {
        return new Write(key, expected, content, position, newPlace, layout, text, revision, note, keepsTime);
    }

    public Write withNote(@Nullable CommitNote other) {
        return new Write(key, expected, content, position, newPlace, layout, message, revision, other, keepsTime);
    }

    public Write keepingTime(boolean keeps) {
        return new Write(key, expected, content, position, newPlace, layout, message, revision, note, keeps);
    }

    /** Whether two states of a save are the same. World or zone data that is absent counts as no save. */
    public static boolean same(@Nullable Document a, @Nullable Document b) {
        if (a != null && b != null) {
            return a.sameAs(b);
        }
        Document present = a != null ? a : b;
        return present == null || (!present.hasBytes() && JsonObject.EMPTY.equals(present.root()));
    }

    /**
     * @param message why it was not written; if it was, what to know about the write, or empty
     * @param confirmed whether the store knows that it holds the content, so that reading it back would add nothing
     * @param stamp the bundle's stamp after the write, if the store has it at hand
     */
    public record Result(
            Outcome outcome, Reason reason, String message, boolean confirmed, Store.@Nullable Stamp stamp) {
        public static final Result WRITTEN = new Result(Outcome.WRITTEN, Reason.NONE, "");
        public static final Result CHANGED = new Result(
                Outcome.CONFLICT, Reason.RACE, "The save changed while it was being pushed, so it was not overwritten");

        public Result(Outcome outcome, Reason reason, String message) {
            this(outcome, reason, message, false, null);
        }

        public static Result confirmed(String message, Store.@Nullable Stamp stamp) {
            return new Result(Outcome.WRITTEN, Reason.NONE, message, true, stamp);
        }

        public static Result failed(String message) {
            return new Result(Outcome.FAILED, Reason.WRITE_FAILED, message);
        }

        /** For a write that got no answer, or of which only a part is known to be stored. */
        public static Result unknown(String message) {
            return new Result(Outcome.UNKNOWN, Reason.NO_ANSWER, message);
        }

        /** What this means for the writes that belong together with the one that it is the result of. */
        public Result forTheRestOf(Key stopped) {
            return new Result(
                    outcome == Outcome.UNKNOWN ? Outcome.FAILED : outcome,
                    Reason.GROUP,
                    "This change is linked to " + stopped + ", which can't be written");
        }
    }
}

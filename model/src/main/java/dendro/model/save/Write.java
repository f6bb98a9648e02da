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
 */
@Internal
public record Write(
        Key key,
        @Nullable Document expected,
        @Nullable Document content,
        int position,
        @Nullable String newPlace,
        @Nullable Document layout,
        String message) {
    public Write(
            Key key,
            @Nullable Document expected,
            @Nullable Document content,
            int position,
            @Nullable String newPlace,
            @Nullable Document layout) {
        this(key, expected, content, position, newPlace, layout, "");
    }

    public Write withMessage(String text) {
        return new Write(key, expected, content, position, newPlace, layout, text);
    }

    /** Whether two states of a save are the same. World or zone data that is absent counts as no save. */
    public static boolean same(@Nullable Document a, @Nullable Document b) {
        if (a != null && b != null) {
            return a.sameAs(b);
        }
        Document present = a != null ? a : b;
        return present == null || (!present.hasBytes() && JsonObject.EMPTY.equals(present.root()));
    }

    /** @param message why it was not written; if it was, empty unless the store has read it back itself */
    public record Result(Outcome outcome, String message) {
        public static final Result WRITTEN = new Result(Outcome.WRITTEN, "");
        public static final Result CHANGED =
                new Result(Outcome.CONFLICT, "The save changed while it was being pushed, so it was not overwritten");

        /** What this means for the writes that belong together with the one that it is the result of. */
        public Result forTheRestOf(Key stopped) {
            return new Result(
                    outcome == Outcome.UNKNOWN ? Outcome.FAILED : outcome,
                    "It belongs together with " + stopped + ", which can't be written");
        }
    }
}

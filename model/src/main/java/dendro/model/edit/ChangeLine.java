package dendro.model.edit;

import dendro.model.Internal;
import dendro.model.json.Difference;
import org.jspecify.annotations.Nullable;

/**
 * One difference between two states of a save, in the game's terms.
 *
 * @param place where it is, as in {@code metadata.vitals} or {@code Backpack}
 * @param text as in "gold 127 to 187 (+60)"
 * @param undo the edit of the later state that takes back only this; null if there is no such edit
 * @param difference the one value that it tells of; null if it tells of something else
 */
@Internal
public record ChangeLine(
        Sign sign,
        String place,
        String text,
        @Nullable Edit undo,
        @Nullable Difference difference) {
    public ChangeLine(Sign sign, String place, String text, @Nullable Edit undo) {
        this(sign, place, text, undo, null);
    }

    public enum Sign {
        CHANGED,
        ADDED,
        REMOVED
    }

    ChangeLine of(Difference value) {
        return new ChangeLine(sign, place, text, undo, value);
    }

    ChangeLine withoutUndo() {
        return new ChangeLine(sign, place, text, null, difference);
    }

    @Override
    public String toString() {
        return place.isEmpty() ? text : place + ": " + text;
    }
}

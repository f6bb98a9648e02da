package dendro.model.edit;

import dendro.model.Internal;
import org.jspecify.annotations.Nullable;

/**
 * One difference between two states of a save, in the game's terms.
 *
 * @param place where it is, as in {@code metadata.vitals} or {@code Backpack}
 * @param text as in "gold 127 to 187 (+60)"
 * @param undo the edit of the later state that takes back only this; null if there is no such edit
 */
@Internal
public record ChangeLine(
        Sign sign, String place, String text, @Nullable Edit undo) {
    public enum Sign {
        CHANGED,
        ADDED,
        REMOVED
    }

    @Override
    public String toString() {
        return place.isEmpty() ? text : place + ": " + text;
    }
}

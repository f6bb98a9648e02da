package dendro.model.push;

import dendro.model.change.Change;
import dendro.model.change.Conflict;
import dendro.model.save.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * A change held against its save as it is now.
 *
 * @param change merged with what was saved since; where that clashes, it holds mine
 * @param receipt a preview if the change can be written, or else why not
 */
public record Assessment(Change change, @Nullable Conflict conflict, Receipt receipt) {
    public boolean isReady() {
        return receipt.outcome() == Outcome.PREVIEW;
    }
}

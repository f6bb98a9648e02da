package dendro.model.push;

import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.save.Key;
import org.jspecify.annotations.Nullable;

/**
 * What a plan has for one save: a change to push, or else a receipt that says why there is none.
 *
 * @param justRead whether the change was made on the save as it was read a moment ago
 * @param faultless whether the project's rules are known to find no problem in the changed save
 * @param notice what to tell the user if the change succeeds; may be empty
 */
@Internal
public record Planned(
        Key key,
        @Nullable Change change,
        @Nullable Receipt receipt,
        boolean justRead,
        boolean faultless,
        String notice) {
    /** A change that was made earlier, and has to be carried over to the save as it is now. */
    public static Planned earlier(Change change) {
        return new Planned(change.key(), change, null, false, false, "");
    }

    public static Planned now(Change change, boolean faultless, String notice) {
        return new Planned(change.key(), change, null, true, faultless, notice);
    }

    public static Planned stopped(Receipt receipt) {
        return new Planned(receipt.key(), null, receipt, true, false, "");
    }
}

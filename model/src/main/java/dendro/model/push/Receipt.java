package dendro.model.push;

import dendro.model.Internal;
import dendro.model.json.Difference;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Problem;
import dendro.model.save.Reason;
import java.util.List;

/**
 * What became of one change.
 *
 * @param problems those of the save with the change in it
 * @param message why it was not written; otherwise empty, or what to know about the write
 * @param reason the same as a code
 */
public record Receipt(
        Key key, Outcome outcome, List<Difference> changes, List<Problem> problems, String message, Reason reason) {
    public Receipt(Key key, Outcome outcome, List<Difference> changes, List<Problem> problems, String message) {
        this(key, outcome, changes, problems, message, Reason.NONE);
    }

    public static Receipt failed(Key key, List<Problem> problems, String message) {
        return new Receipt(key, Outcome.FAILED, List.of(), problems, message, Reason.NOT_APPLICABLE);
    }

    /** For a save that no change was made for. */
    @Internal
    public static Receipt of(Key key, Outcome outcome, Reason reason, String message) {
        return new Receipt(key, outcome, List.of(), List.of(), message, reason);
    }

    @Internal
    public Receipt with(Outcome other, Reason why, String text) {
        return new Receipt(key, other, changes, problems, text, why);
    }

    @Internal
    public Receipt withMessage(String text) {
        return with(outcome, reason, text);
    }
}

package dendro.model.push;

import dendro.model.Internal;
import dendro.model.json.Difference;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Problem;
import java.util.List;

/**
 * What became of one change.
 *
 * @param problems those of the save with the change in it
 * @param message why it was not written; otherwise empty, or what to know about the write
 */
public record Receipt(Key key, Outcome outcome, List<Difference> changes, List<Problem> problems, String message) {

    public static Receipt failed(Key key, List<Problem> problems, String message) {
        return new Receipt(key, Outcome.FAILED, List.of(), problems, message);
    }

    @Internal
    public Receipt with(Outcome other, String why) {
        return new Receipt(key, other, changes, problems, why);
    }
}

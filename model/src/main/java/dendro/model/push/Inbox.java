package dendro.model.push;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.journal.Recipe;
import java.util.List;

/** Where a team keeps its proposals. A proposal's changes never change. Beginning its push is what approves it. */
@Internal
public interface Inbox {
    Proposal add(Recipe recipe, List<Change> changes, PushOptions options);

    /** Every pending proposal and the latest of the others, newest first. */
    List<Proposal> list(int mostDecided);

    /** @throws DendroException if there is none */
    Proposal get(String id);

    /** Its kind and details, without keys. */
    Recipe recipe(String id);

    List<Change> changes(String id);

    /** @throws DendroException unless it is pending, and is the login's own or the login is an admin */
    void reject(String id, String reason);

    static DendroException missing(String id) {
        return new DendroException("There is no proposal " + id + ". The list of proposals has the ids");
    }
}

package dendro.model.live;

import dendro.model.change.Change;
import dendro.model.check.Report;
import dendro.model.save.Key;
import org.jspecify.annotations.Nullable;

/**
 * One line of the navigator.
 *
 * @param report of the save with its staged change; null until the save has been read
 */
public record ListedSave(
        Key key, @Nullable Report report, @Nullable Change staged, boolean held, boolean inPlay) {
    /** Its id, until the save has been read. */
    public String name() {
        return report == null ? key.id() : report.name();
    }
}

package dendro.model.lint;

import dendro.model.infer.GameCode;
import java.util.List;

/**
 * The game's code, held against a project file.
 *
 * @param findings the worst first
 * @param notes what wasn't read or couldn't be checked
 * @param checked how many fields of the game were found
 */
public record GameReport(GameCode code, List<Finding> findings, List<String> notes, int checked) {
    /** Whether the game declares a field, so that saves can be checked with no project file. */
    public boolean declaresFields() {
        return !code.fields().all().isEmpty();
    }
}

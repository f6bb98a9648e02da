package dendro.model.infer;

import dendro.model.json.Document;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A project file that isn't written yet.
 *
 * @param before the file as it is on disk; null if there is none
 * @param notes what a person should look at, each a sentence or two that names its place
 */
public record ProjectProposal(Path file, @Nullable Document before, Document after, List<String> notes) {
    public ProjectProposal {
        notes = List.copyOf(notes);
    }

    /** Whether writing it would make a difference. */
    public boolean changes() {
        return before == null || !before.sameAs(after);
    }
}

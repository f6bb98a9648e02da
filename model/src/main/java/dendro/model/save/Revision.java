package dendro.model.save;

import dendro.model.Internal;
import dendro.model.json.Document;
import dendro.model.json.Json;
import org.jspecify.annotations.Nullable;

/**
 * The state of a row when its save was read. A store gives one only if it compares and writes that save in a single
 * atomic step. A push can then rely on the read, and needn't read the save again before it writes.
 */
@Internal
public interface Revision {
    /** The {@link Write#layout} that brings the row's present text back; null if its values are enough. */
    @Nullable
    Document layout();

    /** JSON for the save that was read, if the store has it at hand, which spares printing it. Null for any other tree. */
    @Nullable
    String json(Json root);
}

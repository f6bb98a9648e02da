package dendro.model.journal;

import dendro.model.json.JsonObject;
import dendro.model.save.Key;
import java.util.List;

/**
 * What a push set out to do. Its plan can be made again from this.
 *
 * @param details whatever its kind of plan needs
 * @param keys the saves that it is for; none for a migration, which is for the whole source
 */
public record Recipe(Kind kind, JsonObject details, List<Key> keys) {
    public enum Kind {
        EDIT,
        COPY,
        BULK,
        MIGRATION,
        REVERT,
        RESET;

        /** Whether whoever pushed still has the changes. The push then ends when it is stopped, with nothing to resume. */
        public boolean leavesRestToCaller() {
            return this == EDIT || this == COPY;
        }
    }
}

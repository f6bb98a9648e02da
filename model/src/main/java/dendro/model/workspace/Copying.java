package dendro.model.workspace;

import dendro.model.change.Change;
import dendro.model.save.Key;
import dendro.model.save.Save;
import dendro.model.transfer.SaveCopier;
import org.jspecify.annotations.Nullable;

/** Makes the change that copies a save from any source into this one. It is pushed like any other. */
public final class Copying {
    /** What to tell whoever copies a character without its blobs, as each change that this class makes does. */
    public static final String LEFT_BEHIND = "The copy doesn't have the character's blobs.";

    private final SaveCopier copier;

    Copying(SaveCopier copier) {
        this.copier = copier;
    }

    /**
     * A character goes to a folder's next free file; to a realm it goes under its id if it comes from one, and under a
     * new id otherwise. Any other save goes to the map or zone of the same name, or to the only one.
     */
    public Change of(Save save) {
        return copier.of(save);
    }

    /** Replaces the character that editor client N gets, counting from 0, or adds the next. */
    public Change intoSlot(Save save, int slot) {
        return copier.intoSlot(save, slot);
    }

    @Nullable
    Change blobOf(Save blob, Key character, Change copy) {
        return copier.blobOf(blob, character, copy);
    }

    /** Replaces or creates the save whose key reads so. */
    public Change as(Save save, String key) {
        return copier.as(save, key);
    }
}

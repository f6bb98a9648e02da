package dendro.model.workspace;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.check.Report;
import dendro.model.live.CharacterEdits;
import dendro.model.save.Key;
import dendro.model.save.Save;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stages the creation, copying, archiving, deletion and moving of characters. A file's name and the {@code id} in it
 * stay in step, and no operation leaves a gap in the numbering. On a realm, the Realm creates a character for the login,
 * a copy is a new row of the same player, and nothing is moved. Redwood deletes a character some time after it is archived. */
public final class Characters {
    private final CharacterEdits edits;

    Characters(CharacterEdits edits) {
        this.edits = edits;
    }

    /** The characters of a release in the order of their editor slots, counting what is staged. */
    public List<Key> roster(String release) {
        return edits.roster(release);
    }

    /** A character as the game has just created it: every field empty, so that its creation functions run. */
    public Key create(String release, String name) {
        return edits.create(release, name);
    }

    public Key copy(Key original, String name) {
        return edits.copy(original, name);
    }

    public static boolean isArchived(Save save) {
        return CharacterEdits.isArchived(save);
    }

    public void setArchived(Key key, boolean archived) {
        edits.setArchived(key, archived);
    }

    /** Archives several characters, or brings them back, as one undo step. */
    public void setArchived(Collection<Key> keys, boolean archived) {
        edits.setArchived(keys, archived);
    }

    /** Deletes a character. The one with the highest number moves into its file, so that no gap is left. */
    public void delete(Key key) {
        edits.delete(key);
    }

    /** Deletes several characters, and leaves no gap. */
    public void delete(Collection<Key> keys) {
        edits.delete(keys);
    }

    /** @throws DendroException if the name is blank */
    public void rename(Key key, String name) {
        edits.rename(key, name);
    }

    /** Another character that has a name, among those listed and those that a realm finds; null if none has. */
    @Internal
    public @Nullable Key namesake(Key key, String name, Collection<Report> listed) {
        return edits.namesake(key, name, listed);
    }

    /** Swaps a character with the one in an editor slot. Returns its new key. */
    public Key moveToSlot(Key key, int slot) {
        return edits.moveToSlot(key, slot);
    }

    /** Renumbers the numbered files from 000 upward, in their order. Returns how many characters move. */
    public int closeGaps(String release) {
        return edits.closeGaps(release);
    }
}

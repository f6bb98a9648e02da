package dendro.model.workspace;

import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.change.Stage;
import dendro.model.edit.ChangeLine;
import dendro.model.edit.ChangeReport;
import dendro.model.edit.Edit;
import dendro.model.edit.Edited;
import dendro.model.json.Clash;
import dendro.model.live.Inspection;
import dendro.model.push.Assessment;
import dendro.model.save.Key;
import dendro.model.save.Progress;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Edits that wait for a push, with one undo history across all saves. Nothing here writes to the source. */
public final class Staging {
    private final Wiring wiring;

    Staging(Wiring wiring) {
        this.wiring = wiring;
    }

    /** The staged changes, in key order. */
    public List<Change> changes() {
        return state().changes();
    }

    @Internal
    public Stage.State state() {
        return wiring.source().stage().state();
    }

    /** Null if there is no such save. */
    @Internal
    public @Nullable Inspection inspect(Key key) {
        return wiring.editor().inspect(key);
    }

    /** Edits a save as it is now, on top of what is staged for it. */
    public Edited edit(Key key, Edit edit) {
        return wiring.editor().edit(key, edit);
    }

    /** Edits a save as the user saw it, so that an index means the element that was on the screen. */
    @Internal
    public Edited edit(Inspection seen, Edit edit) {
        return wiring.editor().edit(seen, edit);
    }

    public void discard(Collection<Key> keys) {
        wiring.source().stage().discard("Discard", keys);
    }

    /** Returns the saves that changed. */
    public Set<Key> undo() {
        return wiring.source().stage().undo();
    }

    public Set<Key> redo() {
        return wiring.source().stage().redo();
    }

    /**
     * Resolves a conflict, value by value.
     *
     * @param seen the save that the conflict was found against, so that a later write by the game is merged in turn
     * @param choices a side for each of the conflict's clashes, by index
     */
    public void settle(Assessment seen, Map<Integer, Clash.Side> choices) {
        wiring.editor().resolve(seen, choices);
    }

    /** Resolves every conflict of these saves for one side, as one undo step. Returns how many it resolved. */
    public int resolveAll(Collection<Key> keys, Clash.Side side, Progress progress) {
        return wiring.editor().resolveAll(keys, side, progress);
    }

    /** Takes one line out of a staged change. */
    @Internal
    public Edited discardLine(Key key, ChangeLine line) {
        return wiring.editor().discardLine(key, line);
    }

    /** A staged change, as it would land, in the game's terms. */
    @Internal
    public ChangeReport describe(Change change) {
        return ChangeReport.of(
                change,
                () -> wiring.source().stage().withGroups(List.of(change.key())).stream(),
                wiring.source().rules().checker());
    }
}

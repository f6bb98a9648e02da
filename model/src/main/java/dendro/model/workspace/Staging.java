package dendro.model.workspace;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.change.Rebase;
import dendro.model.change.Stage;
import dendro.model.check.Checker;
import dendro.model.edit.Edit;
import dendro.model.edit.Edited;
import dendro.model.json.Clash;
import dendro.model.push.Assessment;
import dendro.model.push.Readings;
import dendro.model.save.Key;
import dendro.model.save.Save;
import dendro.model.save.Write;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Edits that wait for a push, with one undo history across all saves. Nothing here writes to the source. */
public final class Staging {
    private final Core core;

    Staging(Core core) {
        this.core = core;
    }

    /** The dirty saves, in key order. */
    public List<Change> changes() {
        return state().changes();
    }

    @Internal
    public Stage.State state() {
        return core.stage().state();
    }

    /** Null if there is no such save. */
    @Internal
    public @Nullable Inspection inspect(Key key) {
        Change staged = core.stage().get(key);
        Save fresh = staged == null ? core.read(key) : new Readings(core.store(), List.of(staged)).fresh(staged);
        Checker checker = core.rules().checker();
        if (staged == null) {
            return fresh == null ? null : new Inspection(null, Change.of(fresh), null, checker, core.rules());
        }
        Rebase.Result landed = core.rules().rebase().onto(staged, fresh, Map.of());
        return new Inspection(
                staged, landed.conflict() == null ? landed.change() : staged, landed.conflict(), checker, core.rules());
    }

    /** Edits a save as it is now, on top of what is staged for it. */
    public Edited edit(Key key, Edit edit) {
        return edit(existing(key), edit);
    }

    /** Edits a save as the user saw it, so that an index means the element that was on the screen. */
    @Internal
    public Edited edit(Inspection seen, Edit edit) {
        synchronized (core.stage()) {
            Edited edited = edit.applyTo(
                    edit.isTyping() ? typedOn(seen) : current(seen),
                    core.rules().checker());
            core.stage().put(edit.label(), List.of(edited.change()), edit.isTyping());
            return edited;
        }
    }

    public void discard(Collection<Key> keys) {
        core.stage().discard("Discard", keys);
    }

    /** Returns the saves that changed. */
    public Set<Key> undo() {
        return core.stage().undo();
    }

    public Set<Key> redo() {
        return core.stage().redo();
    }

    /**
     * Settles a conflict.
     *
     * @param seen the save that the conflict was found against, so that a later write by the game is merged in turn
     * @param choices a side for each of the conflict's clashes, by index
     */
    public void settle(Assessment seen, Map<Integer, Clash.Side> choices) {
        Change staged = core.stage().get(seen.change().key());
        if (staged == null) {
            return;
        }
        Rebase.Result settled = core.rules().rebase().onto(staged, seen.change().before(), choices);
        if (staged.intent().group() != null && choices.containsValue(Clash.Side.THEIRS)) {
            discard(List.of(staged.key()));
        } else if (settled.conflict() == null) {
            core.stage().put("Settle " + staged.key(), List.of(settled.change()), false);
        } else {
            throw new DendroException("Choose a side for every value");
        }
    }

    Inspection existing(Key key) {
        Inspection inspection = inspect(key);
        if (inspection == null) {
            throw new DendroException("There is no save " + key + " any more");
        }
        return inspection;
    }

    /** The save with its staged change, which must still fit it. */
    Inspection withoutConflict(Key key) {
        Inspection inspection = existing(key);
        if (inspection.conflict() != null) {
            throw new DendroException(key + " has a conflict. Settle it in the review first");
        }
        return inspection;
    }

    /** A whole text carries every value that it was loaded with, so it must stay a change to that state of the save. */
    private Change typedOn(Inspection seen) {
        Change staged = core.stage().get(seen.key());
        if (staged != null && Write.same(staged.beforeDocument(), seen.change().beforeDocument())) {
            return staged;
        }
        return staged == seen.staged() ? seen.change() : seen.change().with(Intent.EDIT);
    }

    private Change current(Inspection seen) {
        Change staged = core.stage().get(seen.key());
        return staged == seen.staged()
                ? seen.change()
                : staged != null
                        ? staged
                        : seen.isDirty() ? existing(seen.key()).change() : seen.change();
    }
}

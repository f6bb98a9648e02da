package dendro.model.live;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.change.Change;
import dendro.model.change.Conflict;
import dendro.model.change.Intent;
import dendro.model.change.Rebase;
import dendro.model.check.Checker;
import dendro.model.edit.ChangeLine;
import dendro.model.edit.ChangeLines;
import dendro.model.edit.Edit;
import dendro.model.edit.Edited;
import dendro.model.json.Clash;
import dendro.model.push.Assessment;
import dendro.model.push.FreshSaves;
import dendro.model.push.PushPlan;
import dendro.model.save.Key;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.save.Write;
import dendro.model.scan.OpenSource;
import dendro.model.scan.PushedSteps;
import dendro.model.scan.Scan;
import dendro.model.stored.Spool;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes edits on top of what is staged, and resolves their conflicts. Nothing here writes to the source. */
public final class StageEditor {
    private final OpenSource source;
    private final Links links;
    private final Supplier<Rebase> rebases;

    public StageEditor(OpenSource source, Links links, Supplier<Rebase> rebases) {
        this.rebases = rebases;
        this.links = links;
        this.source = source;
    }

    /** Null if there is no such save. */
    public @Nullable Inspection inspect(Key key) {
        Change staged = source.stage().get(key);
        Save fresh = staged == null ? source.read(key) : new FreshSaves(source.store(), List.of(staged)).fresh(staged);
        Checker checker = source.rules().checker();
        if (staged == null) {
            return fresh == null
                    ? null
                    : new Inspection(
                            null,
                            Change.of(fresh),
                            null,
                            checker,
                            source.rules().planner(checker),
                            links);
        }
        Rebase.Result landed = rebases.get().onto(staged, fresh, Map.of());
        return new Inspection(
                staged,
                landed.conflict() == null ? landed.change() : staged.loaded(),
                landed.conflict(),
                checker,
                source.rules().planner(checker),
                links);
    }

    /** Edits a save as it is now, on top of what is staged for it. */
    public Edited edit(Key key, Edit edit) {
        return edit(existing(key), edit);
    }

    /** Edits a save as the user saw it, so that an index means the element that was on the screen. */
    public Edited edit(Inspection seen, Edit edit) {
        synchronized (source.stage()) {
            Edited edited = edit.applyTo(
                    edit.isTyping() ? typedOn(seen) : current(seen),
                    source.rules().checker());
            source.stage()
                    .put(
                            edit.label(),
                            List.of(PushedSteps.stamped(
                                    edited.change(), source.rules().file())),
                            edit.isTyping());
            return edited;
        }
    }

    /** The line is looked for again, since the save may have moved on, and its path with it. */
    public Edited discardLine(Key key, ChangeLine line) {
        Inspection now = withoutConflict(key);

        Edit fresh = ChangeLines.of(now.change(), source.rules().checker()).stream()
                .filter(current -> current.toString().equals(line.toString()))
                .map(ChangeLine::undo)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow(() -> new DendroException(key + " has just changed. Review its changes again"));
        return edit(now, fresh.named("Discard one change").unfocused());
    }

    /**
     * Resolves a conflict.
     *
     * @param seen the save that the conflict was found against, so that a later write by the game is merged in turn
     * @param choices a side for each of the conflict's clashes, by index
     */
    public void resolve(Assessment seen, Map<Integer, Clash.Side> choices) {
        Change staged = source.stage().get(seen.change().key());
        if (staged == null) {
            return;
        }
        Rebase.Result resolved = rebases.get().onto(staged, seen.change().before(), choices);
        if (staged.intent().group() != null && choices.containsValue(Clash.Side.THEIRS)) {
            source.stage().discard("Discard", List.of(staged.key()));
        } else if (resolved.conflict() == null) {
            source.stage().put("Resolve " + staged.key(), List.of(resolved.change()), false);
        } else {
            Conflict left = resolved.conflict();
            throw new DendroException(
                    choices.size() < left.clashes().size()
                            ? "Choose which value to keep for every conflict"
                            : left.reason() + ". Or keep the stored save, and make the change again");
        }
    }

    /** Resolves every conflict of some staged changes for one side, as one undo step. Returns how many it resolved. */
    public int resolveAll(Collection<Key> keys, Clash.Side side, Progress progress) {
        Rebase rebase = rebases.get();
        Spool spool = source.newSpool();
        List<Change> staged = source.stage().withGroups(keys);
        Map<Key, Change> resolved = new HashMap<>();
        AtomicInteger done = new AtomicInteger();
        Scan.<List<Change>, List<Change>>parts(
                Scan.chunks(staged.iterator(), PushPlan.PART_SIZE),
                Scan.usualLead(),
                some -> resolved(some.stream().map(Change::loaded).toList(), rebase, side).stream()
                        .map(spool::keep)
                        .toList(),
                some -> {
                    some.forEach(change -> resolved.put(change.key(), change));
                    progress.update(Math.min(staged.size(), done.addAndGet(PushPlan.PART_SIZE)), staged.size());
                },
                progress);
        int conflicts = resolved.size();
        if (side == Clash.Side.THEIRS) {
            // A group is never merged, so keeping one of its saves discards all of it.
            source.stage().withGroups(resolved.keySet()).stream()
                    .filter(change -> change.intent().group() != null)
                    .forEach(change -> resolved.put(change.key(), new Change(change.key(), null, null, Intent.EDIT)));
        }
        source.stage().put("Resolve " + Words.count(conflicts, "conflict"), resolved.values(), false);
        return conflicts;
    }

    private List<Change> resolved(List<Change> changes, Rebase rebase, Clash.Side side) {
        FreshSaves fresh = new FreshSaves(source.store(), changes);
        List<Change> resolved = new ArrayList<>();
        for (Change change : changes) {
            Conflict conflict =
                    rebase.onto(change, fresh.fresh(change), Map.of()).conflict();
            Rebase.Result result = conflict == null ? null : rebase.onto(change, fresh.fresh(change), conflict, side);
            if (result != null && result.conflict() == null) {
                resolved.add(result.change());
            }
        }
        return resolved;
    }

    public Inspection existing(Key key) {
        Inspection inspection = inspect(key);
        if (inspection == null) {
            throw new DendroException("There is no save " + key + " any more");
        }
        return inspection;
    }

    /** The save with its staged change, which must still fit it. */
    public Inspection withoutConflict(Key key) {
        Inspection inspection = existing(key);
        if (inspection.conflict() != null) {
            throw new DendroException(key + " has a conflict. Resolve the conflict first");
        }
        return inspection;
    }

    /** A whole text carries every value that it was loaded with, so it must stay a change to that state of the save. */
    private Change typedOn(Inspection seen) {
        Change staged = source.stage().get(seen.key());
        if (staged != null && Write.same(staged.beforeDocument(), seen.change().beforeDocument())) {
            return staged;
        }
        return staged == seen.staged() ? seen.change() : seen.change().with(Intent.EDIT);
    }

    private Change current(Inspection seen) {
        Change staged = source.stage().get(seen.key());
        return staged == seen.staged()
                ? seen.change()
                : staged != null
                        ? staged
                        : seen.isDirty() ? existing(seen.key()).change() : seen.change();
    }
}

package dendro.views.session;

import dendro.model.Words;
import dendro.model.edit.Edit;
import dendro.model.json.JsonPath;
import dendro.model.live.Inspection;
import dendro.model.push.OutcomeCounts;
import dendro.model.push.Receipt;
import dendro.model.save.Key;
import dendro.model.save.Progress;
import dendro.model.workspace.Workspace;
import dendro.views.kit.Tone;
import dendro.views.task.Job;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs whatever changes the stage, the source, the journal or the project file, in order. The window then follows by itself. */
public final class Edits {
    private final SourceState source;
    private final Selection selection;
    private final Navigation navigation;
    private final Notices notices;
    private final UnsentEdits unsent;

    Edits(SourceState source, Selection selection, Navigation navigation, Notices notices, UnsentEdits unsent) {
        this.source = source;
        this.selection = selection;
        this.navigation = navigation;
        this.notices = notices;
        this.unsent = unsent;
    }

    /** Registers an editor that holds typing back for a moment. It must stage that typing when this is run. */
    public void beforeLeaving(Runnable send) {
        unsent.add(send);
    }

    public void sendEdits() {
        unsent.send();
    }

    public void edit(Inspection seen, Edit edit) {
        edit(seen, edit, () -> {}, notices::failedChange);
    }

    public void edit(Inspection seen, Edit edit, Runnable done, Consumer<String> failed) {
        source.tasks()
                .inOrder(
                        () -> source.workspace().staging().edit(seen, edit),
                        edited -> {
                            notices.withdrawFailedChange();
                            String notice = edited.notice();
                            if (notice != null) {
                                notices.show(Tone.WARNING, notice);
                            }
                            JsonPath focus = edited.focus();
                            if (focus != null
                                    && seen.key().equals(selection.selected().get())) {
                                selection.whenRead(() -> selection.reveal(focus));
                            }
                            done.run();
                            source.stageChanged();
                        },
                        failed);
    }

    public <T> void change(Function<Workspace, T> work, Consumer<T> done) {
        change(work, done, notices::failedChange);
    }

    /** The window is refreshed even if the work fails, since it may have done a part. */
    public <T> void change(Function<Workspace, T> work, Consumer<T> done, Consumer<String> failed) {
        unsent.send();
        source.tasks()
                .inOrder(
                        () -> work.apply(source.workspace()),
                        result -> {
                            notices.withdrawFailedChange();
                            source.refresh();
                            done.accept(result);
                        },
                        failure -> {
                            source.refresh();
                            failed.accept(failure);
                        });
    }

    /** As {@link #change}, for work with no result. */
    public void run(Consumer<Workspace> work) {
        change(
                workspace -> {
                    work.accept(workspace);
                    return workspace;
                },
                unused -> {});
    }

    /** As {@link #change}, for long work, which the status bar shows with its progress. */
    public <T extends @Nullable Object> Job job(String label, Function<Progress, T> work, Consumer<T> done) {
        unsent.send();
        notices.withdrawFailedChange();
        Job job = source.tasks().job(label, true, work, done);
        job.running().addListener((unused, was, running) -> source.refresh());
        return job;
    }

    public void discard(Collection<Key> keys) {
        change(
                workspace -> {
                    workspace.staging().discard(keys);
                    return keys;
                },
                unused -> {
                    if (keys.size() > 1) {
                        notices.show(
                                Tone.GOOD,
                                "The changes to " + Words.count(keys.size(), "save")
                                        + " were discarded. Undo brings them back.");
                    }
                });
    }

    public void undo() {
        change(workspace -> workspace.staging().undo(), navigation::showOneOf);
    }

    public void redo() {
        change(workspace -> workspace.staging().redo(), navigation::showOneOf);
    }

    /** Runs a push inside a {@link #job}, and then lists its saves as they now are, even if it fails. */
    public OutcomeCounts push(Consumer<Consumer<Receipt>> push) {
        OutcomeCounts counts = new OutcomeCounts();
        List<Key> keys = new ArrayList<>();
        try {
            push.accept(counts.andThen(receipt -> {
                // The watch on the source finds the rest of a large push.
                if (keys.size() < SourceState.FEW_SAVES) {
                    keys.add(receipt.key());
                }
            }));
        } finally {
            source.pushed(keys);
        }
        return counts;
    }

    Edits following(Selection other) {
        return new Edits(source, other, navigation, notices, unsent);
    }
}

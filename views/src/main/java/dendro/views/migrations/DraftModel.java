package dendro.views.migrations;

import static java.util.Objects.requireNonNull;

import dendro.model.edit.Mend;
import dendro.model.edit.ProjectDraft;
import dendro.model.json.JsonPath;
import dendro.model.schema.Mistake;
import dendro.model.schema.Project;
import dendro.model.schema.ProjectFile;
import dendro.views.kit.Controls;
import dendro.views.kit.Tone;
import dendro.views.session.Edits;
import dendro.views.session.Notices;
import dendro.views.session.SourceState;
import dendro.views.task.Tasks;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** The project file while it is edited: its unsaved draft, that draft's mistakes, and the file on disk. */
final class DraftModel {
    private final SourceState source;
    private final Edits edits;
    private final Notices notices;
    private final Tasks.Lane lane;
    private final Deque<ProjectDraft> undo = new ArrayDeque<>();
    private final Deque<ProjectDraft> redo = new ArrayDeque<>();
    private final ReadOnlyObjectWrapper<@Nullable ProjectDraft> draft = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<@Nullable ProjectFile> checked = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyBooleanWrapper dirty = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper outdated = new ReadOnlyBooleanWrapper();
    private final ReadOnlyIntegerWrapper replaced = new ReadOnlyIntegerWrapper();

    DraftModel(SourceState source, Edits edits, Notices notices) {
        this.source = source;
        this.edits = edits;
        this.notices = notices;
        lane = source.tasks().lane();
        Controls.follow(source.projectFile(), this::fileChanged);
    }

    /** Null if there is no project file. */
    ReadOnlyObjectProperty<@Nullable ProjectDraft> draft() {
        return draft.getReadOnlyProperty();
    }

    /** The draft with its mistakes, a moment after each edit. */
    ReadOnlyObjectProperty<@Nullable ProjectFile> checked() {
        return checked.getReadOnlyProperty();
    }

    ReadOnlyBooleanProperty dirty() {
        return dirty.getReadOnlyProperty();
    }

    /** Whether the file changed on disk under unsaved edits. */
    ReadOnlyBooleanProperty outdated() {
        return outdated.getReadOnlyProperty();
    }

    /** Rises when the draft was replaced as a whole, so that editors must be filled again. */
    ReadOnlyIntegerProperty replaced() {
        return replaced.getReadOnlyProperty();
    }

    /** Null while the draft has a mistake that keeps it from being used. */
    @Nullable
    Project project() {
        ProjectFile file = checked.get();
        return file != null && file.isUsable() ? file.project() : null;
    }

    List<Mistake> mistakesAt(JsonPath path) {
        ProjectFile file = checked.get();
        return file == null
                ? List.of()
                : file.mistakes().stream()
                        .filter(mistake -> mistake.path().startsWith(path))
                        .toList();
    }

    void edit(UnaryOperator<ProjectDraft> change) {
        Stream.ofNullable(draft.get()).forEach(current -> replace(change.apply(current), false));
    }

    /** The history reaches back to the last time that the file was read or saved. */
    void undo() {
        shift(undo, redo);
    }

    void redo() {
        shift(redo, undo);
    }

    private void shift(Deque<ProjectDraft> from, Deque<ProjectDraft> to) {
        if (!from.isEmpty()) {
            to.push(requireNonNull(draft.get()));
            set(from.pop(), true);
        }
    }

    private void replace(ProjectDraft changed, boolean whole) {
        undo.push(requireNonNull(draft.get()));
        redo.clear();
        set(changed, whole);
    }

    /** Saving a mistake would stop the command line, so it is allowed only if the file has one already. */
    boolean canSave() {
        ProjectDraft current = draft.get();
        return dirty.get()
                && current != null
                && (project() != null || !current.saved().isUsable());
    }

    void save() {
        edits.sendEdits();
        ProjectDraft sent = requireNonNull(draft.get());
        edits.change(workspace -> workspace.saveProject(sent), saved -> {
            forgetHistory();
            set(requireNonNull(draft.get()).rebasedOn(saved), false);
            outdated.set(false);
        });
    }

    /** Saves the step at once, unless that would save other edits with it. */
    void mend(Mend.OfProject mend) {
        boolean alone = !dirty.get();
        replace(mend.applyTo(requireNonNull(draft.get())), true);
        if (alone) {
            save();
        }
        notices.show(
                mend.raises() ? Tone.WARNING : Tone.GOOD,
                mend.aftermath() + (alone ? "" : " Save dendro.json to keep this step and your other edits."));
    }

    void revert() {
        ProjectFile file = source.projectFile().get();
        ProjectDraft current = draft.get();
        outdated.set(false);
        if (file != null && current != null && current.saved().sameAs(file)) {
            replace(ProjectDraft.of(file), true);
        } else {
            forgetHistory();
            set(file == null ? null : ProjectDraft.of(file), true);
        }
    }

    private void forgetHistory() {
        undo.clear();
        redo.clear();
    }

    private void fileChanged(@Nullable ProjectFile file) {
        ProjectDraft current = draft.get();
        if (current != null && current.saved().sameAs(file)) {
            return;
        }
        if (dirty.get()) {
            outdated.set(true);
        } else {
            revert();
        }
    }

    private void set(@Nullable ProjectDraft changed, boolean whole) {
        draft.set(changed);
        dirty.set(changed != null && changed.isDirty());
        lane.<@Nullable ProjectFile>run(() -> changed == null ? null : changed.check(), file -> {
            checked.set(file);
            if (whole) {
                replaced.set(replaced.get() + 1);
            }
        });
    }
}

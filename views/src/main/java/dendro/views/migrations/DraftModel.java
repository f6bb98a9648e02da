package dendro.views.migrations;

import static java.util.Objects.requireNonNull;

import dendro.model.edit.ProjectDraft;
import dendro.model.json.JsonPath;
import dendro.model.propose.StepHints;
import dendro.model.schema.Mistake;
import dendro.model.schema.Project;
import dendro.model.schema.ProjectFile;
import dendro.views.kit.Controls;
import dendro.views.session.Edits;
import dendro.views.session.Notices;
import dendro.views.session.ProjectEdit;
import dendro.views.session.SourceState;
import dendro.views.task.Tasks;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** The project file while it is edited: its unsaved draft, that draft's errors, and the file on disk. */
final class DraftModel {
    private final SourceState source;
    private final Edits edits;
    private final Notices notices;
    private final Tasks.Lane lane;
    private final Tasks.Lane hinting;
    private final StringProperty wanted = new SimpleStringProperty("");
    private final Deque<ProjectDraft> undo = new ArrayDeque<>();
    private final Deque<ProjectDraft> redo = new ArrayDeque<>();
    private final ReadOnlyObjectWrapper<@Nullable ProjectDraft> draft = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<@Nullable ProjectFile> checked = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyBooleanWrapper dirty = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper outdated = new ReadOnlyBooleanWrapper();
    private final ReadOnlyIntegerWrapper replaced = new ReadOnlyIntegerWrapper();

    private Project usable = Project.inferred(Map.of());

    DraftModel(SourceState source, Edits edits, Notices notices) {
        this.source = source;
        this.edits = edits;
        this.notices = notices;
        lane = source.tasks().lane();
        hinting = source.tasks().lane();
        Controls.follow(source.projectFile(), this::fileChanged);
    }

    /** Null if there is no project file. */
    ReadOnlyObjectProperty<@Nullable ProjectDraft> draft() {
        return draft.getReadOnlyProperty();
    }

    /** The draft with its errors, a moment after each edit. */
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

    /** Null while the draft has an error that keeps it from being used. */
    @Nullable
    Project project() {
        ProjectFile file = checked.get();
        return file != null && file.isUsable() ? file.project() : null;
    }

    /** The draft's project, as of the last time that it had no such error. */
    Project lastUsable() {
        return usable;
    }

    List<Mistake> errorsAt(JsonPath path) {
        ProjectFile file = checked.get();
        return file == null
                ? List.of()
                : file.mistakes().stream()
                        .filter(mistake -> mistake.path().startsWith(path))
                        .toList();
    }

    void edit(UnaryOperator<ProjectDraft> change) {
        ProjectDraft current = draft.get();
        if (current != null) {
            replace(change.apply(current), false);
        }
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

    /** Saving an error would stop the command line, so it is allowed only if the file has one already. */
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

    void apply(ProjectEdit edit) {
        ProjectDraft before = requireNonNull(draft.get());
        ProjectDraft after = edit.change().apply(before);
        replace(after, true);
        after.chains().stream()
                .filter(chain -> !after.steps(chain).equals(before.steps(chain)))
                .findFirst()
                .ifPresent(wanted::set);
        notices.show(edit.tone(), edit.notice());
    }

    /** The chain to show next, such as one that has just got a step; empty once it is shown. */
    StringProperty wanted() {
        return wanted;
    }

    /** Tries a step on the saves, in the background. */
    void hints(String chain, int index, Consumer<StepHints> done) {
        ProjectDraft current = requireNonNull(draft.get());
        hinting.run(
                () -> index < current.steps(chain).size()
                        ? source.workspace()
                                .migrations()
                                .hints(current, chain, index, source.catalog().reports())
                        : StepHints.NONE,
                done);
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
            usable = file != null && file.isUsable() ? file.project() : usable;
            checked.set(file);
            if (whole) {
                replaced.set(replaced.get() + 1);
            }
        });
    }
}

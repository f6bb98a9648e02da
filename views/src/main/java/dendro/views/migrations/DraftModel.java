package dendro.views.migrations;

import static java.util.Objects.requireNonNull;

import dendro.model.edit.Mend;
import dendro.model.edit.ProjectDraft;
import dendro.model.json.JsonPath;
import dendro.model.schema.Mistake;
import dendro.model.schema.Project;
import dendro.model.schema.ProjectFile;
import dendro.views.kit.Controls;
import dendro.views.kit.Session;
import dendro.views.kit.Tasks;
import dendro.views.kit.Tone;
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
    private final Session session;
    private final Tasks.Lane lane;
    private final ReadOnlyObjectWrapper<@Nullable ProjectDraft> draft = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<@Nullable ProjectFile> checked = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyBooleanWrapper dirty = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper outdated = new ReadOnlyBooleanWrapper();
    private final ReadOnlyIntegerWrapper replaced = new ReadOnlyIntegerWrapper();

    DraftModel(Session session) {
        this.session = session;
        lane = session.tasks().lane();
        Controls.follow(session.projectFile(), this::fileChanged);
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
        Stream.ofNullable(draft.get()).map(change).forEach(changed -> set(changed, false));
    }

    /** Saving a mistake would stop the command line, so it is allowed only if the file has one already. */
    boolean canSave() {
        ProjectDraft current = draft.get();
        return dirty.get()
                && current != null
                && (project() != null || !current.saved().isUsable());
    }

    void save() {
        session.sendEdits();
        ProjectDraft sent = requireNonNull(draft.get());
        session.change(workspace -> workspace.saveProject(sent), saved -> {
            set(requireNonNull(draft.get()).rebasedOn(saved), false);
            outdated.set(false);
            session.sourceChanged(true);
        });
    }

    void mend(Mend.OfProject mend) {
        Stream.ofNullable(draft.get()).map(mend::applyTo).forEach(changed -> {
            set(changed, true);
            save();
            session.notices().show(mend.raises() ? Tone.WARNING : Tone.GOOD, mend.aftermath());
        });
    }

    void revert() {
        ProjectFile file = session.projectFile().get();
        outdated.set(false);
        set(file == null ? null : ProjectDraft.of(file), true);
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

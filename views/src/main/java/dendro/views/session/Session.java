package dendro.views.session;

import dendro.model.change.Stage;
import dendro.model.edit.Edit;
import dendro.model.json.JsonPath;
import dendro.model.live.Catalog;
import dendro.model.live.Inspection;
import dendro.model.live.ListedSave;
import dendro.model.push.OutcomeCounts;
import dendro.model.push.Receipt;
import dendro.model.realm.Link;
import dendro.model.save.Key;
import dendro.model.schema.ProjectFile;
import dendro.model.workspace.Realm;
import dendro.model.workspace.Workspace;
import dendro.views.kit.Tone;
import dendro.views.task.Tasks;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The open source as the features share it: its saves, the selected one, and what is staged. For the JavaFX thread. */
public final class Session {
    private static final int FEW_ENTRIES = 1_000;

    private final Workspace workspace;
    private final Tasks tasks;
    private final Notices notices;
    private final Catalog catalog;
    private final Tasks.Lane inspecting;
    private final Tasks.Lane listing;
    private final Tasks.Lane staging;
    private final ReadOnlyObjectWrapper<List<ListedSave>> entries = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<Stage.State> stage = new ReadOnlyObjectWrapper<>(Stage.State.EMPTY);
    private final ReadOnlyObjectWrapper<@Nullable Key> selected = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<@Nullable Inspection> inspection = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<@Nullable ProjectFile> projectFile = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyIntegerWrapper sourceRevision = new ReadOnlyIntegerWrapper();
    private final ReadOnlyIntegerWrapper journalRevision = new ReadOnlyIntegerWrapper();
    private final ObjectProperty<Screen> screen = new SimpleObjectProperty<>(Screen.OVERVIEW);
    private final ObjectProperty<List<Key>> highlighted = new SimpleObjectProperty<>(List.of());
    private final ReadOnlyObjectWrapper<List<Link>> links = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyBooleanWrapper locked = new ReadOnlyBooleanWrapper();
    private final List<Consumer<JsonPath>> revealers = new ArrayList<>();
    private final List<Runnable> unsentEdits = new ArrayList<>();
    private @Nullable JsonPath toReveal;

    public Session(Workspace workspace, Tasks tasks, Notices notices) {
        this.workspace = workspace;
        this.tasks = tasks;
        this.notices = notices;
        catalog = workspace.newCatalog();
        inspecting = tasks.lane();
        listing = tasks.lane();
        staging = tasks.lane();
        projectFile.set(workspace.projectFile());
        screen.addListener((unused, old, now) -> sendEdits());
        showRealm();
    }

    /** Blocks: use it only inside a task. */
    public Workspace workspace() {
        return workspace;
    }

    /** Null for a folder. What it asks of a server blocks. */
    public @Nullable Realm realm() {
        return workspace.realm();
    }

    /** How each route of a realm is doing. */
    public ReadOnlyObjectProperty<List<Link>> links() {
        return links.getReadOnlyProperty();
    }

    /** Whether nothing can be staged or pushed. */
    public ReadOnlyBooleanProperty locked() {
        return locked.getReadOnlyProperty();
    }

    /** Why a top-level member of a save can't be edited, or with null any member; null if it can. */
    public @Nullable String readOnly(Inspection seen, @Nullable String member) {
        Realm realm = realm();
        return realm == null ? null : realm.readOnly(seen.save(), member);
    }

    /** Shows the links and the lock as they now are. */
    void showRealm() {
        Realm realm = realm();
        if (realm != null) {
            List<Link> now = realm.links();
            boolean recovered = now.stream().filter(Link::up).count()
                    > links.get().stream().filter(Link::up).count();
            if (!now.equals(links.get())) {
                links.set(now);
            }
            locked.set(realm.isLocked());
            if (recovered && selected.get() != null) {
                inspect();
            }
        }
    }

    public Catalog catalog() {
        return catalog;
    }

    public Tasks tasks() {
        return tasks;
    }

    public Notices notices() {
        return notices;
    }

    public ReadOnlyObjectProperty<List<ListedSave>> entries() {
        return entries.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Stage.State> stage() {
        return stage.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<@Nullable Key> selected() {
        return selected.getReadOnlyProperty();
    }

    /** The rows that are selected in the list of saves. The list sets this. */
    public ObjectProperty<List<Key>> highlighted() {
        return highlighted;
    }

    /** The saves that a command acts on: those that are selected in the list, or else the one that shows. */
    public List<Key> chosen() {
        Key shown = selected.get();
        return highlighted.get().isEmpty() && shown != null ? List.of(shown) : highlighted.get();
    }

    /** The selected save, once it has been read. */
    public ReadOnlyObjectProperty<@Nullable Inspection> inspection() {
        return inspection.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<@Nullable ProjectFile> projectFile() {
        return projectFile.getReadOnlyProperty();
    }

    /** Rises when stored saves or the rules have changed. */
    public ReadOnlyIntegerProperty sourceRevision() {
        return sourceRevision.getReadOnlyProperty();
    }

    /** Rises when a push or a snapshot has been recorded. */
    public ReadOnlyIntegerProperty journalRevision() {
        return journalRevision.getReadOnlyProperty();
    }

    public ObjectProperty<Screen> screen() {
        return screen;
    }

    public void select(@Nullable Key key) {
        if (!Objects.equals(key, selected.get())) {
            sendEdits();
            selected.set(key);
            inspect();
        }
    }

    /** Goes to a save from another screen. */
    public void show(Key key) {
        screen.set(Screen.SAVES);
        select(key);
    }

    /** Goes to a value of a save. */
    public void show(Key key, JsonPath path) {
        show(key);
        toReveal = path;
        inspect();
    }

    /** Asks the trees to unfold and select a value. */
    public void reveal(JsonPath path) {
        revealers.forEach(revealer -> revealer.accept(path));
    }

    public void onReveal(Consumer<JsonPath> revealer) {
        revealers.add(revealer);
    }

    /** Registers an editor that holds typing back for a moment. It must stage that typing when this is run. */
    public void beforeLeaving(Runnable send) {
        unsentEdits.add(send);
    }

    public void sendEdits() {
        unsentEdits.forEach(Runnable::run);
    }

    public void edit(Inspection seen, Edit edit) {
        edit(seen, edit, () -> {}, notices::error);
    }

    public void edit(Inspection seen, Edit edit, Runnable done, Consumer<String> failed) {
        tasks.inOrder(
                () -> workspace.staging().edit(seen, edit),
                edited -> {
                    Stream.ofNullable(edited.notice()).forEach(notice -> notices.show(Tone.WARNING, notice));
                    toReveal = seen.key().equals(selected.get()) ? edited.focus() : null;
                    done.run();
                    refresh();
                },
                failed);
    }

    /** Runs work that changes the stage, in order with the edits. */
    public <T> void change(Function<Workspace, T> work, Consumer<T> done) {
        change(work, done, notices::error);
    }

    public <T> void change(Function<Workspace, T> work, Consumer<T> done, Consumer<String> failed) {
        sendEdits();
        tasks.inOrder(
                () -> work.apply(workspace),
                result -> {
                    refresh();
                    done.accept(result);
                },
                failed);
    }

    public void discard(Collection<Key> keys) {
        change(
                open -> {
                    open.staging().discard(keys);
                    return keys;
                },
                unused -> {});
    }

    public void undo() {
        change(open -> open.staging().undo(), this::follow);
    }

    public void redo() {
        change(open -> open.staging().redo(), this::follow);
    }

    /** Runs a push inside a task, and then shows the saves as they now are, even if it fails. */
    public OutcomeCounts push(Consumer<Consumer<Receipt>> push) {
        OutcomeCounts counts = new OutcomeCounts();
        List<Key> keys = new ArrayList<>();
        try {
            push.accept(counts.andThen(receipt -> {
                // The watch on the source finds the rest of a large push.
                if (keys.size() < FEW_ENTRIES) {
                    keys.add(receipt.key());
                }
            }));
        } finally {
            pushed(keys);
        }
        return counts;
    }

    void pushed(List<Key> keys) {
        catalog.refresh(keys);
        tasks.post(() -> {
            journalChanged();
            sourceChanged(true);
        });
    }

    public void journalChanged() {
        journalRevision.set(journalRevision.get() + 1);
    }

    /** @param selectedToo false if the selected save is known to be as it was */
    public void sourceChanged(boolean selectedToo) {
        projectFile.set(workspace.projectFile());
        sourceRevision.set(sourceRevision.get() + 1);
        list();
        if (selectedToo) {
            inspect();
        }
    }

    /** Shows the stage as it now is. */
    public void refresh() {
        showRealm();
        list();
        inspect();
    }

    public void list() {
        // Checking a large stage for the list takes a while, and Review needn't wait for that.
        staging.run(workspace.staging()::state, state -> {
            if (state.revision() != stage.get().revision()) {
                stage.set(state);
            }
        });
        listing.run(catalog::entries, entries::set);
    }

    /** As {@link #list}, for the task that reads the source. The first rows are taken before it has added all the others. */
    void listFromTask() {
        List<ListedSave> first = catalog.size() <= FEW_ENTRIES ? catalog.entries() : List.of();
        tasks.post(() -> {
            if (entries.get().isEmpty() && !first.isEmpty()) {
                entries.set(first);
            } else {
                list();
            }
        });
    }

    private void inspect() {
        Key key = selected.get();
        inspecting.<@Nullable Inspection>run(
                () -> {
                    if (key != null && !catalog.lists(key)) {
                        Stream.ofNullable(realm()).forEach(realm -> realm.follow(key));
                    }
                    return key == null ? null : workspace.staging().inspect(key);
                },
                found -> {
                    inspection.set(found);
                    Stream.ofNullable(toReveal).forEach(this::reveal);
                    toReveal = null;
                });
    }

    /** An undo that can't be seen would be a surprise later. */
    private void follow(Set<Key> keys) {
        if (!keys.isEmpty() && screen.get() != Screen.REVIEW) {
            screen.set(Screen.SAVES);
        }
        if (!keys.isEmpty() && !keys.contains(Objects.requireNonNullElse(selected.get(), Key.character("", "")))) {
            select(keys.iterator().next());
        }
    }
}

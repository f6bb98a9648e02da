package dendro.views.session;

import dendro.model.change.Stage;
import dendro.model.json.JsonPath;
import dendro.model.lint.GameReport;
import dendro.model.live.Catalog;
import dendro.model.live.Inspection;
import dendro.model.live.ListedSave;
import dendro.model.push.Role;
import dendro.model.push.TeamRules;
import dendro.model.realm.Link;
import dendro.model.save.Key;
import dendro.model.schema.ProjectFile;
import dendro.model.workspace.Realm;
import dendro.model.workspace.Team;
import dendro.model.workspace.Workspace;
import dendro.views.task.Tasks;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** What is known of the open source, for features to follow. {@link Edits} and {@link SourceWatcher} keep it current. */
public final class SourceState {
    static final int FEW_SAVES = 1_000;

    private final Workspace workspace;
    private final Tasks tasks;
    private final Catalog catalog;
    private final Tasks.Lane listing;
    private final Tasks.Lane staging;
    private final Tasks.Lane journaling;
    private final ReadOnlyObjectWrapper<List<ListedSave>> entries = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<Stage.State> stage = new ReadOnlyObjectWrapper<>(Stage.State.EMPTY);
    private final ReadOnlyObjectWrapper<@Nullable ProjectFile> projectFile = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyIntegerWrapper listRevision = new ReadOnlyIntegerWrapper();
    private final ReadOnlyIntegerWrapper sourceRevision = new ReadOnlyIntegerWrapper();
    private final ReadOnlyIntegerWrapper journalRevision = new ReadOnlyIntegerWrapper();
    private final ReadOnlyObjectWrapper<List<Link>> links = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<@Nullable TeamRules> teamRules = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyBooleanWrapper locked = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper loading = new ReadOnlyBooleanWrapper(true);
    private final List<Consumer<Predicate<Key>>> rereaders = new ArrayList<>();
    private final ReadOnlyObjectWrapper<@Nullable GameReport> game = new ReadOnlyObjectWrapper<>();
    private final Tasks.Lane linting;
    private @Nullable Object journal;

    SourceState(Workspace workspace, Tasks tasks) {
        this.workspace = workspace;
        this.tasks = tasks;
        catalog = workspace.newCatalog();
        listing = tasks.lane();
        staging = tasks.lane();
        journaling = tasks.lane();
        linting = tasks.lane();
        projectFile.set(workspace.projectFile());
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

    public Tasks tasks() {
        return tasks;
    }

    public Catalog catalog() {
        return catalog;
    }

    public ReadOnlyObjectProperty<List<ListedSave>> entries() {
        return entries.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Stage.State> stage() {
        return stage.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<@Nullable ProjectFile> projectFile() {
        return projectFile.getReadOnlyProperty();
    }

    /** What the Unreal project around the source declares; null if there is none, and until it has been read. */
    public ReadOnlyObjectProperty<@Nullable GameReport> game() {
        return game.getReadOnlyProperty();
    }

    /** Whether the game's code says what the saves should hold. */
    public boolean declaresFields() {
        GameReport report = game.get();
        return report != null && report.declaresFields();
    }

    /** Whether the saves are still being listed and checked. */
    public ReadOnlyBooleanProperty loading() {
        return loading.getReadOnlyProperty();
    }

    /** Rises with each new list of the saves. The entries themselves stay equal when an item moves or a count changes. */
    public ReadOnlyIntegerProperty listRevision() {
        return listRevision.getReadOnlyProperty();
    }

    /** Rises when stored saves or the rules have changed. */
    public ReadOnlyIntegerProperty sourceRevision() {
        return sourceRevision.getReadOnlyProperty();
    }

    /** Rises when the pushes or the snapshots have changed. */
    public ReadOnlyIntegerProperty journalRevision() {
        return journalRevision.getReadOnlyProperty();
    }

    /** How each route of a realm is doing. */
    public ReadOnlyObjectProperty<List<Link>> links() {
        return links.getReadOnlyProperty();
    }

    /** The login's place in the realm's team; null if there is no team. */
    public ReadOnlyObjectProperty<@Nullable TeamRules> teamRules() {
        return teamRules.getReadOnlyProperty();
    }

    /** Without a team, the user may do everything. */
    public boolean hasRole(Role role) {
        TeamRules team = teamRules.get();
        return team == null || team.role().includes(role);
    }

    /** Whether nothing can be staged or pushed. */
    public ReadOnlyBooleanProperty locked() {
        return locked.getReadOnlyProperty();
    }

    /** Why a value can't be edited, or with the root any value of the save; null if it can. */
    public @Nullable String obstacle(Inspection seen, JsonPath path) {
        Realm realm = realm();
        String ofFormat = seen.readOnly(path);
        return realm == null || ofFormat != null
                ? ofFormat
                : realm.readOnly(
                        seen.save(), path.isRoot() ? null : path.head(1).lastName());
    }

    /** Finds out what has changed, and shows it. Work that goes through {@link Edits} needn't call this. */
    public void refresh() {
        showRealm();
        if (!Objects.equals(workspace.projectFile(), projectFile.get())) {
            savesChanged(key -> true);
        } else {
            stageChanged();
        }
        readJournal(true);
    }

    /** For work that rewrites the history without adding to it. */
    void journalChanged() {
        raise(journalRevision);
    }

    void setLoading(boolean now) {
        loading.set(now);
    }

    /** The listener is told which saves to read again. */
    void onChange(Consumer<Predicate<Key>> rereader) {
        rereaders.add(rereader);
    }

    void stageChanged() {
        list();
        reread(key -> true);
    }

    void savesChanged(Predicate<Key> which) {
        projectFile.set(workspace.projectFile());
        linting.<@Nullable GameReport>run(workspace::game, game::set);
        raise(sourceRevision);
        list();
        reread(which);
    }

    /** For the task that has pushed. */
    void pushed(List<Key> keys) {
        catalog.refresh(keys);
        tasks.post(() -> {
            raise(journalRevision);
            readJournal(false);
            savesChanged(key -> true);
        });
    }

    void showRealm() {
        Realm realm = realm();
        if (realm == null) {
            return;
        }
        List<Link> now = realm.links();
        boolean recovered = now.stream().filter(Link::up).count()
                > links.get().stream().filter(Link::up).count();
        if (!now.equals(links.get())) {
            links.set(now);
        }
        locked.set(realm.isLocked());
        Team team = workspace.team();
        if (team != null && !team.rules().equals(teamRules.get())) {
            teamRules.set(team.rules());
        }
        if (recovered) {
            reread(key -> true);
        }
    }

    /** For the task that reads the source. The first rows are taken before it has added all the others. */
    void listFromTask() {
        List<ListedSave> first = catalog.size() <= FEW_SAVES ? catalog.entries() : List.of();
        tasks.post(() -> {
            if (entries.get().isEmpty() && !first.isEmpty()) {
                show(first);
            } else {
                list();
            }
        });
    }

    /** @param announce false if the revision has already risen for what this will find */
    void readJournal(boolean announce) {
        journaling.run(
                () -> List.of(
                        workspace.history().log().revision(),
                        workspace.snapshots().list(),
                        workspace.history().formerPaths().list()),
                now -> {
                    if (announce && !now.equals(journal)) {
                        raise(journalRevision);
                    }
                    journal = now;
                });
    }

    void list() {
        // Checking a large stage for the list takes a while, and Review needn't wait for that.
        staging.run(workspace.staging()::state, state -> {
            if (state.revision() != stage.get().revision()) {
                stage.set(state);
            }
        });
        listing.run(catalog::entries, this::show);
    }

    private void show(List<ListedSave> listed) {
        entries.set(listed);
        raise(listRevision);
    }

    private void reread(Predicate<Key> which) {
        rereaders.forEach(rereader -> rereader.accept(which));
    }

    private static void raise(ReadOnlyIntegerWrapper revision) {
        revision.set(revision.get() + 1);
    }
}

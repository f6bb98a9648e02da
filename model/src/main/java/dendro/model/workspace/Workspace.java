package dendro.model.workspace;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.change.Stage;
import dendro.model.check.Checker;
import dendro.model.check.Report;
import dendro.model.edit.ProjectDraft;
import dendro.model.home.StageFile;
import dendro.model.lint.GameReport;
import dendro.model.live.Catalog;
import dendro.model.live.Instances;
import dendro.model.live.Inventories;
import dendro.model.live.Links;
import dendro.model.live.Placement;
import dendro.model.plan.StagePushes;
import dendro.model.realm.Connection;
import dendro.model.realm.Passwords;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.save.Store;
import dendro.model.scan.CrossCheck;
import dendro.model.scan.OpenSource;
import dendro.model.scan.ProjectRules;
import dendro.model.scan.SaveSearch;
import dendro.model.scan.Scan;
import dendro.model.schema.ProjectFile;
import dendro.model.store.realm.RealmStore;
import dendro.model.store.realm.RequiredRoutes;
import dendro.model.transfer.OpenBundle;
import dendro.model.transfer.WholeFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An open source. Every method blocks, and may be called from any thread. A failure that the user can do something
 * about is a {@link DendroException}.
 */
public final class Workspace implements AutoCloseable {
    private final Wiring wiring;
    private final OpenSource open;
    private final SourceConnections connections;
    private final Queue<String> warnings = new ConcurrentLinkedQueue<>();
    private final Set<String> warned = ConcurrentHashMap.newKeySet();
    private @Nullable StageFile stageFile;

    private Workspace(
            Source named, @Nullable Path projectFile, Settings settings, Passwords passwords, RequiredRoutes opening) {
        boolean lenient = opening == RequiredRoutes.LENIENT;
        connections = named instanceof Source.OfRealm remote
                ? SourceConnections.ofRealm(remote.connection(), projectFile, settings, passwords, opening, this::warn)
                : SourceConnections.ofFolder(
                        ((Source.OfFolder) named).path(), projectFile, settings, opening, this::warn);
        Store store = connections.store();
        RealmStore realmStore = connections.realm();
        boolean isBundle = connections.bundle() != null;
        Stage stage = new Stage(change -> change.writes() ? connections.obstacle(change.toWrite()) : null);
        open = new OpenSource(
                store,
                new ProjectRules(
                        store, connections.start(), connections.project(), connections::deployedProject, lenient),
                stage,
                settings.home().resolve("scratch"),
                this::warn);
        wiring = new Wiring(
                open,
                settings,
                realmStore == null ? null : realmStore.connection(),
                connections.team(),
                lenient || isBundle,
                this::flushStage);
        if (isBundle) {
            stage.setLock(title() + " is a bundle, and is read-only. Import it into a project to change its saves");
        }
        Realm realm = realm();
        if (realm != null) {
            realm.setLocked(realm.connection().isProduction());
        }
    }

    /** Opens a source with the project file that is found from it, and the user's own settings. */
    public static Workspace open(Path source) {
        return open(source, null, Settings.in(Settings.usualHome()));
    }

    /**
     * @param source an Unreal project, its {@code .uproject}, {@code Saved}, {@code Persistence}, {@code Characters},
     *     {@code Maps}, {@code SaveGames} or another folder of {@code .sav} files, one file, a folder of releases, or a SQLite database
     * @param projectFile null to look for {@code dendro.json} in the source's folder and upward
     * @throws DendroException if the source is missing or empty, or the project file has errors
     */
    public static Workspace open(Path source, @Nullable Path projectFile, Settings settings) {
        return open(Source.of(source, settings), projectFile, settings, Passwords.none());
    }

    /**
     * Opens a folder or a realm. Every route of a realm must answer. Beside a database, the Director may answer with a
     * refusal, as during maintenance, which is then a warning.
     *
     * @param projectFile null for the connection's, or else to look beside a SQLite file or in the working folder
     * @throws PasswordNeeded if a login has no password, or a wrong one
     */
    public static Workspace open(Source source, @Nullable Path projectFile, Settings settings, Passwords passwords) {
        return checked(new Workspace(source, projectFile, settings, passwords, RequiredRoutes.CHECKED));
    }

    /** As {@link #open}, but beside a database, the login at the Director waits until something needs it. */
    @Internal
    public static Workspace openOnDemand(
            Source source, @Nullable Path projectFile, Settings settings, Passwords passwords) {
        return checked(new Workspace(source, projectFile, settings, passwords, RequiredRoutes.ON_DEMAND));
    }

    private static Workspace checked(Workspace workspace) {
        try {
            ProjectFile named = workspace.projectFile();
            if (named != null) {
                named.project();
            }
            workspace.wiring.production();
            workspace.warnOfPersonalHistory();
        } catch (DendroException e) {
            workspace.close();
            throw e;
        }
        return workspace;
    }

    /**
     * As {@link #open}, but a project file with errors is left for the user to fix, and versions are inferred.
     * A project need not have saves yet. A Director or sidecar may be away, and is tried again in the background.
     */
    @Internal
    public static Workspace openDespiteErrors(
            Source source, @Nullable Path projectFile, Settings settings, Passwords passwords) {
        Workspace workspace = new Workspace(source, projectFile, settings, passwords, RequiredRoutes.LENIENT);
        RealmStore realmStore = workspace.connections.realm();
        if (realmStore != null) {
            realmStore.keepUp();
            workspace.warnOfPersonalHistory();
        }
        return workspace;
    }

    /** Null for a folder. */
    public @Nullable Realm realm() {
        RealmStore realmStore = connections.realm();
        return realmStore == null ? null : new Realm(wiring, realmStore, connections.blobs());
    }

    /** What to call the source: a connection's name, or the end of a path, from the game's folder on. */
    public String title() {
        Realm realm = realm();
        return realm != null ? realm.connection().name() : connections.folderTitle();
    }

    /** Whether it had SaveGames and none of Redwood's saves when it was opened. Those need no project file for their types. */
    @Internal
    public boolean hasOnlySaveGames() {
        return connections.onlySaveGames();
    }

    /** The note of the bundle that is open; null unless the source is a bundle. */
    @Internal
    public @Nullable String bundleNote() {
        OpenBundle bundle = connections.bundle();
        return bundle == null ? null : bundle.note();
    }

    /** The same for every way of naming one source. */
    @Internal
    public String identity() {
        return open.store().identity();
    }

    /** The persistence folder, or the folder of releases. For a realm, where the search for its project file starts. */
    public Path folder() {
        return connections.home();
    }

    /** Null if there is none. */
    public @Nullable ProjectFile projectFile() {
        return open.rules().file();
    }

    /** What the Unreal project around the source declares, held against the project file; null if there is no such project. */
    @Internal
    public @Nullable GameReport game() {
        return open.rules().gameReport();
    }

    /** Reads the project file, its scripts and the game's code again. Returns whether anything changed. */
    public boolean reloadProject() {
        return open.rules().reload();
    }

    /** Holds the saves to another project file from now on. */
    @Internal
    public ProjectFile useProject(Path file) {
        return open.rules().use(file);
    }

    /** Writes a draft of the project file, and holds the saves to it from now on. */
    @Internal
    public ProjectFile saveProject(ProjectDraft draft) {
        connections.requireLasting(draft.saved().file());
        ProjectFile saved = draft.save();
        reloadProject();
        return saved;
    }

    /** The loading rules. Without a project file, the first call reads the whole source to infer its versions. */
    public Checker checker() {
        return open.rules().checker();
    }

    /** Runs a function on every save, on all cores, and hands the results to {@code sink} in the store's order. */
    public <T> void scan(Function<Save, T> work, Consumer<T> sink, Progress progress) {
        Scan.saves(open.store(), work, results -> results.forEach(sink), progress);
    }

    /** Checks every save as it is stored, and the saves against each other. Reports come once all have been read. */
    public void check(Consumer<Report> sink, Progress progress) {
        CrossCheck.run(open, sink, progress);
    }

    /**
     * The saves whose key reads so: one, or several items that share an id.
     *
     * @throws DendroException if there is none
     */
    public List<Save> find(String key) {
        List<Save> found = open.store().find(key);
        Realm realm = realm();
        if (found.isEmpty() && realm != null) {
            throw new DendroException("There is no save " + key + " in " + title() + ". " + realm.hint(key));
        } else if (found.isEmpty()) {
            throw new DendroException("There is no save " + key + " in "
                    + (hasOnlySaveGames() || connections.bundle() != null ? title() : folder()) + ". Keys look like "
                    + open.store().list().stream()
                            .limit(1)
                            .map(bundle -> bundle.key().toString())
                            .collect(Collectors.joining())
                    + "; ls lists them");
        }
        return found;
    }

    /** The save as it is stored now, or null. */
    public @Nullable Save read(Key key) {
        return open.read(key);
    }

    List<Key> storedBlobsOf(Key character) {
        return character.kind() == Kind.CHARACTER ? open.store().blobsOf(character, true) : List.of();
    }

    public Staging staging() {
        return new Staging(wiring);
    }

    public Pushing pushing() {
        return new Pushing(wiring);
    }

    public Search search() {
        return new Search(new SaveSearch(open));
    }

    public Bulk bulk() {
        return new Bulk(wiring);
    }

    @Internal
    public Actions actions() {
        return new Actions(wiring);
    }

    public Comparing comparing() {
        return new Comparing(wiring, connections.bundle() != null);
    }

    public Copying copying() {
        return new Copying(wiring.copier());
    }

    @Internal
    public WholeFiles wholeFiles() {
        return new WholeFiles(open);
    }

    public Migrations migrations() {
        return new Migrations(wiring);
    }

    public History history() {
        return new History(wiring);
    }

    public Interrupted interrupted() {
        return new Interrupted(wiring);
    }

    /** Null unless the source is a realm that has a team, or the demo. It never waits. */
    @Internal
    public @Nullable Team team() {
        return wiring.teamRules() == null ? null : new Team(wiring);
    }

    /** @throws DendroException unless the source has a PostgreSQL database */
    @Internal
    public TeamAdministration teamAdministration() {
        return new TeamAdministration(wiring, connections.realm());
    }

    public Snapshots snapshots() {
        return new Snapshots(wiring);
    }

    public Characters characters() {
        return new Characters(wiring.characters());
    }

    @Internal
    public Inventories inventories() {
        return new Inventories(open, wiring.editor());
    }

    /** Stages a copy of each character of an open bundle, and returns the new keys. */
    @Internal
    public List<Key> stageImport(Workspace bundle) {
        return playerData().stageImport(bundle.wiring.source(), bundle.title());
    }

    @Internal
    public Instances instances() {
        return new Instances(open, wiring.editor());
    }

    @Internal
    public PlayerData playerData() {
        return new PlayerData(wiring);
    }

    @Internal
    public Placement placement() {
        return new Placement(open, wiring.editor());
    }

    @Internal
    public Links links() {
        return wiring.links();
    }

    /** The Director that the Unreal project around a folder names, unless a saved connection has it; otherwise null. */
    @Internal
    public @Nullable Connection offeredConnection() {
        return connections.realm() != null
                ? null
                : wiring.settings().connections().offeredFor(folder());
    }

    public ProjectSetup projectSetup() {
        return new ProjectSetup(open, folder(), connections.path(), connections::requireLasting);
    }

    /** A list of the saves and their verdicts that follows the source as it changes. */
    @Internal
    public Catalog newCatalog() {
        return new Catalog(open, wiring.links(), wiring.gameWrites(), wiring::inPlay);
    }

    /** Takes over the changes that an earlier run left staged, and from now on keeps the stage on disk. */
    @Internal
    public synchronized void keepStage() {
        stageFile = new StageFile(
                wiring.ownFolder("staged"),
                open.store().identity(),
                open.stage(),
                open.newSpool(),
                push -> StagePushes.takenOver(wiring.recovery(), wiring.journal(), push));
        stageFile.notices().forEach(this::warn);
    }

    /** Writes the stage to disk if it is kept, and has changed. */
    @Internal
    public synchronized void flushStage() {
        if (stageFile != null) {
            stageFile.flush();
        }
    }

    /** What went wrong on the side since the last call, such as a damaged record in the journal. Each is told once. */
    public List<String> takeWarnings() {
        return Stream.generate(warnings::poll).takeWhile(Objects::nonNull).toList();
    }

    @Override
    public synchronized void close() {
        StageFile kept = stageFile;
        stageFile = null;
        try (kept) {
            connections.close();
        }
    }

    private void warnOfPersonalHistory() {
        if (wiring.team() != null) {
            teamAdministration().warnOfPersonalHistory();
        }
    }

    private void warn(String warning) {
        if (warned.add(warning)) {
            warnings.add(warning);
        }
    }
}

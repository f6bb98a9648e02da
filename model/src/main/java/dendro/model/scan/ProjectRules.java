package dendro.model.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dendro.model.change.Rebase;
import dendro.model.check.Checker;
import dendro.model.check.MigrationPlanner;
import dendro.model.infer.GameFolder;
import dendro.model.infer.GameReader;
import dendro.model.journal.Journal;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.lint.Build;
import dendro.model.lint.GameReport;
import dendro.model.lint.Lint;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.save.ScanHint;
import dendro.model.save.Store;
import dendro.model.schema.Project;
import dendro.model.schema.ProjectFile;
import dendro.model.schema.SchemaVersion;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The project that a source is held to, kept in step with its file and with the game's code. */
public final class ProjectRules {
    private final Store store;
    private final Path home;
    private final Supplier<@Nullable Path> deployed;
    private volatile @Nullable Path named;
    private volatile @Nullable ProjectFile file;
    private volatile @Nullable Checker checker;

    private final boolean browsing;
    private @Nullable Project stated;
    private volatile @Nullable GameReader game;
    private @Nullable GameReport report;

    /**
     * @param deployed gives the team's latest project file, which serves if none is named or found
     * @param browsing whether to infer versions only from the saves that are listed, which on a realm aren't all
     */
    public ProjectRules(
            Store store, Path home, @Nullable Path named, Supplier<@Nullable Path> deployed, boolean browsing) {
        this.deployed = deployed;
        this.browsing = browsing;
        this.store = store;
        this.home = home;
        this.named = named;

        reload();
    }

    @Nullable
    public ProjectFile file() {
        return file;
    }

    /** The first call reads the game's code. Without a usable project file, it also reads the whole source for each field's highest version. */
    public Checker checker() {
        Checker known = checker;
        return known != null ? known : build();
    }

    /** A draft is held to the game's code too, so that its verdicts don't change when it is saved. */
    public Checker checkerOf(Project draft) {
        Checker current = checker();
        return current.project() == draft ? current : withGameCode(draft);
    }

    /** Null unless the project file or the source lies in an Unreal project. */
    public @Nullable GameReader gameReader() {
        return game;
    }

    /** The game's code held against the project file; null if there is no Unreal project. */
    public synchronized @Nullable GameReport gameReport() {
        GameReader reader = game;
        if (report == null && reader != null) {
            report = Lint.run(reader.code(), file);
        }
        return report;
    }

    /** Returns whether the file, one of its scripts or the game's code changed. While the file has errors, the last good one serves. */
    public boolean reload() {
        return reload(true);
    }

    /** As {@link #reload}, for a caller that asks several times a second. It notices the game's changes a little later. */
    public boolean poll() {
        return reload(false);
    }

    private synchronized boolean reload(boolean thorough) {
        Path path = named != null ? named : ProjectFile.find(home);
        path = path != null ? path : deployed.get();
        ProjectFile read = path == null ? null : ProjectFile.read(path);
        boolean fileChanged = read == null ? file != null : !read.sameAs(file);
        boolean gameChanged = followGame(path, thorough);
        if (fileChanged) {
            file = read;
        }
        if (fileChanged && (read == null || read.isUsable())) {
            stated = read == null ? null : read.project();
            checker = null;
        }
        checker = gameChanged ? null : checker;
        report = fileChanged || gameChanged ? null : report;
        return fileChanged || gameChanged;
    }

    private boolean followGame(@Nullable Path projectFile, boolean thorough) {
        Path root = projectFile == null ? null : GameFolder.around(projectFile);
        root = root != null ? root : GameFolder.around(home);
        GameReader reader = game;
        if (reader != null && reader.root().equals(root)) {
            return reader.forgetIfChanged(thorough);
        }
        game = root == null ? null : new GameReader(root);
        return reader != null || root != null;
    }

    /** @throws DendroException unless the file is usable, and then keeps the one that is in use */
    public synchronized ProjectFile use(Path other) {
        ProjectFile read = ProjectFile.read(other);
        read.project();
        named = other;
        reload();
        return read;
    }

    /** Changes when the project file's content or a script does. Pinned values and actions don't count. */
    public String digest() {
        ProjectFile known = file;
        Json rules = known != null && known.document().root() instanceof JsonObject root
                ? root.without("pinned").without("actions")
                : null;
        String content = known == null
                ? ""
                : rules + new TreeMap<>(known.scripts()).toString().replace("\r", "");
        return UUID.nameUUIDFromBytes(content.getBytes(UTF_8)).toString();
    }

    public synchronized void forgetInferred() {
        Checker known = checker;
        checker = known != null && known.project().isInferred() ? null : known;
    }

    public MigrationPlanner planner(Checker with) {
        return new MigrationPlanner(
                with,
                () -> store.walk(ScanHint.MAPS).stream()
                        .flatMap(bundle -> bundle.read().stream())
                        .toList());
    }

    /** @param journal has the steps of the migrations that may be rolled back */
    public Rebase rebase(Journal journal, Consumer<String> warnings) {
        Checker current = checker();
        // Making a planner may read every map, so it is made once, and only if it is needed.
        Map<Checker, MigrationPlanner> made = new ConcurrentHashMap<>();
        Map<String, Checker> ofPushes = new ConcurrentHashMap<>();
        return new Rebase(
                current,
                () -> made.computeIfAbsent(current, this::planner),
                push -> ofPushes.computeIfAbsent(push, id -> {
                    Project pushed = PushedSteps.of(journal, id, file, warnings);
                    return pushed == null
                            ? current
                            : new Checker(pushed.withSaveClasses(
                                    current.project().saveGames().classes()));
                }));
    }

    private synchronized Checker build() {
        Checker known = checker;
        if (known == null) {
            known = withGameCode(stated != null ? stated : infer());
            checker = known;
        }
        return known;
    }

    private Checker withGameCode(Project project) {
        GameReader reader = game;
        return new Checker(reader == null ? project : Build.apply(project, reader.code()));
    }

    private Project infer() {
        Map<String, Integer> highest = new HashMap<>();
        Scan.saves(
                browsing ? Store.Walk.of(store.list()) : store.walk(ScanHint.VERDICTS),
                ProjectRules::versions,
                some -> some.forEach(
                        versions -> versions.forEach((name, version) -> highest.merge(name, version, Math::max))),
                Progress.NONE);
        return Project.inferred(highest);
    }

    private static Map<String, Integer> versions(Save save) {
        Map<String, Integer> versions = new HashMap<>();
        JsonObject root = save.root();
        for (String field : save.key().kind().fields()) {
            Integer version = root == null ? null : SchemaVersion.of(root.loaded(field));
            if (version != null) {
                versions.put(Project.specName(save.key().kind(), field, save.typeId()), Math.max(0, version));
            }
        }
        return versions;
    }
}

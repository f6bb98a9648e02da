package dendro.model.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dendro.model.change.Rebase;
import dendro.model.check.Checker;
import dendro.model.check.MigrationPlanner;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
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
import org.jspecify.annotations.Nullable;

/** The project that a source is held to, kept in step with its file. */
public final class ProjectRules {
    private final Store store;
    private final Path home;
    private volatile @Nullable Path named;
    private volatile @Nullable ProjectFile file;
    private volatile @Nullable Checker checker;

    private final boolean browsing;

    /** @param browsing whether to infer versions only from the saves that are listed, which on a realm aren't all */
    public ProjectRules(Store store, Path home, @Nullable Path named, boolean browsing) {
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

    /** Without a usable project file, the first call reads the whole source to find each field's highest version. */
    public Checker checker() {
        Checker known = checker;
        return known != null ? known : infer();
    }

    /** Returns whether the file or one of its scripts changed. While it has mistakes, the last good one serves. */
    public synchronized boolean reload() {
        Path path = named != null ? named : ProjectFile.find(home);
        ProjectFile read = path == null ? null : ProjectFile.read(path);
        if (read == null ? file == null : read.sameAs(file)) {
            return false;
        }
        file = read;
        if (read == null || read.isUsable()) {
            checker = read == null ? null : new Checker(read.project());
        }
        return true;
    }

    /** @throws DendroException unless the file is usable, and then keeps the one that is in use */
    public synchronized ProjectFile use(Path other) {
        ProjectFile read = ProjectFile.read(other);
        read.project();
        named = other;
        reload();
        return read;
    }

    /** Changes when the project file's content or a script does. Pinned values don't count. */
    public String digest() {
        ProjectFile known = file;
        Json rules =
                known != null && known.document().root() instanceof JsonObject root ? root.without("pinned") : null;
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

    public Rebase rebase() {
        Checker current = checker();
        // Making a planner may read every map, so it is made once, and only if it is needed.
        Map<Checker, MigrationPlanner> made = new ConcurrentHashMap<>();
        return new Rebase(current, () -> made.computeIfAbsent(current, this::planner));
    }

    private synchronized Checker infer() {
        Checker known = checker;
        if (known == null) {
            Map<String, Integer> highest = new HashMap<>();
            Scan.saves(
                    browsing ? Store.Walk.of(store.list()) : store.walk(ScanHint.VERDICTS),
                    ProjectRules::versions,
                    some -> some.forEach(
                            versions -> versions.forEach((name, version) -> highest.merge(name, version, Math::max))),
                    Progress.NONE);
            known = new Checker(Project.inferred(highest));
            checker = known;
        }
        return known;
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

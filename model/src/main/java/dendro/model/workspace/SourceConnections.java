package dendro.model.workspace;

import dendro.model.DendroException;
import dendro.model.file.Folders;
import dendro.model.realm.Connection;
import dendro.model.realm.DatabaseAddress;
import dendro.model.realm.Passwords;
import dendro.model.save.Store;
import dendro.model.save.Write;
import dendro.model.store.blob.BlobStore;
import dendro.model.store.blob.JoinedStore;
import dendro.model.store.folder.FolderStore;
import dendro.model.store.realm.RealmStore;
import dendro.model.store.realm.RequiredRoutes;
import dendro.model.team.TeamSchema;
import dendro.model.transfer.OpenBundle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a source's name turns into: its stores, its team, and where its project file is looked for.
 *
 * @param path what was named; for a bundle, where that is unpacked
 * @param home see {@link Workspace#folder}
 * @param project null to look for one
 */
record SourceConnections(
        Store store,
        @Nullable RealmStore realm,
        @Nullable BlobStore blobs,
        TeamLink team,
        @Nullable OpenBundle bundle,
        Path path,
        Path home,
        @Nullable Path project,
        boolean onlySaveGames)
        implements AutoCloseable {

    static SourceConnections ofRealm(
            Connection connection,
            @Nullable Path projectFile,
            Settings settings,
            Passwords passwords,
            RequiredRoutes opening,
            Consumer<String> warnings) {
        Path home = connection.databases().stream()
                .flatMap(database -> database instanceof DatabaseAddress.Sqlite file
                        ? Stream.ofNullable(file.file().getParent())
                        : Stream.empty())
                .findFirst()
                .orElse(Path.of("").toAbsolutePath());
        Path project = projectFile != null ? projectFile : connection.file(Connection.Part.PROJECT);

        RealmStore realm = new RealmStore(connection, passwords, settings.patience(), opening, warnings);
        TeamLink team;
        BlobStore blobs;
        try {
            team = new TeamLink(realm.teamDatabase(), settings.home(), warnings);
            blobs = Stores.blobs(realm, passwords, settings.patience(), opening, warnings);
        } catch (DendroException e) {
            realm.close();
            throw e;
        }

        Store store = new JoinedStore(realm, Stream.ofNullable(blobs).toList());
        return new SourceConnections(store, realm, blobs, team, null, home, home, project, false);
    }

    static SourceConnections ofFolder(
            Path named,
            @Nullable Path projectFile,
            Settings settings,
            RequiredRoutes opening,
            Consumer<String> warnings) {
        OpenBundle bundle = OpenBundle.isBundle(named)
                ? OpenBundle.unpack(named, settings.home().resolve("scratch"))
                : null;
        Path path = bundle == null ? named : bundle.folder();
        FolderStore folder = folderStore(path, bundle);
        if (opening != RequiredRoutes.LENIENT && folder.isEmpty()) {
            throw new DendroException(
                    "There are no saves in " + folder.home()
                            + " yet. Create a character in the editor with Use Backend in PIE switched off, or connect to the realm");
        }
        return new SourceConnections(
                Stores.joined(folder),
                null,
                null,
                new TeamLink(null, settings.home(), warnings),
                bundle,
                path,
                folder.home(),
                projectFile,
                folder.hasOnlySaveGames());
    }

    /** The deployed build's project file, as last heard from the team or as the connection names it. It never waits. */
    @Nullable
    Path deployedProject() {
        return realm == null ? null : team.applyTo(realm.connection()).file(Connection.Part.DEPLOYED_PROJECT);
    }

    /** @throws DendroException if a project file is a temporary copy, so that a change to it would be lost */
    void requireLasting(Path projectFile) {
        TeamSchema schema = team.schema();
        if (schema != null && schema.isDeployedCopy(projectFile)) {
            throw new DendroException(
                    "This dendro.json is a copy of the team's deployed build, so a change to it would be lost. Open the realm with the game's own dendro.json, and make the change there");
        } else if (bundle != null && projectFile.startsWith(bundle.folder())) {
            throw new DendroException(
                    "The dendro.json in " + Folders.name(bundle.zip())
                            + " can't be changed, because a bundle is read-only. Make the change in the game's own dendro.json");
        }
    }

    /** Where the search for a project file starts. */
    Path start() {
        return Files.isDirectory(path) && path.toAbsolutePath().normalize().startsWith(home) ? path : home;
    }

    /** For a source that is no realm: its file's name, or the end of its path, from the game's folder on. */
    String folderTitle() {
        if (bundle != null) {
            return Folders.name(bundle.zip());
        }
        if (Files.isRegularFile(path) && Folders.name(path).matches("(?s).*(\\.json|(?i)\\.sav)")) {
            return Folders.name(path);
        }
        Path shown = onlySaveGames && home.endsWith("Saved/Persistence") ? home.resolveSibling("SaveGames") : home;
        int start = shown.getNameCount() - 1;
        while (start > 0 && shown.getName(start).toString().matches("(?i)Persistence|Saved|SaveGames")) {
            start--;
        }
        return start < 0
                ? shown.toString()
                : shown.subpath(start, shown.getNameCount()).toString();
    }

    /** Why a write can't be staged; null if it can. A proposer's login needs no right to write. */
    @Nullable
    String obstacle(Write write) {
        String objection = store.objection(write);
        return objection != null || team.onlyProposes() ? objection : store.denial(write);
    }

    @Override
    public void close() {
        try (bundle;
                team) {
            store.close();
        }
    }

    private static FolderStore folderStore(Path source, @Nullable OpenBundle bundle) {
        try {
            return new FolderStore(source, bundle == null);
        } catch (DendroException e) {
            if (bundle == null) {
                throw e;
            }
            bundle.close();
            throw new DendroException(bundle.zip() + " has no save that Dendro can open", e);
        }
    }
}

package dendro.model.workspace;

import dendro.model.DendroException;
import dendro.model.realm.BucketAddress;
import dendro.model.realm.Connection;
import dendro.model.realm.Link;
import dendro.model.realm.Passwords;
import dendro.model.save.Store;
import dendro.model.save.Unreachable;
import dendro.model.store.blob.BlobStore;
import dendro.model.store.blob.Blobs;
import dendro.model.store.blob.BucketBlobs;
import dendro.model.store.blob.FolderBlobs;
import dendro.model.store.blob.JoinedStore;
import dendro.model.store.folder.FolderStore;
import dendro.model.store.realm.RealmStore;
import dendro.model.store.realm.RequiredRoutes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Opens the store of a source's SaveGames or blobs. */
final class Stores {
    private Stores() {}

    static Store joined(FolderStore folder) {
        List<BlobStore> saveGames = new ArrayList<>();
        folder.saveGames()
                .forEach((release, files) -> saveGames.add(BlobStore.ofSaveGames(
                        release, new FolderBlobs(files.folder(), ".sav", files.deep(), files.only()))));
        return new JoinedStore(folder, saveGames);
    }

    /** Null if the connection has no way to its blobs. A folder or a bucket is preferred to a sidecar. */
    static @Nullable BlobStore blobs(
            RealmStore realm,
            Passwords passwords,
            Duration patience,
            RequiredRoutes opening,
            Consumer<String> warnings) {
        Connection connection = realm.connection();
        BucketAddress bucket = BucketAddress.of(connection);
        Path folder = bucket == null ? connection.file(Connection.Part.BLOBS) : null;
        Blobs blobs = realm.sidecarBlobs();
        if (bucket != null) {
            blobs = new BucketBlobs(bucket, passwords, patience);
            logIn(blobs, opening);
        } else if (folder != null) {
            blobs = new FolderBlobs(folder, "", true, null);
            if (!Files.isDirectory(folder)) {
                warnings.accept("The blob folder " + folder + " doesn't exist, so no blobs are listed.");
            }
        }
        return blobs == null ? null : BlobStore.ofRealm(blobs, connection.blobLimit());
    }

    static Link testBlobs(Connection connection, Passwords passwords, Duration patience) {
        try {
            BucketAddress bucket = BucketAddress.of(connection);
            if (bucket != null) {
                Blobs blobs = new BucketBlobs(bucket, passwords, patience);
                logIn(blobs, RequiredRoutes.CHECKED);
                blobs.close();
            }
            String place = connection.get(Connection.Part.BLOBS);
            // A development backend makes its folder with the first blob.
            return new Link(
                    "Blobs",
                    true,
                    place + (bucket != null || Files.isDirectory(Path.of(place)) ? "" : ", which doesn't exist yet"));
        } catch (DendroException e) {
            return new Link("Blobs", false, String.valueOf(e.getMessage()));
        }
    }

    private static void logIn(Blobs bucket, RequiredRoutes opening) {
        try {
            if (opening != RequiredRoutes.ON_DEMAND) {
                // Any request logs in first.
                bucket.peek("dendro");
            }
        } catch (DendroException e) {
            // In the window, the route's status shows that the server is away.
            if (opening != RequiredRoutes.LENIENT || !(e instanceof Unreachable)) {
                bucket.close();
                throw e;
            }
        }
    }
}

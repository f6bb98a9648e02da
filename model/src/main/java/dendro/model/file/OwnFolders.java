package dendro.model.file;

import dendro.model.DendroException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Set;

/** Keeps the copies of players' saves from the machine's other users. Windows does that for the whole home folder. */
public final class OwnFolders {
    private static final Set<PosixFilePermission> OTHERS = PosixFilePermissions.fromString("------rwx");

    private OwnFolders() {}

    /**
     * Creates a folder for its owner alone. One that exists is closed to others but not to its group, with which it may
     * be shared on purpose.
     *
     * @throws DendroException if that fails
     */
    public static void close(Path folder) {
        if (!folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            return;
        }
        try {
            if (Files.notExists(folder)) {
                Files.createDirectories(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            }
            Set<PosixFilePermission> permissions = new HashSet<>(Files.getPosixFilePermissions(folder));
            if (permissions.removeAll(OTHERS)) {
                Files.setPosixFilePermissions(folder, permissions);
            }
        } catch (IOException e) {
            throw DendroException.of("keep other users out of", folder, e);
        }
    }
}

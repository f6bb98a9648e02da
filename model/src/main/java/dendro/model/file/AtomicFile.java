package dendro.model.file;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Replaces a file so that a reader, or a crash, finds it wholly old or wholly new. */
public final class AtomicFile {
    /** Not {@code .json}: the game counts every such file in {@code Characters} as a character. */
    private static final String TEMPORARY = ".dendro-tmp";

    private static final int ATTEMPTS = 6;

    private AtomicFile() {}

    /**
     * @param expected the bytes that the file must hold just before it is replaced; null if it must not exist
     * @return false, with nothing written, if the file is not as expected
     */
    public static boolean replace(Path file, byte @Nullable [] expected, byte[] content) throws IOException {
        return write(file, out -> out.write(content), target -> holds(target, expected));
    }

    /** Writes a file of Dendro's own, whatever it held. */
    public static void overwrite(Path file, byte[] content) throws IOException {
        overwrite(file, out -> out.write(content));
    }

    /** As {@link #overwrite(Path, byte[])}, for content that needn't fit in memory. */
    public static void overwrite(Path file, Content content) throws IOException {
        write(file, content, target -> true);
    }

    /** What a file is to hold. */
    public interface Content {
        /** It must not close the stream. */
        void writeTo(OutputStream out) throws IOException;
    }

    public static boolean delete(Path file, byte[] expected) throws IOException {
        if (holds(file, expected)) {
            requireWritable(file);
        }
        return retried(() -> holds(file, expected) && Files.deleteIfExists(file));
    }

    private interface Attempt {
        boolean run() throws IOException;
    }

    private interface Precondition {
        boolean holds(Path target) throws IOException;
    }

    private static boolean write(Path file, Content content, Precondition precondition) throws IOException {
        boolean exists = Files.exists(file);
        Path target = exists ? file.toRealPath() : file.toAbsolutePath();
        Path folder = requireNonNull(target.getParent());
        if (exists) {
            requireWritable(target);
        } else {
            createFolder(folder);
        }
        Path temporary = folder.resolve("." + ProcessHandle.current().pid() + "-"
                + Long.toHexString(ThreadLocalRandom.current().nextLong()) + TEMPORARY);
        try {
            try (FileChannel channel =
                    FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (exists) {
                    copyAccess(target, temporary);
                } else {
                    giveToFolderOwner(temporary);
                }
                content.writeTo(Channels.newOutputStream(channel));
                channel.force(true);
            }
            return retried(() -> {
                if (!precondition.holds(target)) {
                    return false;
                }
                Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
                return true;
            });
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /** Windows refuses to rename or delete while a virus scanner or the game has the file open, usually for a moment. */
    private static boolean retried(Attempt work) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                return work.run();
            } catch (FileSystemException e) {
                if (attempt == ATTEMPTS) {
                    throw e;
                }
                Pause.of(Duration.ofMillis(10L << attempt));
            }
        }
    }

    /** Makes the renames in a folder durable. Windows can't open a folder for that, and needs no such step. */
    public static void sync(Path folder) {
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
                channel.force(true);
            } catch (IOException e) {
                // The files are in place. Only their survival of a power cut is in doubt, as on some network shares.
                System.getLogger("dendro")
                        .log(
                                System.Logger.Level.WARNING,
                                DendroException.of("sync", folder, e).getMessage());
            }
        }
    }

    private static boolean holds(Path file, byte @Nullable [] expected) throws IOException {
        if (!Files.exists(file)) {
            return expected == null;
        }
        return expected != null
                && Files.size(file) == expected.length
                && Arrays.equals(FileBytes.read(file, expected.length), expected);
    }

    /** A rename would replace a read-only file without complaint, and so would the superuser. */
    public static void requireWritable(Path file) throws IOException {
        PosixFileAttributeView posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        boolean noWriteBit = posix != null
                && posix.readAttributes().permissions().stream()
                        .noneMatch(bit -> bit.name().endsWith("WRITE"));
        if (noWriteBit || !Files.isWritable(file)) {
            throw new FileSystemException(file.toString(), null, "it is read-only");
        }
    }

    /** The game must still be able to write the file. Only the superuser may give a file to someone else. */
    private static void copyAccess(Path from, Path to) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        if (view == null) {
            return;
        }
        PosixFileAttributes wanted = Files.readAttributes(from, PosixFileAttributes.class);
        PosixFileAttributes given = view.readAttributes();
        if (!given.permissions().equals(wanted.permissions())) {
            view.setPermissions(wanted.permissions());
        }
        boolean superuser = given.owner().getName().equals("root");
        if (!given.group().equals(wanted.group())
                && (superuser || !given.owner().equals(wanted.owner()))) {
            view.setGroup(wanted.group());
        }
        if (superuser && !given.owner().equals(wanted.owner())) {
            view.setOwner(wanted.owner());
        }
    }

    private static void createFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            if (folder.getParent() != null) {
                createFolder(folder.getParent());
            }
            giveToFolderOwner(Files.createDirectories(folder));
        }
    }

    /** What the superuser creates in another account's folder, a game that runs as that account could not rewrite. */
    private static void giveToFolderOwner(Path created) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(created, PosixFileAttributeView.class);
        if (view != null && view.getOwner().getName().equals("root")) {
            PosixFileAttributes folder =
                    Files.readAttributes(requireNonNull(created.getParent()), PosixFileAttributes.class);
            if (!folder.owner().equals(view.getOwner())) {
                view.setGroup(folder.group());
                view.setOwner(folder.owner());
            }
        }
    }

    public static boolean isTemporary(Path file) {
        return Folders.name(file).endsWith(TEMPORARY);
    }

    /** Removes the temporary files that a process left in a folder when it died. */
    public static void sweep(Path folder, long pid) {
        Folders.children(folder).stream()
                .filter(file -> Folders.name(file).startsWith("." + pid + "-") && isTemporary(file))
                .forEach(Folders::delete);
    }
}

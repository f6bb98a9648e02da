package dendro.model.file;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A process's hold on a file, which ends when it is closed or the process dies. */
public final class FileLock implements AutoCloseable {
    private static final Duration PAUSE = Duration.ofMillis(5);

    /**
     * The locks of this whole process. They are looked up here first, because on POSIX a process that merely opens and
     * closes a file drops its own lock on it.
     */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    /** Those of {@link #HELD} that the system has granted. */
    private static final Set<Path> OWNED = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private FileLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
        OWNED.add(file);
    }

    /** Null if someone holds it. */
    public static @Nullable FileLock tryTake(Path path) throws IOException {
        Path file = path.toAbsolutePath().normalize();
        if (!HELD.add(file)) {
            return null;
        }
        FileChannel channel = null;
        FileLock lock = null;
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            lock = channel.tryLock() == null ? null : new FileLock(file, channel);
            return lock;
        } finally {
            if (lock == null) {
                if (channel != null) {
                    channel.close();
                }
                HELD.remove(file);
            }
        }
    }

    /**
     * Waits for the lock in turn. Without the queue, a long push that takes it for each batch would never let another in.
     *
     * @throws IOException also if another process holds it for longer than {@code patience}
     */
    @SuppressWarnings("try")
    public static FileLock take(Path file, Duration patience) throws IOException {
        try (FileLock firstInQueue = await(file.resolveSibling(Folders.name(file) + ".queue"), patience)) {
            return await(file, patience);
        }
    }

    private static FileLock await(Path file, Duration patience) throws IOException {
        long deadline = System.nanoTime() + patience.toNanos();
        for (FileLock lock = tryTake(file); ; lock = tryTake(file)) {
            if (lock != null) {
                return lock;
            }
            if (OWNED.contains(file.toAbsolutePath().normalize())) {
                // A thread of this process has it, and will let go.
                deadline = System.nanoTime() + patience.toNanos();
            } else if (System.nanoTime() - deadline > 0) {
                throw new FileSystemException(
                        file.toString(),
                        null,
                        "another copy of Dendro has had it locked for " + patience.toSeconds() + " s");
            }
            Pause.of(PAUSE);
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw DendroException.of("release", file, e);
        } finally {
            OWNED.remove(file);
            HELD.remove(file);
        }
    }
}

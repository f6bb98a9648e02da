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
    private static final Duration PAUSE = Duration.ofMillis(25);

    /**
     * The locks of this whole process. They are looked up here first, because on POSIX a process that merely opens and
     * closes a file drops its own lock on it.
     */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private FileLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** Null if someone holds it. */
    public static @Nullable FileLock tryTake(Path path) throws IOException {
        Path file = path.toAbsolutePath().normalize();
        if (!HELD.add(file)) {
            return null;
        }
        FileChannel channel = null;
        FileLock claim = null;
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            claim = channel.tryLock() == null ? null : new FileLock(file, channel);
            return claim;
        } finally {
            if (claim == null) {
                if (channel != null) {
                    channel.close();
                }
                HELD.remove(file);
            }
        }
    }

    /** @throws IOException also if someone holds it for longer than {@code patience} */
    public static FileLock take(Path file, Duration patience) throws IOException {
        long deadline = System.nanoTime() + patience.toNanos();
        for (FileLock claim = tryTake(file); ; claim = tryTake(file)) {
            if (claim != null) {
                return claim;
            }
            if (System.nanoTime() - deadline > 0) {
                throw new FileSystemException(
                        file.toString(), null, "another Dendro has held it for " + patience.toSeconds() + " s");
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
            HELD.remove(file);
        }
    }
}

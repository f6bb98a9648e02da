package dendro.model.stored;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.json.ObjectPatterns;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.Cleaner;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the changes of a large plan out of memory. The first ones stay as they are, and the rest go to a temporary
 * file, which is removed once nothing refers to them, or when the process ends. Safe for several threads.
 */
public final class Spool {
    private static final int KEPT_IN_MEMORY = 500;
    private static final Cleaner CLEANER = Cleaner.create();

    private final Path folder;
    private final AtomicInteger seen = new AtomicInteger();
    private final AtomicLong size = new AtomicLong();
    private final ObjectPatterns patterns = new ObjectPatterns();

    /** Asynchronous, because an interrupt of any reader would close a plain channel for all of them. */
    private @Nullable AsynchronousFileChannel channel;

    /** @param folder on a disk: the system's temporary folder may be in memory */
    public Spool(Path folder) {
        this.folder = folder;
    }

    /** The same change, perhaps spilled. A map's saves stay in memory, where their whole map is anyway. */
    public Change keep(Change change) {
        if (change.spilled() != null
                || ChangeCodec.sharesLayout(change.key())
                || seen.incrementAndGet() <= KEPT_IN_MEMORY) {
            return change;
        }
        try {
            ByteBuffer bytes = ByteBuffer.wrap(ChangeCodec.pack(change, true));
            long start = size.getAndAdd(bytes.capacity());
            while (bytes.hasRemaining()) {
                await(channel().write(bytes, start + bytes.position()));
            }
            return change.spilledTo(new Extent(start, bytes.capacity()));
        } catch (IOException e) {
            throw DendroException.of("keep changes in", folder, e);
        }
    }

    private synchronized AsynchronousFileChannel channel() throws IOException {
        if (channel == null) {
            AsynchronousFileChannel opened = AsynchronousFileChannel.open(
                    Files.createTempFile(Files.createDirectories(folder), "changes", ".spool"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
            CLEANER.register(this, () -> close(opened));
            channel = opened;
        }
        return channel;
    }

    private static void close(AsynchronousFileChannel opened) {
        try {
            opened.close();
        } catch (IOException e) {
            System.getLogger("dendro").log(System.Logger.Level.WARNING, "A temporary file could not be closed", e);
        }
    }

    private static int await(Future<Integer> transfer) throws IOException {
        try {
            return transfer.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            throw new IOException(
                    String.valueOf(requireNonNullElse(e.getCause(), e).getMessage()), e);
        }
    }

    private final class Extent implements Change.Spilled {
        private final long start;
        private final int length;
        private volatile @Nullable WeakReference<Change> loaded;

        Extent(long start, int length) {
            this.start = start;
            this.length = length;
        }

        @Override
        public Change load() {
            WeakReference<Change> last = loaded;
            Change change = last == null ? null : last.get();
            if (change != null) {
                return change;
            }
            try (InputStream in =
                    new BufferedInputStream(new GZIPInputStream(new ByteArrayInputStream(packed()), length))) {
                change = requireNonNull(new ChangeCodec(patterns).read(in));
            } catch (IOException e) {
                throw DendroException.of("read changes from", folder, e);
            }
            loaded = new WeakReference<>(change);
            return change;
        }

        @Override
        public byte[] packed() {
            ByteBuffer bytes = ByteBuffer.allocate(length);
            try {
                while (bytes.hasRemaining()) {
                    if (await(channel().read(bytes, start + bytes.position())) < 0) {
                        throw new EOFException("the file is cut off");
                    }
                }
            } catch (IOException e) {
                throw DendroException.of("read changes from", folder, e);
            }
            return bytes.array();
        }
    }
}

package dendro.model.game;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Who holds each hash, at 12 bytes a time. Beyond a limit it spills to a temporary file. It is kept in buckets, so
 * that finding the repeats needs only one of them in memory. For one thread.
 */
final class HashHolders implements AutoCloseable {
    private static final int BUCKETS = 256;
    private static final int RECORD = Long.BYTES + Integer.BYTES;

    private final int blockBytes;
    private final @Nullable ByteBuffer[] open = new ByteBuffer[BUCKETS];
    private final List<List<Long>> spilled =
            Stream.<List<Long>>generate(ArrayList::new).limit(BUCKETS).toList();
    private @Nullable FileChannel file;

    /** Hears of each further holder of a hash, with the first. */
    interface Repeats {
        void found(long hash, int first, int again);
    }

    /** @param inMemory about how many records it takes before it spills */
    HashHolders(int inMemory) {
        blockBytes = Math.max(1, inMemory / BUCKETS) * RECORD;
    }

    void add(long hash, int holder) {
        int bucket = (int) (hash >>> 56);
        ByteBuffer block = open[bucket];
        if (block == null) {
            block = ByteBuffer.allocate(Math.min(blockBytes, 16 * RECORD));
        } else if (block.position() == blockBytes) {
            spill(bucket, block.flip());
            block.clear();
        } else if (!block.hasRemaining()) {
            block = ByteBuffer.allocate(Math.min(blockBytes, 2 * block.capacity()))
                    .put(block.flip());
        }
        open[bucket] = block.putLong(hash).putInt(holder);
    }

    void repeats(Repeats sink) {
        for (int bucket = 0; bucket < BUCKETS; bucket++) {
            ByteBuffer records = whole(bucket);
            int mask = Integer.highestOneBit(Math.max(1, records.limit() / RECORD)) * 4 - 1;
            long[] hashes = new long[mask + 1];
            int[] holders = new int[mask + 1];
            while (records.hasRemaining()) {
                long hash = records.getLong();
                int holder = records.getInt();
                int at = (int) (hash >>> 24) & mask;
                while (hashes[at] != 0 && hashes[at] != hash) {
                    at = (at + 1) & mask;
                }
                if (hashes[at] == hash) {
                    sink.found(hash, holders[at], holder);
                } else {
                    hashes[at] = hash;
                    holders[at] = holder;
                }
            }
        }
    }

    @Override
    public void close() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private void spill(int bucket, ByteBuffer block) {
        try {
            if (file == null) {
                file = FileChannel.open(
                        Files.createTempFile("dendro-instances", ".tmp"),
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE);
            }
            spilled.get(bucket).add(file.position());
            while (block.hasRemaining()) {
                file.write(block);
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private ByteBuffer whole(int bucket) {
        ByteBuffer last = requireNonNullElse(open[bucket], ByteBuffer.allocate(0));
        ByteBuffer records = ByteBuffer.allocate(spilled.get(bucket).size() * blockBytes + last.position());
        try {
            for (long start : spilled.get(bucket)) {
                records.limit(records.position() + blockBytes);
                while (records.hasRemaining()) {
                    if (requireNonNull(file).read(records, start + blockBytes - records.remaining()) < 0) {
                        throw new EOFException("the data is incomplete");
                    }
                }
            }
        } catch (IOException e) {
            throw failure(e);
        }
        return records.limit(records.capacity())
                .put(last.array(), 0, last.position())
                .flip();
    }

    private static DendroException failure(IOException cause) {
        return DendroException.of("keep instance ids in", Path.of(System.getProperty("java.io.tmpdir")), cause);
    }
}

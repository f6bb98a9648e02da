package dendro.model.stored;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonSyntaxException;
import dendro.model.json.ObjectPatterns;
import dendro.model.save.Key;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** A gzip file of changes: a header line, then each change. The journal, the stage and snapshots all keep saves this way. */
public record ChangeFile(JsonObject header, List<Change> changes) {
    /** In the header of a snapshot that stores only a part of its saves. An older release must refuse such a file. */
    public static final String BASE = "base";

    private static final int FORMAT = 2;
    private static final int FORMAT_WITH_BASE = 3;
    private static final int BUFFER = 1 << 16;

    /** Spilled changes are copied as they are packed, so no more than one is in memory. */
    public void write(Path file) {
        StoredJson.write(file, this::writeTo);
    }

    /** The file's bytes, for a database. */
    public byte[] bytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            writeTo(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException("Writing to memory failed", e);
        }
        return bytes.toByteArray();
    }

    private void writeTo(OutputStream raw) throws IOException {
        JsonObject.Builder first = StoredJson.header(header.get(BASE) == null ? FORMAT : FORMAT_WITH_BASE)
                .add("changes", changes.size());
        header.without("format").without("changes").toMap().forEach(first::add);

        OutputStream out = new BufferedOutputStream(raw, BUFFER);
        Set<Key> laidOut = new HashSet<>();
        int next = 0;
        do {
            try (OutputStream part = new BufferedOutputStream(new GzipPart(out, true), BUFFER)) {
                if (next == 0) {
                    ChangeCodec.writeLine(part, first.build());
                }
                for (; next < changes.size() && changes.get(next).spilled() == null; next++) {
                    ChangeCodec.write(part, changes.get(next), laidOut);
                }
            }
            for (; next < changes.size() && changes.get(next).spilled() != null; next++) {
                out.write(requireNonNull(changes.get(next).spilled()).packed());
            }
        } while (next < changes.size());
        out.flush();
    }

    /** One change by itself, as a database keeps it. */
    public static byte[] pack(Change change) {
        Change.Spilled spilled = change.spilled();
        return spilled != null ? spilled.packed() : ChangeCodec.pack(change, true);
    }

    /**
     * Gives a reader of what {@link #pack} makes. It is for one thread.
     *
     * @param name what to call the place of the changes, if one is damaged
     */
    public static Function<byte[], Change> unpacker(String name) {
        ChangeCodec codec = new ChangeCodec(new ObjectPatterns());
        return packed -> {
            try (InputStream in = new BufferedInputStream(new GZIPInputStream(new ByteArrayInputStream(packed)))) {
                Change change = next(codec, in, name);
                if (change == null) {
                    throw new EOFException("a change is empty");
                }
                return change;
            } catch (IOException e) {
                throw damaged(name, e);
            }
        };
    }

    /** The same change, packed already, so that writing it to a file is only a copy. */
    public static Change packed(Change change, boolean compressed) {
        byte[] packed = ChangeCodec.pack(change, compressed);
        return change.spilledTo(new Change.Spilled() {
            @Override
            public Change load() {
                return change;
            }

            @Override
            public byte[] packed() {
                return packed;
            }
        });
    }

    /** @param keep gives what to keep of each change, as {@link Spool#keep} does */
    public static ChangeFile read(Path file, UnaryOperator<Change> keep) {
        List<Change> changes = new ArrayList<>();
        return new ChangeFile(forEach(file, change -> changes.add(keep.apply(change))), changes);
    }

    /** The change to one save, or null. It passes over the other saves without parsing them. */
    public static @Nullable Change find(Path file, Key key) {
        ChangeCodec codec = new ChangeCodec(new ObjectPatterns());
        try (InputStream packed = Files.newInputStream(file);
                InputStream in = new BufferedInputStream(new GZIPInputStream(packed, BUFFER), BUFFER)) {
            StoredJson.checked(codec.readLine(in), file.toString(), FORMAT_WITH_BASE);
            return codec.find(in, key);
        } catch (EOFException | ZipException | JsonSyntaxException e) {
            throw damaged(file.toString(), e);
        } catch (IOException e) {
            throw DendroException.of("read", file, e);
        }
    }

    public static JsonObject readHeader(Path file) {
        return open(file, null);
    }

    /** Returns the header. Only then is the file known to be whole, so {@code sink} must not act on what it gets. */
    public static JsonObject forEach(Path file, Consumer<Change> sink) {
        return open(file, sink);
    }

    /** As {@link #forEach(Path, Consumer)}, for what {@link #bytes} gave. */
    public static JsonObject forEach(byte[] bytes, String name, Consumer<Change> sink) {
        try {
            return read(new ByteArrayInputStream(bytes), name, sink);
        } catch (IOException e) {
            throw damaged(name, e);
        }
    }

    private static JsonObject open(Path file, @Nullable Consumer<Change> sink) {
        try (InputStream packed = Files.newInputStream(file)) {
            return read(packed, file.toString(), sink);
        } catch (IOException e) {
            throw DendroException.of("read", file, e);
        }
    }

    /** It reads to the very end, and counts. A snapshot that merely seemed shorter would delete saves. */
    private static JsonObject read(InputStream packed, String name, @Nullable Consumer<Change> sink)
            throws IOException {
        ChangeCodec codec = new ChangeCodec(new ObjectPatterns());
        try (InputStream in = new BufferedInputStream(new GZIPInputStream(packed, BUFFER), BUFFER)) {
            JsonObject header = StoredJson.checked(codec.readLine(in), name, FORMAT_WITH_BASE);
            if (sink != null) {
                long count = 0;
                for (Change change = next(codec, in, name); change != null; change = next(codec, in, name)) {
                    sink.accept(change);
                    count++;
                }
                if (count != StoredJson.number(header, "changes", count)) {
                    throw new EOFException();
                }
            }
            return header;
        } catch (EOFException e) {
            throw new DendroException(name + " is damaged: it is cut off", e);
        } catch (ZipException | JsonSyntaxException e) {
            throw damaged(name, e);
        }
    }

    private static @Nullable Change next(ChangeCodec codec, InputStream in, String name) throws IOException {
        try {
            return codec.read(in);
        } catch (DendroException e) {
            throw damaged(name, e);
        }
    }

    private static DendroException damaged(String name, Exception cause) {
        return new DendroException(name + " is damaged: " + cause.getMessage(), cause);
    }
}

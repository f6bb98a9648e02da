package dendro.model.json;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.Words;
import dendro.model.file.FileBytes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A text in its own encoding, and the tree that it holds if it parses. It is immutable. A document made by {@link
 * #withRoot} writes its bytes only when they are asked for, always against the text that it started from, so an edit
 * that is taken back gives the original bytes.
 */
public final class Document {
    /** The largest file that is read. */
    public static final long MAX_BYTES = FileBytes.MOST;

    /** A push asks for a changed save's bytes several times. Those of a large map are too many to keep for each undo step. */
    private static final int MOST_BYTES_KEPT = 128 * 1024;

    private final Encoding encoding;
    private final @Nullable Json root;
    private final @Nullable DendroException error;
    private final byte @Nullable [] stored;
    private final @Nullable Document base;
    private final @Nullable Codec codec;
    private volatile byte @Nullable [] written;

    /** A format other than JSON text. An instance has the bytes of one document. */
    @Internal
    public interface Codec {
        /** The array must not be changed. */
        byte[] bytes();

        /** See {@link Document#withRoot(Json, Document, Document)}. */
        Document withRoot(Json changed, @Nullable Document was, @Nullable Document wanted);
    }

    private Document(
            Encoding encoding,
            @Nullable Json root,
            @Nullable DendroException error,
            byte @Nullable [] stored,
            @Nullable Document base) {
        this(encoding, root, error, stored, base, null);
    }

    private Document(
            Encoding encoding,
            @Nullable Json root,
            @Nullable DendroException error,
            byte @Nullable [] stored,
            @Nullable Document base,
            @Nullable Codec codec) {
        this.codec = codec;
        this.encoding = encoding;
        this.root = root;
        this.error = error;
        this.stored = stored;
        this.base = base;
    }

    /** The largest row or message. Reading one takes several times its size, and a small heap must still hold the others. */
    @Internal
    public static long mostInMemory() {
        return Math.min(MAX_BYTES, Runtime.getRuntime().maxMemory() / 8);
    }

    /** Never fails: see {@link #error}. The document keeps the array, which must not be changed afterwards. */
    public static Document read(byte[] bytes) {
        return read(bytes, new ObjectPatterns());
    }

    /** As {@link #read(byte[])}, and quicker for one of many like texts. */
    @Internal
    public static Document read(byte[] bytes, ObjectPatterns patterns) {
        Encoding encoding = Encoding.of(bytes);
        try {
            return new Document(encoding, Parsing.tree(bytes, encoding, patterns), null, bytes, null);
        } catch (JsonSyntaxException e) {
            return new Document(encoding, null, e, bytes, null);
        }
    }

    /** Reads a file. One that can't be read gives a document with an {@link #error} and no text. */
    public static Document read(Path file) {
        return read(file, -1, new ObjectPatterns(), null);
    }

    /** As {@link #read(Path)}, for one of many like files whose size was just looked up. */
    @Internal
    public static Document read(Path file, long size, ObjectPatterns patterns) {
        return read(file, size, patterns, null);
    }

    /** Reads a file again. If it still has this document's bytes, nothing is parsed and this document is returned. */
    public Document reread(Path file) {
        return read(file, -1, new ObjectPatterns(), this);
    }

    private static Document read(Path file, long knownSize, ObjectPatterns patterns, @Nullable Document known) {
        try {
            byte[] bytes = FileBytes.read(file, knownSize);
            return known != null && Arrays.equals(known.stored, bytes) ? known : read(bytes, patterns);
        } catch (IOException e) {
            return missing(DendroException.of("read", file, e));
        } catch (OutOfMemoryError e) {
            return missing(
                    new DendroException(file + " needs more memory than Java was given; " + Words.MORE_MEMORY, e));
        }
    }

    /** A tree with no text of its own, such as one item of a map. It shows in Unreal's layout. */
    public static Document of(Json root) {
        return new Document(Encoding.UTF_8, root, null, null, null);
    }

    /** Stands for what could not be read at all, and so has no text. */
    @Internal
    public static Document missing(DendroException error) {
        return new Document(Encoding.UTF_8, null, error, null, null);
    }

    /** A document in a binary format, with either a tree or an error. Its {@link #text} is its tree as JSON. */
    @Internal
    public static Document coded(Codec codec, @Nullable Json root, @Nullable DendroException error) {
        return new Document(Encoding.UTF_8, root, error, null, null, codec);
    }

    /** Null for JSON text. */
    @Internal
    public @Nullable Codec codec() {
        return codec;
    }

    public Encoding encoding() {
        return encoding;
    }

    /** The tree, or null if there is an {@link #error}. */
    public @Nullable Json root() {
        return root;
    }

    /** @throws DendroException the {@link #error}, if there is one */
    public Json requireRoot() {
        if (root == null) {
            throw requireNonNull(error);
        }
        return root;
    }

    /** Why there is no tree: a {@link JsonSyntaxException}, or a failure to read the file at all. */
    public @Nullable DendroException error() {
        return error;
    }

    /** False for a file that could not be read at all. */
    public boolean hasText() {
        return stored != null || root != null || codec != null;
    }

    /** Whether this has bytes of its own, as opposed to being a bare tree. */
    public boolean hasBytes() {
        return stored != null || base != null || codec != null;
    }

    public String text() {
        if (codec != null) {
            return root == null ? "" : Layout.UNREAL.write(root, "");
        }
        return new String(encoding.decode(sharedBytes()));
    }

    public byte[] bytes() {
        return sharedBytes().clone();
    }

    private byte[] sharedBytes() {
        if (codec != null) {
            return codec.bytes();
        }
        byte[] known = stored != null ? stored : written;
        if (known != null) {
            return known;
        }
        if (root == null) {
            return new byte[0];
        }
        byte[] bytes = encoding.encode(
                base == null ? Layout.UNREAL.write(root, "") : Splicer.splice(base.text(), base.requireRoot(), root));
        if (base != null && bytes.length <= MOST_BYTES_KEPT) {
            written = bytes;
        }
        return bytes;
    }

    /** @throws DendroException if this document doesn't parse, so that there is nothing to splice into */
    public Document withRoot(Json changed) {
        return withRoot(changed, null, null);
    }

    /**
     * As {@link #withRoot(Json)}, for a tree with the changes that lie between two other states of this document. A
     * format with types takes those of new and retyped values from them.
     */
    @Internal
    public Document withRoot(Json changed, @Nullable Document was, @Nullable Document wanted) {
        if (codec != null) {
            return changed.equals(requireRoot()) && was == null ? this : codec.withRoot(changed, was, wanted);
        }
        Document origin = base == null ? this : base;
        if (changed.equals(origin.requireRoot())) {
            return origin;
        }
        return new Document(encoding, changed, null, null, hasBytes() ? origin : null);
    }

    /** The given text, which need not parse, in this document's encoding. */
    public Document withText(String text) {
        if (codec != null) {
            throw new DendroException("This save is binary, so it can't be edited as text");
        }
        return read(encoding.encode(text));
    }

    public Document withEncoding(Encoding other) {
        return codec != null ? this : read(other.encode(text()));
    }

    /** Whether storing one in place of the other would change nothing. A bare tree has no white space to compare. */
    public boolean sameAs(Document other) {
        if (stored != null && other.stored != null) {
            return Arrays.equals(stored, other.stored);
        }
        if (!Objects.equals(root, other.root)) {
            return false;
        }
        return !hasBytes() || !other.hasBytes() || Arrays.equals(sharedBytes(), other.sharedBytes());
    }

    /** Where each path's value starts in {@link #text}; for a path that isn't there, its nearest parent. */
    public List<Position> locate(List<JsonPath> paths) {
        String text = text();
        Map<Span, List<Span>> children = new HashMap<>();
        List<Position> positions = new ArrayList<>();
        for (JsonPath path : paths) {
            Json value = requireRoot();
            Span span = Span.root(text);
            for (JsonPath.Segment segment : path.segments()) {
                int index = segment.indexIn(value);
                if (index < 0) {
                    break;
                }
                span = children.computeIfAbsent(span, parent -> parent.children(text))
                        .get(index);
                value = JsonPath.child(value, index);
            }
            positions.add(Position.of(text, span.start()));
        }
        return positions;
    }
}

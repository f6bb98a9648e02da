package dendro.model.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonSyntaxException;
import dendro.model.json.Nesting;
import dendro.model.save.Key;
import dendro.model.save.Origin;
import dendro.model.save.Save;
import dendro.model.save.Store;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * A gzip file of changes: a header line, then for each change a line of JSON and the exact bytes that it announces.
 * The journal, the stage and snapshots all keep their saves this way.
 */
public record ChangeFile(JsonObject header, List<Change> changes) {

    public void write(Path file) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new BufferedOutputStream(new QuickGzip(packed), 1 << 16)) {
            line(out, header);
            Set<Key> laidOut = new HashSet<>();
            for (Change change : changes) {
                Document layout = change.intent().layout();
                write(out, change, layout != null && laidOut.add(Store.bundleOf(change.key())) ? layout : null);
            }
        } catch (IOException e) {
            throw DendroException.of("write", file, e);
        }
        Stored.write(file, packed.toByteArray());
    }

    /** The usual level takes most of a large push's time, for files that are only a little smaller. */
    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out, 1 << 16);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }

    public static ChangeFile read(Path file) {
        return read(file, true);
    }

    public static JsonObject readHeader(Path file) {
        return read(file, false).header;
    }

    private static ChangeFile read(Path file, boolean whole) {
        try (InputStream packed = Files.newInputStream(file);
                InputStream in = new BufferedInputStream(new GZIPInputStream(packed), 1 << 16)) {
            JsonObject header = Stored.checked(line(in), file);
            return new ChangeFile(header, whole ? changes(in, file) : List.of());
        } catch (EOFException e) {
            throw new DendroException(file + " is damaged: it is cut off", e);
        } catch (ZipException | JsonSyntaxException e) {
            throw damaged(file, e);
        } catch (IOException e) {
            throw DendroException.of("read", file, e);
        }
    }

    /** Reads to the very end, where the checksum is. A snapshot that merely seemed shorter would delete saves. */
    private static List<Change> changes(InputStream in, Path file) throws IOException {
        List<Change> changes = new ArrayList<>();
        Map<Key, Document> layouts = new HashMap<>();
        try {
            for (Json line = line(in); line != null; line = line(in)) {
                if (!(line instanceof JsonObject entry)) {
                    throw new DendroException("change " + (changes.size() + 1) + " is not a JSON object");
                }
                changes.add(read(in, entry, layouts));
            }
        } catch (DendroException e) {
            throw damaged(file, e);
        }
        return changes;
    }

    private static DendroException damaged(Path file, Exception cause) {
        return new DendroException(file + " is damaged: " + cause.getMessage(), cause);
    }

    private static void write(OutputStream out, Change change, @Nullable Document layout) throws IOException {
        Intent intent = change.intent();
        Save before = change.before();
        JsonObject.Builder entry = Stored.withKey(change.key())
                .add("purpose", intent.purpose().name())
                .add("migrates", intent.migrates())
                .add("marked", Stored.array(intent.marked()))
                .add("additions", Stored.array(intent.additions()))
                .add("insisted", Stored.array(intent.insisted()))
                .add("note", intent.note())
                .add("position", before != null ? before.origin().position() : intent.position());
        Stream.ofNullable(intent.group()).forEach(group -> entry.add("group", group));
        Stream.ofNullable(intent.newPlace()).forEach(place -> entry.add("newPlace", place));
        Stream.ofNullable(intent.reverts()).forEach(id -> entry.add("reverts", id));
        List<byte[]> bodies = new ArrayList<>();
        announce(entry, "before", change.beforeDocument(), bodies);
        announce(entry, "after", change.after(), bodies);
        announce(entry, "layout", layout, bodies);
        line(out, entry.build());
        for (byte[] body : bodies) {
            out.write(body);
        }
    }

    private static void announce(
            JsonObject.Builder entry, String name, @Nullable Document document, List<byte[]> bodies) {
        if (document != null) {
            boolean tree = !document.hasBytes() && document.hasText();
            byte[] body = tree ? document.requireRoot().toString().getBytes(UTF_8) : document.bytes();
            entry.add(name + (tree ? "Tree" : "Bytes"), body.length);
            bodies.add(body);
        }
    }

    private static Change read(InputStream in, JsonObject entry, Map<Key, Document> layouts) throws IOException {
        Key key = Stored.key(entry);
        Document before = document(in, entry, "before");
        Document after = document(in, entry, "after");
        Stream.ofNullable(document(in, entry, "layout")).forEach(layout -> layouts.put(Store.bundleOf(key), layout));
        int position = (int) Stored.number(entry, "position", -1);

        Intent intent = new Intent(
                Stored.constant(entry, "purpose", Intent.Purpose.class),
                Stored.flag(entry, "migrates"),
                Set.copyOf(Stored.texts(entry, "marked")),
                paths(entry, "additions"),
                entry.string("group"),
                position,
                entry.string("newPlace"),
                layouts.get(Store.bundleOf(key)),
                entry.string("reverts"),
                paths(entry, "insisted"),
                Stored.text(entry, "note"));
        return new Change(
                key,
                before == null ? null : new Save(key, before, new Origin("", null, position, false, null)),
                after,
                intent);
    }

    private static Set<JsonPath> paths(JsonObject entry, String name) {
        return Stored.texts(entry, name).stream().map(JsonPath::parse).collect(Collectors.toSet());
    }

    private static @Nullable Document document(InputStream in, JsonObject entry, String name) throws IOException {
        long tree = Stored.number(entry, name + "Tree", -1);
        long length = Math.max(tree, Stored.number(entry, name + "Bytes", -1));
        if (length < 0) {
            return null;
        }
        byte[] body = in.readNBytes((int) Math.min(length, Integer.MAX_VALUE));
        if (body.length < length) {
            throw new EOFException();
        }
        Document read = Document.read(body);
        // An edit may nest a tree too deeply. It was never written, and mustn't cost the other changes.
        boolean tooDeep =
                read.error() instanceof JsonSyntaxException e && e.reason().equals(Nesting.PASSED);
        return tree >= 0 && !tooDeep ? Document.of(read.requireRoot()) : read;
    }

    private static void line(OutputStream out, Json line) throws IOException {
        out.write((line + "\n").getBytes(UTF_8));
    }

    private static @Nullable Json line(InputStream in) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        int b = in.read();
        for (; b >= 0 && b != '\n'; b = in.read()) {
            line.write(b);
        }
        return b < 0 && line.size() == 0 ? null : Json.parse(line.toString(UTF_8));
    }
}

package dendro.model.stored;

import static java.nio.charset.StandardCharsets.UTF_8;

import dendro.model.DendroException;
import dendro.model.bulk.ActionOperation;
import dendro.model.bulk.BulkOperation;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.change.Operation;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.json.JsonSyntaxException;
import dendro.model.json.Nesting;
import dendro.model.json.ObjectPatterns;
import dendro.model.realm.RealmShape;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Origin;
import dendro.model.save.Revision;
import dendro.model.save.Save;
import dendro.model.save.Store;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One change in a file of changes: a line of JSON, then the bytes that the line announces. An instance reads one file. */
final class ChangeCodec {
    private final ObjectPatterns patterns;

    /** A map's text is stored with its first change only. */
    private final Map<Key, Document> mapLayouts = new HashMap<>();

    /** A script is compiled once for all the changes that have it. */
    private final Map<JsonObject, Operation> operations = new HashMap<>();

    ChangeCodec(ObjectPatterns patterns) {
        this.patterns = patterns;
    }

    static boolean sharesLayout(Key key) {
        return key.isInMapFile() || key.kind() == Kind.WORLD;
    }

    /** One change as a whole part of a gzip file. It has its own layout. */
    static byte[] pack(Change change, boolean compressed) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream(1 << 13);
        try (OutputStream out = new GzipPart(packed, compressed)) {
            write(out, change, new HashSet<>());
        } catch (IOException e) {
            throw new UncheckedIOException("Writing to memory failed", e);
        }
        return packed.toByteArray();
    }

    /** @param laidOut the maps whose text the file has already */
    static void write(OutputStream out, Change change, Set<Key> laidOut) throws IOException {
        Intent intent = change.intent();
        Save before = change.before();
        JsonObject.Builder entry = StoredJson.withKey(change.key());
        describe(intent, entry);
        if (before != null && before.origin().onRealm()) {
            entry.add("onRealm", true);
        }
        int position = before != null ? before.origin().position() : intent.position();
        if (position >= 0) {
            entry.add("position", position);
        }
        List<byte[]> bodies = new ArrayList<>();
        String asRead = before == null ? null : asRead(before);
        if (asRead != null) {
            announce(entry, "beforeTree", asRead.getBytes(UTF_8), bodies);
        } else {
            announce(entry, "before", change.beforeDocument(), bodies);
        }
        JsonObject changed = changedMembers(change.beforeDocument(), change.after());
        announce(
                entry,
                changed != null ? "members" : "after",
                changed != null ? Document.of(changed) : change.after(),
                bodies);
        Document layout = intent.layout();
        if (layout != null && (!sharesLayout(change.key()) || laidOut.add(Store.bundleOf(change.key())))) {
            announce(entry, "layout", layout, bodies);
        }
        announce(entry, "operated", intent.operated(), bodies);
        writeLine(out, entry.build());
        for (byte[] body : bodies) {
            out.write(body);
        }
    }

    /** Null at the end of the stream. */
    @Nullable
    Change read(InputStream in) throws IOException {
        Json line = readLine(in);
        if (line == null) {
            return null;
        }
        if (!(line instanceof JsonObject entry)) {
            throw new DendroException("a change is not a JSON object");
        }
        return read(in, entry);
    }

    /** Null if the rest of the stream has no change to the save. A map's layout may be missing from the result. */
    @Nullable
    Change find(InputStream in, Key key) throws IOException {
        while (readLine(in) instanceof JsonObject entry) {
            if (StoredJson.key(entry).equals(key)) {
                return read(in, entry);
            }
            for (String member : entry.toMap().keySet()) {
                in.skipNBytes(
                        member.endsWith("Bytes") || member.endsWith("Tree") ? StoredJson.number(entry, member, 0) : 0);
            }
        }
        return null;
    }

    private Change read(InputStream in, JsonObject entry) throws IOException {
        Key key = StoredJson.key(entry);
        Document before = document(in, entry, key, "before");
        Document after = document(in, entry, key, "after");
        Document members = document(in, entry, key, "members");
        Document layout = document(in, entry, key, "layout");
        if (sharesLayout(key) && layout != null) {
            mapLayouts.put(Store.bundleOf(key), layout);
        }
        int position = (int) StoredJson.number(entry, "position", -1);
        Intent intent = new Intent(
                entry.get("purpose") == null
                        ? Intent.Purpose.EDIT
                        : StoredJson.constant(entry, "purpose", Intent.Purpose.class),
                StoredJson.flag(entry, "migrates"),
                StoredJson.text(entry, "steps"),
                Set.copyOf(StoredJson.texts(entry, "marked")),
                paths(entry, "additions"),
                entry.string("group"),
                position,
                entry.string("newPlace"),
                layout != null ? layout : mapLayouts.get(Store.bundleOf(key)),
                entry.string("reverts"),
                StoredJson.flag(entry, "revertsAll"),
                paths(entry, "insisted"),
                StoredJson.text(entry, "note"),
                entry.get("operation") instanceof JsonObject stored ? operation(stored) : null,
                document(in, entry, key, "operated"));
        Origin origin =
                new Origin("", null, position, false, null, StoredJson.flag(entry, "onRealm") || isRow(key, before));
        return new Change(
                key,
                before == null ? null : new Save(key, before, origin),
                members == null ? after : withMembers(before, members),
                intent);
    }

    private Operation operation(JsonObject stored) {
        return ActionOperation.isStored(stored)
                ? ActionOperation.read(stored)
                : operations.computeIfAbsent(stored, BulkOperation::read);
    }

    static void writeLine(OutputStream out, Json line) throws IOException {
        out.write((line + "\n").getBytes(UTF_8));
    }

    @Nullable
    Json readLine(InputStream in) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream(256);
        int b = in.read();
        for (; b >= 0 && b != '\n'; b = in.read()) {
            line.write(b);
        }
        return b < 0 && line.size() == 0
                ? null
                : Document.read(line.toByteArray(), patterns).requireRoot();
    }

    /** What has its usual value is left out. */
    private static void describe(Intent intent, JsonObject.Builder entry) {
        Operation operation = intent.operation();
        Map<String, @Nullable Json> members = new LinkedHashMap<>();
        members.put(
                "purpose",
                intent.purpose() == Intent.Purpose.EDIT
                        ? null
                        : new JsonString(intent.purpose().name()));
        members.put("migrates", intent.migrates() ? JsonBool.TRUE : null);
        members.put("steps", textOrNull(intent.steps()));
        members.put("marked", arrayOrNull(intent.marked()));
        members.put("additions", arrayOrNull(intent.counted()));
        members.put("insisted", arrayOrNull(intent.insisted()));
        members.put("note", textOrNull(intent.note()));
        members.put("group", textOrNull(intent.group()));
        members.put("newPlace", textOrNull(intent.newPlace()));
        members.put("reverts", textOrNull(intent.reverts()));
        members.put("revertsAll", intent.revertsAll() ? JsonBool.TRUE : null);
        members.put("operation", operation == null ? null : operation.toJson());
        members.forEach((name, value) -> {
            if (value != null) {
                entry.add(name, value);
            }
        });
    }

    private static @Nullable Json arrayOrNull(Set<?> values) {
        return values.isEmpty() ? null : StoredJson.array(values);
    }

    private static @Nullable Json textOrNull(@Nullable String text) {
        return text == null || text.isEmpty() ? null : new JsonString(text);
    }

    /** Of a row, only the members that change are stored twice. Null unless that gives the same tree back. */
    private static @Nullable JsonObject changedMembers(@Nullable Document before, @Nullable Document after) {
        if (before == null
                || after == null
                || before.hasBytes()
                || after.hasBytes()
                || !(before.root() instanceof JsonObject old)
                || !(after.root() instanceof JsonObject now)
                || old.size() != now.size()) {
            return null;
        }
        JsonObject.Builder changed = JsonObject.builder();
        for (int i = 0; i < old.size(); i++) {
            if (!old.key(i).equals(now.key(i))) {
                return null;
            }
            if (!Objects.equals(old.value(i), now.value(i))) {
                if (old.exactIndexOf(old.key(i)) != i) {
                    return null;
                }
                changed.add(now.key(i), now.value(i));
            }
        }
        JsonObject members = changed.build();
        return Nesting.passesLimit(members, 0) ? null : members;
    }

    private static Document withMembers(@Nullable Document before, Document members) {
        if (before == null
                || !(before.root() instanceof JsonObject old)
                || !(members.root() instanceof JsonObject changed)) {
            throw new DendroException("a change has members, but no save to put them in");
        }
        JsonObject root = old;
        for (int i = 0; i < changed.size(); i++) {
            root = root.with(changed.key(i), changed.value(i));
        }
        return Document.of(root);
    }

    /** Format 1 didn't say whether a save was on a realm, but its key and shape do. */
    private static boolean isRow(Key key, @Nullable Document before) {
        return switch (key.kind()) {
            case CHARACTER -> before != null && !before.hasBytes();
            case WORLD ->
                before != null && !before.hasBytes() && RealmShape.root(before).get("id") != null;
            case ZONE, ITEM -> !key.isInMapFile();
            case PLAYER, GLOBAL -> true;
            case SAVEGAME, BLOB -> false;
        };
    }

    private static void announce(
            JsonObject.Builder entry, String name, @Nullable Document document, List<byte[]> bodies) {
        if (document != null) {
            boolean tree = !document.hasBytes() && document.hasText();
            byte[] body = tree ? document.requireRoot().toString().getBytes(UTF_8) : document.bytes();
            announce(entry, name + (tree ? "Tree" : "Bytes"), body, bodies);
        }
    }

    private static void announce(JsonObject.Builder entry, String member, byte[] body, List<byte[]> bodies) {
        entry.add(member, body.length);
        bodies.add(body);
    }

    private static @Nullable String asRead(Save save) {
        Revision revision = save.origin().revision();
        Json root = save.document().root();
        return revision == null || root == null ? null : revision.json(root);
    }

    private static Set<JsonPath> paths(JsonObject entry, String name) {
        return StoredJson.texts(entry, name).stream().map(JsonPath::parse).collect(Collectors.toUnmodifiableSet());
    }

    private @Nullable Document document(InputStream in, JsonObject entry, Key key, String name) throws IOException {
        long tree = StoredJson.number(entry, name + "Tree", -1);
        long length = Math.max(tree, StoredJson.number(entry, name + "Bytes", -1));
        if (length < 0) {
            return null;
        }
        byte[] body = in.readNBytes((int) Math.min(length, Integer.MAX_VALUE));
        if (body.length < length) {
            throw new EOFException();
        }
        Document read = key.kind().isBytes() && tree < 0 ? key.kind().read(body) : Document.read(body, patterns);
        // An edit may nest a tree too deeply. It was never written, and mustn't cost the other changes.
        boolean tooDeep =
                read.error() instanceof JsonSyntaxException e && e.reason().equals(Nesting.PASSED);
        return tree >= 0 && !tooDeep ? Document.of(read.requireRoot()) : read;
    }
}

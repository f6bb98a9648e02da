package dendro.model.asset;

import dendro.model.DendroException;
import dendro.model.binary.AssetProperties;
import dendro.model.binary.ByteCursor;
import dendro.model.binary.MalformedBytes;
import dendro.model.binary.NameEncoding;
import dendro.model.binary.Versions;
import dendro.model.json.JsonObject;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An open asset. Its tables are read at once, and an export only when it is asked for. For one thread. */
final class AssetFile implements NameEncoding {
    private static final int MOST_BYTES = 64 * 1024 * 1024;
    private static final int MOST_ENTRIES = 500_000;
    private static final int DEEPEST_PATH = 32;
    private static final int CLASS_DEFAULT_OBJECT = 0x10;

    private final RandomAccessFile file;
    private final Versions versions;
    private final List<String> names;
    private final List<String> softPaths;
    private final List<Import> imports;
    private final List<Export> exports;
    private final AssetProperties tags;

    private record Import(int outer, String name) {}

    /** @param type and {@code outer} are objects: an export from 1 up, an import from -1 down, or 0 for none */
    record Export(int type, int outer, String name, int flags, long size, long offset) {
        boolean isDefaultObject() {
            return (flags & CLASS_DEFAULT_OBJECT) != 0;
        }
    }

    /** @param rest what its class writes after the properties */
    record Content(AssetProperties.Values values, ByteCursor rest) {
        JsonObject properties() {
            return values.stored();
        }
    }

    AssetFile(RandomAccessFile file) throws IOException {
        this.file = file;
        AssetHeader summary = AssetHeader.read(read(0, Math.min(file.length(), AssetHeader.BYTES)));
        versions = summary.versions();
        byte[] header = read(0, summary.tablesEnd());
        names = table(header, summary.names(), in -> {
            String name = in.string();
            in.skip(versions.ue4() >= 504 ? 4 : 0);
            return name;
        });
        softPaths = table(header, summary.softPaths(), this::spelledPath);
        imports = table(header, summary.imports(), in -> {
            in.skip(16);
            Import entry = new Import(in.i32(), name(in));
            in.skip(summary.importPadding());
            return entry;
        });
        exports = table(header, summary.exports(), in -> {
            int type = in.i32();
            in.skip(versions.ue4() >= 508 ? 8 : 4);
            boolean wide = versions.ue4() >= 511;
            Export entry = new Export(
                    type, in.i32(), name(in), in.i32(), wide ? in.i64() : in.i32(), wide ? in.i64() : in.i32());
            in.skip(summary.exportPadding());
            return entry;
        });
        tags = new AssetProperties(versions, this);
    }

    Versions versions() {
        return versions;
    }

    List<Export> exports() {
        return exports;
    }

    AssetProperties tags() {
        return tags;
    }

    boolean hasName(String name) {
        return names.contains(name);
    }

    /** The name of an export's class. */
    String kind(Export export) {
        return export.type == 0 ? "Class" : entry(export.type).name;
    }

    /** Null unless the export lies inside another of this file. */
    @Nullable
    Export outer(Export export) {
        return export.outer > 0 && export.outer <= exports.size() ? exports.get(export.outer - 1) : null;
    }

    Content open(Export export) throws IOException {
        ByteCursor in = new ByteCursor(read(export.offset, export.size), export.offset);
        AssetProperties.Values properties = tags.ofObject(in);
        in.skip(!export.isDefaultObject() && in.bool32() ? 16 : 0);
        return new Content(properties, in);
    }

    /** As in {@code /Game/Items/S_Item.S_Item}. An object of this file has no package before its name. */
    String path(int object) {
        Deque<String> parts = new ArrayDeque<>();
        for (int at = object; at != 0 && parts.size() < DEEPEST_PATH; at = entry(at).outer) {
            parts.push(entry(at).name);
        }
        return parts.isEmpty() ? "None" : String.join(".", parts);
    }

    @Override
    public String name(ByteCursor in) {
        String name = at(names, in.i32(), "name");
        int number = in.i32();
        return number == 0 ? name : name + "_" + (number - 1);
    }

    @Override
    public String object(ByteCursor in) {
        return path(in.i32());
    }

    @Override
    public String softPath(ByteCursor in) {
        return softPaths.isEmpty() ? spelledPath(in) : at(softPaths, in.i32(), "soft path");
    }

    private String spelledPath(ByteCursor in) {
        String owner = name(in);
        String asset = versions.ue5() >= 1007 ? name(in) : "None";
        String inside = in.bareString();
        return owner + (asset.equals("None") ? "" : "." + asset) + (inside.isEmpty() ? "" : ":" + inside);
    }

    private Import entry(int object) {
        if (object < 0) {
            return at(imports, -(object + 1), "import");
        }
        Export export = at(exports, object - 1, "export");
        return new Import(export.outer, export.name);
    }

    private static <T> T at(List<T> table, int index, String what) {
        if (index < 0 || index >= table.size()) {
            throw new MalformedBytes("there is no " + what + " " + index);
        }
        return table.get(index);
    }

    private static <T> List<T> table(byte[] header, AssetHeader.Table table, Function<ByteCursor, T> entry) {
        List<T> entries = new ArrayList<>();
        ByteCursor in = new ByteCursor(header, 0);
        in.skip(table.count() == 0 ? 0 : table.offset());
        if (table.count() < 0 || table.count() > Math.min(MOST_ENTRIES, in.remaining())) {
            throw in.malformed("the count " + table.count() + " is impossible");
        }
        while (entries.size() < table.count()) {
            entries.add(entry.apply(in));
        }
        return entries;
    }

    private byte[] read(long offset, long size) throws IOException {
        if (offset < 0 || size < 0 || size > file.length() - offset) {
            throw new MalformedBytes(size + " bytes at byte " + offset + " are outside the file");
        }
        if (size > MOST_BYTES) {
            throw new DendroException("it has an object that is over the limit of 64 MiB");
        }
        byte[] bytes = new byte[(int) size];
        file.seek(offset);
        file.readFully(bytes);
        return bytes;
    }
}

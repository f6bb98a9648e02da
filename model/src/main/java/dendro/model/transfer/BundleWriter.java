package dendro.model.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.compare.Anonymiser;
import dendro.model.compare.SaveShapes;
import dendro.model.file.FileBytes;
import dendro.model.file.Folders;
import dendro.model.json.Document;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Reason;
import dendro.model.save.Refused;
import dendro.model.save.Save;
import dendro.model.scan.OpenSource;
import dendro.model.schema.ProjectFile;
import dendro.model.stored.StoredJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes some saves into one zip, laid out as a game's folder so that it opens as a source. */
public final class BundleWriter {
    static final int FORMAT = 1;
    static final String MANIFEST = "bundle.json";

    private final OpenSource source;
    private final Map<String, byte[]> files = new TreeMap<>();
    private final Map<String, JsonObject> maps = new TreeMap<>();
    private final List<String> saves = new ArrayList<>();

    public BundleWriter(OpenSource source) {
        this.source = source;
    }

    /** A character comes with its blobs, unless it is anonymised: Dendro can't tell what in a blob names its player. */
    public void add(Save stored, boolean anonymous) {
        Save save = anonymous ? Anonymiser.of(stored, source.rules().checker()) : stored;
        Key key = save.key();
        if (saves.contains(key.toString())) {
            return;
        }
        saves.add(key.toString());
        String name = safe(key.id());
        switch (key.kind()) {
            case CHARACTER ->
                put(
                        "Saved/Persistence/Characters/" + name + ".json",
                        save.root() == null || !save.origin().onRealm()
                                ? save.document()
                                : SaveShapes.characterFile(save, name));
            case SAVEGAME -> put("Saved/SaveGames/" + name + ".sav", save.document());
            case BLOB ->
                put(
                        (key.id().toLowerCase(Locale.ROOT).endsWith(".sav") ? "Saved/SaveGames/" : "blobs/") + name,
                        save.document());
            case WORLD, ZONE, ITEM ->
                maps.merge(
                        "Saved/Persistence/Maps/" + safe(key.place().replace('/', '-')) + ".json",
                        asMap(save),
                        BundleWriter::joined);
            case PLAYER, GLOBAL -> {}
        }
        if (save.origin().onRealm() && !anonymous && !key.kind().isBytes() && save.root() != null) {
            // A game's file has no place for the studio's own columns, or for an account.
            put(
                    "rows/" + safe(key.toString()) + ".json",
                    requireNonNull(save.root()).pretty() + "\n");
        }
        if (key.kind() == Kind.CHARACTER && !anonymous) {
            source.store().read(source.store().blobsOf(key, true)).values().forEach(blob -> add(blob, false));
        }
    }

    /** A map with only this save. A file's item stays as it is, in the list that its shape belongs to. */
    private static JsonObject asMap(Save save) {
        JsonObject root = save.root();
        if (save.key().kind() == Kind.ITEM && !save.origin().onRealm() && root != null) {
            return JsonObject.EMPTY.with(
                    root.loaded("state") != null ? "items" : "persistentItems", JsonArray.of(List.of(root)));
        }
        return (JsonObject) SaveShapes.loneFile(save, save.key().id()).requireRoot();
    }

    private static JsonObject joined(JsonObject map, JsonObject addition) {
        String member = addition.key(0);
        return map.with(
                member,
                map.get(member) instanceof JsonArray items && addition.value(0) instanceof JsonArray one
                        ? items.inserting(items.size(), one.get(0))
                        : addition.value(0));
    }

    /** The keys of its saves, which for anonymised ones are new. */
    public List<String> saves() {
        return List.copyOf(saves);
    }

    public void put(String name, String text) {
        put(name, text.getBytes(UTF_8));
    }

    /** @throws DendroException if the file exists and isn't to be replaced */
    public void write(Path file, String note, boolean replace) {
        if (Files.exists(file) && !replace) {
            throw new Refused(Reason.FILE_EXISTS, file + " already exists. Choose another name");
        }
        maps.forEach((name, root) -> put(name, SaveShapes.asUnrealWrites(root)));
        addProject();
        put("NOTE.txt", note.strip() + "\n");
        put(
                MANIFEST,
                StoredJson.header(FORMAT)
                                .add("time", Instant.now().toString())
                                .add("saves", StoredJson.array(saves))
                                .build()
                                .pretty()
                        + "\n");
        StoredJson.write(file, out -> {
            ZipOutputStream zip = new ZipOutputStream(out);
            for (Map.Entry<String, byte[]> entry : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
            zip.finish();
            zip.flush();
        });
    }

    private void addProject() {
        ProjectFile project = source.rules().file();
        if (project == null || !project.isUsable()) {
            return;
        }
        JsonObject root = (JsonObject) project.document().requireRoot();
        project.scripts().forEach((name, text) -> {
            if (name.replace('\\', '/').matches("(?s)(.*/)?\\.\\./.*|/.*|.:.*")) {
                source.warnings()
                        .accept("The script " + name
                                + " is outside the project's folder, so the bundle doesn't have it.");
            } else {
                put(name.replace('\\', '/').replaceFirst("^\\./", ""), text);
            }
        });
        if (root.get("catalog") instanceof JsonObject catalog && catalog.get("file") instanceof JsonString name) {
            Path table = ProjectFile.scriptFile(project.file(), name.value());
            try {
                put(Folders.name(table), FileBytes.read(table));
                root = root.with("catalog", catalog.with("file", new JsonString(Folders.name(table))));
            } catch (IOException e) {
                source.warnings()
                        .accept(DendroException.of("read", table, e).getMessage()
                                + ", so the bundle has no item catalog.");
            }
        }
        put(ProjectFile.NAME, root.pretty() + "\n");
    }

    private void put(String name, Document content) {
        if (!content.hasText()) {
            throw requireNonNull(content.error());
        }
        put(name, content.bytes());
    }

    private void put(String name, byte[] content) {
        if (files.putIfAbsent(name, content) != null) {
            throw new DendroException("Two of the saves would both be the file " + name + ". Export them separately");
        }
    }

    /** A path that every system takes, and that stays inside the bundle. */
    private static String safe(String id) {
        return id.matches("[\\w-][\\w .-]*(/[\\w-][\\w .-]*)*") ? id : Folders.nameFor(id);
    }
}

package dendro.model.schema;

import dendro.model.DendroException;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads the parts of a project file that the game views use. */
final class GameSpecReader {
    private GameSpecReader() {}

    static GameSpec read(Section root, Path file, TypeReader types, UnaryOperator<String> scripts) {
        Map<String, GameSpec.Attachment> attachments = new HashMap<>();
        Section items = root.section("items");
        for (String typeId : items.keys()) {
            Section item = items.section(typeId);
            attachments.put(
                    typeId.toLowerCase(Locale.ROOT),
                    new GameSpec.Attachment(path(item, "parent"), path(item, "priority")));
        }
        List<GameSpec.Zone> zones = new ArrayList<>();
        Section listed = root.section("zones");
        for (String name : listed.keys()) {
            Section zone = listed.section(name).only(List.of("spawns", "map"));
            zones.add(new GameSpec.Zone(name, zone.string("map"), zone.strings("spawns")));
        }
        ContainerReader containers = new ContainerReader(root, types);
        return new GameSpec(
                containers.specs(),
                containers.entryStructs(),
                catalog(root.section("catalog"), file),
                zones,
                attachments,
                pinned(root),
                ActionReader.read(root, scripts));
    }

    private static List<JsonPath> pinned(Section root) {
        List<JsonPath> paths = new ArrayList<>();
        for (String text : root.strings("pinned")) {
            JsonPath path = root.path("pinned", text);
            if (path != null && (path.isRoot() || path.hasWildcard())) {
                root.error(
                        "pinned",
                        new JsonString(text) + " doesn't name one value; write a path such as metadata.level");
            } else if (path != null) {
                paths.add(path);
            }
        }
        return List.copyOf(paths);
    }

    private static ItemCatalog catalog(Section catalog, Path projectFile) {
        String name = catalog.only(List.of("file", "label", "maxStack", "tag")).string("file");
        ItemCatalog.Columns columns =
                new ItemCatalog.Columns(path(catalog, "label"), path(catalog, "maxStack"), path(catalog, "tag"));
        try {
            if (name == null) {
                return ItemCatalog.NONE;
            }
            Path file = ProjectFile.scriptFile(projectFile, name);
            if (!Files.isRegularFile(file)) {
                catalog.warning(
                        "file",
                        "there is no " + name
                                + ", so item ids, stack sizes and tags aren't checked; name the DataTable's .uasset, or its JSON or CSV export");
            }
            return new ItemCatalog(file, columns);
        } catch (DendroException e) {
            catalog.error("file", String.valueOf(e.getMessage()));
            return ItemCatalog.NONE;
        }
    }

    private static @Nullable JsonPath path(Section section, String key) {
        return section.path(key, section.string(key));
    }
}

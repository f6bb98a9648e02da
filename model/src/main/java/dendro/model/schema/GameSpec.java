package dendro.model.schema;

import dendro.model.Internal;
import dendro.model.json.JsonPath;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the project file says that the data means: containers, the item catalog, zones and attachments.
 *
 * @param containers by the name of their struct, or as {@code Struct.member} for a bare array of entries
 * @param entryStructs the struct of each container's entries, by the same names
 * @param attachments by item type, in lower case
 * @param pinned the values of a character that the window shows above its tree
 */
@Internal
public record GameSpec(
        Map<String, ContainerSpec> containers,
        Map<String, String> entryStructs,
        ItemCatalog catalog,
        List<Zone> zones,
        Map<String, Attachment> attachments,
        List<JsonPath> pinned,
        List<ActionSpec> actions) {
    public static final GameSpec NONE =
            new GameSpec(Map.of(), Map.of(), ItemCatalog.NONE, List.of(), Map.of(), List.of(), List.of());

    /** @param map the map that it runs, if the project file says */
    public record Zone(String name, @Nullable String map, List<String> spawns) {}

    /** Where an item's data holds its parent's id and its reset priority. */
    public record Attachment(
            @Nullable JsonPath parent, @Nullable JsonPath priority) {}

    public @Nullable Zone zone(String name) {
        return zones.stream()
                .filter(zone -> zone.name.equalsIgnoreCase(name))
                .findFirst()
                .orElse(null);
    }

    public Attachment attachment(@Nullable String typeId) {
        return attachments.getOrDefault(
                typeId == null ? "" : typeId.toLowerCase(Locale.ROOT), new Attachment(null, null));
    }
}

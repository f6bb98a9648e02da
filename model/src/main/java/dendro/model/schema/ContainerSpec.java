package dendro.model.schema;

import dendro.model.Internal;
import dendro.model.json.JsonPath;
import java.util.Map;
import java.util.TreeMap;

/**
 * Names the members of a struct that is an inventory container. The last four are relative to one entry.
 *
 * @param columns without it, or at 0, the container is a list
 */
@Internal
public record ContainerSpec(
        JsonPath role,
        JsonPath id,
        JsonPath maxSlots,
        JsonPath columns,
        JsonPath allowedTags,
        JsonPath entries,
        JsonPath instance,
        JsonPath item,
        JsonPath count,
        JsonPath slot) {
    /** What holds where the project file names nothing else. */
    public static final ContainerSpec USUAL = new ContainerSpec(
            JsonPath.of("containerType"),
            JsonPath.of("containerId"),
            JsonPath.of("maxSlots"),
            JsonPath.of("layoutConfig").key("columns"),
            JsonPath.of("rules").key("allowedTags"),
            JsonPath.of("entryArray"),
            JsonPath.of("instanceId"),
            JsonPath.of("itemId"),
            JsonPath.of("count"),
            JsonPath.of("slot"));

    public ContainerSpec withEntries(JsonPath array, JsonPath amount, JsonPath position) {
        return new ContainerSpec(role, id, maxSlots, columns, allowedTags, array, instance, item, amount, position);
    }

    /** The paths inside the container, by their keys in the project file. */
    public Map<String, JsonPath> ownPaths() {
        return new TreeMap<>(Map.of(
                "role",
                role,
                "id",
                id,
                "maxSlots",
                maxSlots,
                "columns",
                columns,
                "allowedTags",
                allowedTags,
                "entries",
                entries));
    }

    /** The paths inside an entry, by their keys in the project file. */
    public Map<String, JsonPath> entryPaths() {
        return new TreeMap<>(Map.of("instance", instance, "item", item, "count", count, "slot", slot));
    }

    /** The struct that a mark of this name is on. A bare array's name is {@code Struct.member}. */
    public String struct(String name) {
        return entries.isRoot() ? name.split("\\.", 2)[0] : name;
    }

    /** Where the entries lie in that struct. */
    public JsonPath entriesIn(String name) {
        return entries.isRoot() ? JsonPath.of(name.substring(name.indexOf('.') + 1)) : entries;
    }
}

package dendro.model.schema;

import dendro.model.Internal;
import dendro.model.json.JsonPath;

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
}

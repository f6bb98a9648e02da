package dendro.model.schema;

import dendro.model.Internal;
import dendro.model.json.JsonPath;

/** Names the members of a struct that is an inventory container. Entry members are relative to one entry. */
@Internal
public record ContainerSpec(JsonPath id, JsonPath maxSlots, JsonPath entries, JsonPath instance, JsonPath slot) {}

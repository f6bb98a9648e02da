package dendro.model.realm;

import static java.util.Objects.requireNonNullElse;

import dendro.model.Internal;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A world that players can join.
 *
 * @param details what else is known of it, without its world data and without any password
 */
public record Proxy(String id, String name, List<String> zones, JsonObject details) {
    /** From the Realm's answer, or from a row. */
    @Internal
    public static Proxy of(String id, JsonObject all) {
        JsonObject.Builder details = JsonObject.builder();
        all.toMap().forEach((member, value) -> {
            if (!Set.of("id", "name", "zones", "data").contains(member)) {
                details.add(member, value);
            }
        });
        Stream<String> zones = all.get("zones") instanceof JsonArray array
                ? array.elements().stream()
                        .map(zone -> zone instanceof JsonString name ? name.value() : zone.toString())
                : Arrays.stream(requireNonNullElse(all.string("zones"), "").split(",", -1));
        return new Proxy(
                id,
                requireNonNullElse(all.string("name"), id),
                zones.map(String::strip).filter(zone -> !zone.isEmpty()).toList(),
                details.build());
    }
}

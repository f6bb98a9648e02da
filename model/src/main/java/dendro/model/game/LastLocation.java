package dendro.model.game;

import static java.util.Objects.requireNonNullElse;

import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.schema.GameSpec;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A character's {@code lastLocation}.
 *
 * @param spawn empty unless it names a spawn, which wins over the spot
 */
public record LastLocation(
        String proxy, String zone, String spawn, @Nullable WorldPoint spot) {
    /** Where a realm keeps it, and the only place that the game loads it from. */
    public static final JsonPath LOADED = JsonPath.of("redwoodData").key("lastLocation");

    /** Where a game without a backend writes it. */
    public static final JsonPath WRITTEN = JsonPath.of("lastLocation");

    private static final Pattern MAP_PREFIX = Pattern.compile("(?i)^(UEDPIE_\\d+_)?((L|LV|Lvl|Map)_)?");

    static JsonPath pathIn(Json character) {
        return LOADED.get(character) instanceof JsonObject ? LOADED : WRITTEN;
    }

    /** A location whose transform the game loads: it has all three members, and no spawn name that would win over it. */
    public static JsonObject standing(JsonObject location, boolean onRealm) {
        if (!(location.loaded("transform") instanceof JsonObject stored)) {
            return onRealm ? location : location.with("zoneName", new JsonString(""));
        }
        JsonObject transform = stored;
        Json rotation = requireNonNullElse(stored.loaded("rotation"), Json.parse("{\"x\":0,\"y\":0,\"z\":0}"));
        for (String member : List.of("rotation", "controlRotation")) {
            transform = transform.loaded(member) instanceof JsonObject ? transform : transform.with(member, rotation);
        }
        JsonObject whole = location.without("spawnName").with("transform", transform);
        return onRealm ? whole : whole.with("zoneName", new JsonString(""));
    }

    /** Null if the character has none. */
    public static @Nullable LastLocation of(@Nullable Json character) {
        if (character == null || !(pathIn(character).get(character) instanceof JsonObject location)) {
            return null;
        }
        return new LastLocation(
                Values.text(location.loaded("proxyId")),
                Values.text(location.loaded("zoneName")),
                Values.text(location.loaded("spawnName")),
                WorldPoint.of(location.loaded("transform")));
    }

    /** As {@link #of}. A file's loaded location must have no zone, so it counts as being in the one that was written. */
    static @Nullable LastLocation forMap(@Nullable Json character) {
        LastLocation last = of(character);
        return last == null || !last.zone.isEmpty()
                ? last
                : new LastLocation(
                        last.proxy, Values.text(WRITTEN.key("zoneName").get(character)), last.spawn, last.spot);
    }

    /**
     * Whether this lies in the zone or map of a {@link Key#place}. A file doesn't say which map a zone runs, so unless
     * the project file does, the names are compared; and a location without a zone fits every map.
     */
    public boolean isIn(String place, GameSpec game) {
        int slash = place.indexOf('/');
        if (slash >= 0) {
            return zone.equalsIgnoreCase(place.substring(slash + 1))
                    && (proxy.isEmpty() || proxy.equals(place.substring(0, slash)));
        }
        GameSpec.Zone listed = game.zone(zone);
        return zone.isEmpty()
                || bare(place).equalsIgnoreCase(bare(listed == null ? zone : requireNonNullElse(listed.map(), zone)));
    }

    private static String bare(String name) {
        return MAP_PREFIX.matcher(name).replaceFirst("").replace("_", "").replace("-", "");
    }
}

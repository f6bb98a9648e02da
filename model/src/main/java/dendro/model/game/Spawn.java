package dendro.model.game;

import dendro.model.DendroException;
import dendro.model.Spelling;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.save.Save;
import dendro.model.schema.GameSpec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a character will spawn, and by which of Redwood's rules.
 *
 * @param where as in "the spawn “default” of harbor"
 * @param why in whole sentences
 * @param caveat what keeps the game from loading the stored location; null if nothing does
 */
public record Spawn(
        Rule rule, String where, String why, @Nullable String caveat) {
    public static final String DEFAULT = "default";

    /** In the order that the game tries them. */
    public enum Rule {
        LAST_SPAWN("Its last location's spawn name"),
        LAST_TRANSFORM("Its last location's transform"),
        DEFAULT_SPAWN("The zone's default spawn"),
        FIRST_SPAWN("The zone's first spawn"),
        PLAYER_START("The engine's PlayerStart");

        private final String title;

        Rule(String title) {
            this.title = title;
        }

        @Override
        public String toString() {
            return title;
        }
    }

    /** @param joining the zone that the character enters; null for that of its last location */
    public static Spawn of(Save character, @Nullable String joining, GameSpec game) {
        LastLocation last = LastLocation.of(character.root());
        String zone = joining != null ? joining : last == null ? "" : last.zone();
        if (last == null) {
            return fallback(zone, game, "The character has no last location.", null);
        }
        if (!character.origin().onRealm()) {
            if (LastLocation.LOADED.get(character.root()) == null) {
                return fallback(
                        zone,
                        game,
                        "No last location is loaded.",
                        "The game writes lastLocation at the top of the file, and never loads it from there.");
            }
            if (!last.zone().isEmpty()) {
                return fallback(
                        zone,
                        game,
                        "No last location is loaded.",
                        "Without a backend the server's zone has no name, so the game loads redwoodData.lastLocation only if its zoneName is empty.");
            }
        } else if (!last.zone().equalsIgnoreCase(zone)) {
            return fallback(
                    zone,
                    game,
                    "The character's last location is in " + (last.zone().isEmpty() ? "no zone" : last.zone()) + ".",
                    null);
        }
        GameSpec.Zone listed = game.zone(zone);
        if (last.spawn().isEmpty()
                && LastLocation.LOADED.key("spawnName").get(character.root()) instanceof JsonString) {
            return fallback(
                    zone,
                    game,
                    "No last location is loaded.",
                    "An empty spawnName matches no spawn, and the game then skips the transform too. Remove the spawnName.");
        }
        if (!last.spawn().isEmpty() && !character.origin().onRealm()) {
            String obstacle = zoneOnly(last.spawn(), game);
            return obstacle != null
                    ? fallback(zone, game, "No last location is loaded.", obstacle + ".")
                    : new Spawn(
                            Rule.LAST_SPAWN,
                            named(last.spawn(), ""),
                            "A spawn name takes priority over a transform. The level must have a spawn with that name and no zone.",
                            null);
        }
        if (!last.spawn().isEmpty()) {
            return listed != null && listed.spawns().stream().noneMatch(last.spawn()::equalsIgnoreCase)
                    ? fallback(
                            zone,
                            game,
                            zone + " has no spawn " + new JsonString(last.spawn())
                                    + ", and when the spawn name is unknown, the game skips the transform too.",
                            null)
                    : new Spawn(
                            Rule.LAST_SPAWN,
                            named(last.spawn(), zone),
                            "A spawn name takes priority over a transform."
                                    + (listed == null ? " The level must have a spawn with that name." : ""),
                            null);
        }
        WorldPoint spot = last.spot();
        for (String member : spot == null ? List.<String>of() : List.of("rotation", "controlRotation")) {
            if (!(LastLocation.LOADED.key("transform").key(member).get(character.root()) instanceof JsonObject)) {
                return fallback(
                        zone,
                        game,
                        "No last location is loaded.",
                        "The game uses a transform only if it has location, rotation and controlRotation, and this transform has no "
                                + member + ".");
            }
        }
        return spot == null
                ? fallback(zone, game, "The character's last location has neither a transform nor a spawn name.", null)
                : new Spawn(
                        Rule.LAST_TRANSFORM,
                        spot + (zone.isEmpty() ? "" : " in " + zone),
                        "The character starts at its last location.",
                        null);
    }

    /**
     * The {@link LastLocation#LOADED} location that sends a character to a spawn. In a file its zone stays empty, or the
     * game would not load it.
     *
     * @throws DendroException if the project file shows that the game would not find that spawn
     */
    public static JsonObject location(Save character, String zone, String spawn, GameSpec game) {
        boolean onRealm = character.origin().onRealm();
        GameSpec.Zone listed = game.zone(zone);
        if (spawn.isBlank() || (onRealm && zone.isBlank())) {
            throw new DendroException(spawn.isBlank() ? "Name a spawn" : "Name a zone");
        }
        String obstacle = onRealm ? null : zoneOnly(spawn, game);
        if (obstacle != null) {
            throw new DendroException(
                    obstacle + ". Drag the character on the map instead, or name a spawn that has no zone");
        }
        if (onRealm && listed != null && listed.spawns().stream().noneMatch(spawn::equalsIgnoreCase)) {
            throw new DendroException(zone + " has no spawn " + new JsonString(spawn) + " in dendro.json; "
                    + Spelling.hint(spawn, listed.spawns()));
        }
        LastLocation last = LastLocation.of(character.root());
        return JsonObject.builder()
                .add("proxyId", last == null ? "" : last.proxy())
                .add("zoneName", onRealm ? zone : "")
                .add("spawnName", spawn)
                .build();
    }

    /** Why a game without a backend can't find a spawn; null unless the project file shows that. */
    private static @Nullable String zoneOnly(String spawn, GameSpec game) {
        List<String> zones = game.zones().stream()
                .filter(zone -> zone.spawns().stream().anyMatch(spawn::equalsIgnoreCase))
                .map(GameSpec.Zone::name)
                .toList();
        return zones.isEmpty() || zones.contains("")
                ? null
                : "Without a backend the game finds only spawns that have no zone, and dendro.json lists "
                        + new JsonString(spawn) + " in " + zones.get(0);
    }

    private static Spawn fallback(String zone, GameSpec game, String why, @Nullable String caveat) {
        GameSpec.Zone listed = game.zone(zone);
        if (listed == null) {
            return new Spawn(
                    Rule.DEFAULT_SPAWN,
                    named(DEFAULT, zone),
                    why
                            + " dendro.json doesn't list this zone's spawns: without a default, the game uses the first spawn, or else a PlayerStart.",
                    caveat);
        }
        if (listed.spawns().stream().anyMatch(DEFAULT::equalsIgnoreCase)) {
            return new Spawn(Rule.DEFAULT_SPAWN, named(DEFAULT, zone), why, caveat);
        }
        return listed.spawns().isEmpty()
                ? new Spawn(Rule.PLAYER_START, "a PlayerStart of " + zone, why + " The zone has no spawns.", caveat)
                : new Spawn(
                        Rule.FIRST_SPAWN,
                        named(listed.spawns().get(0), zone),
                        why + " The zone has no default spawn.",
                        caveat);
    }

    private static String named(String spawn, String zone) {
        return "the spawn " + new JsonString(spawn) + (zone.isEmpty() ? "" : " of " + zone);
    }
}

package dendro.app.demo;

import static java.util.Objects.requireNonNullElse;

import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.realm.RealmShape;
import dendro.model.save.Kind;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.workspace.Workspace;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Fills the demo's databases from the sample's persistence folder. */
final class Seed {
    private static final List<String> NICKNAMES =
            List.of("Gull", "Tern", "Curlew", "Dunlin", "Avocet", "Bittern", "Godwit", "Plover");
    static final Duration AGE = Duration.ofHours(2);

    private final Backend backend;
    private final Set<String> zones = new TreeSet<>();
    private JsonObject world = JsonObject.EMPTY;
    private int characters;

    private Seed(Backend backend) {
        this.backend = backend;
    }

    static void fill(Backend backend, Workspace sample) {
        String fields =
                Kind.CHARACTER.fields().stream().map(field -> field + " JSON").collect(Collectors.joining(", "));
        backend.realm.create(
                Backend.CHARACTERS,
                "archivedAt DATETIME, playerId TEXT NOT NULL, name TEXT NOT NULL, " + fields + ", redwoodData JSON");
        backend.realm.create(
                Backend.PROXIES,
                "name TEXT NOT NULL, modeId TEXT NOT NULL, zones TEXT, region TEXT, maxPlayersPerShard INTEGER, password TEXT, data JSON");
        backend.realm.create(Backend.ZONES, "proxyId TEXT NOT NULL, zoneName TEXT NOT NULL, data JSON");
        backend.realm.create(
                Backend.ITEMS,
                "proxyId TEXT NOT NULL, zoneName TEXT NOT NULL, typeId TEXT NOT NULL, destroyed BOOLEAN NOT NULL, transform JSON, data JSON");
        backend.director.create(Backend.PLAYERS, "nickname TEXT NOT NULL, role INTEGER NOT NULL, data JSON");
        Stream.of(backend.realm, backend.director)
                .forEach(tables -> tables.create(Backend.GLOBALS, "description TEXT NOT NULL, data JSON"));
        Seed seed = new Seed(backend);
        sample.scan(save -> save, seed::add, Progress.NONE);
        seed.finish();
    }

    /** A row can't hold what isn't JSON, so an unreadable save stays behind. */
    private void add(Save save) {
        JsonObject root = save.root();
        String zone = save.key().place().replaceFirst(".*_", "").toLowerCase(Locale.ROOT);
        if (root == null || save.key().kind().isBytes()) {
            return;
        }
        JsonObject.Builder row =
                aged().add("proxyId", Backend.PROXY).add("zoneName", zone).add("data", RealmShape.value(root, "data"));
        switch (save.key().kind()) {
            case CHARACTER -> addCharacter(save, root);
            case WORLD -> world = zone.equals(Backend.ZONE) ? root : world;
            case ZONE -> {
                zones.add(zone);
                backend.realm.insert(
                        Backend.ZONES, row.add("id", "zone-" + zone).build());
            }
            default -> {
                if (backend.realm.select(Backend.ITEMS, "id = ?", save.itemId()).isEmpty()) {
                    backend.realm.insert(
                            Backend.ITEMS,
                            row.add("id", save.itemId())
                                    .add("typeId", requireNonNullElse(save.typeId(), ""))
                                    .add("destroyed", false)
                                    .add("transform", RealmShape.value(root, "transform"))
                                    .build());
                }
            }
        }
    }

    /** Each player gets two characters, and the admin the third and the fourth. */
    private void addCharacter(Save save, JsonObject root) {
        int pair = characters++ / 2;
        String player = pair == 1
                ? Backend.ADMIN
                : "player-" + NICKNAMES.get(pair % NICKNAMES.size()).toLowerCase(Locale.ROOT);
        if (backend.director.select(Backend.PLAYERS, "id = ?", player).isEmpty()) {
            backend.director.insert(
                    Backend.PLAYERS,
                    aged().add("id", player)
                            .add("nickname", pair == 1 ? "Harbormaster" : NICKNAMES.get(pair % NICKNAMES.size()))
                            .add("role", pair == 1 ? 100 : 0)
                            .add("data", JsonObject.EMPTY)
                            .build());
        }
        JsonObject.Builder row =
                aged().add("id", save.key().id()).add("playerId", player).add("name", save.name());
        Kind.CHARACTER.fields().forEach(field -> row.add(field, RealmShape.value(root, field)));
        row.add(
                "redwoodData",
                root.get("lastLocation") instanceof JsonObject place
                        ? JsonObject.EMPTY.with("lastLocation", place.with("proxyId", new JsonString(Backend.PROXY)))
                        : JsonObject.EMPTY);
        backend.realm.insert(Backend.CHARACTERS, row.build());
    }

    private void finish() {
        backend.realm.insert(
                Backend.PROXIES,
                aged().add("id", Backend.PROXY)
                        .add("name", "The Saltmarsh Coast")
                        .add("modeId", "open-world")
                        .add("zones", String.join(",", zones))
                        .add("region", "local")
                        .add("maxPlayersPerShard", 40)
                        .add("data", RealmShape.value(world, "data"))
                        .build());
        Backend.publish(
                backend.realm, "Launch", Json.parse("{\"motd\":\"Fair winds\",\"renownRate\":1,\"events\":[]}"));
        Backend.publish(
                backend.realm,
                "Herring festival",
                Json.parse("{\"motd\":\"The herring are in\",\"renownRate\":1.5,\"events\":[\"herring-festival\"]}"));
        Backend.publish(backend.director, "Launch", Json.parse("{\"maintenance\":false,\"oldestClient\":\"1.0\"}"));
    }

    private static JsonObject.Builder aged() {
        long then = Instant.now().minus(AGE).toEpochMilli();
        return JsonObject.builder().add("createdAt", then).add("updatedAt", then);
    }
}

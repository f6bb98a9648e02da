package dendro.app.demo;

import com.corundumstudio.socketio.SocketIOClient;
import dendro.model.DendroException;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.realm.RealmShape;
import dendro.model.store.wire.Events;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** What the demo's servers share: the two databases, the tokens that are out, and who is on the game server. */
final class Backend implements AutoCloseable {
    static final String ADMIN = "player-admin";
    static final String PROXY = "saltmarsh";
    static final String ZONE = "harbor";
    static final String REALM = "Saltmarsh";
    static final String CHARACTERS = "PlayerCharacter";
    static final String PLAYERS = "PlayerIdentity";
    static final String PROXIES = "GameServerProxy";
    static final String ZONES = "ZoneData";
    static final String ITEMS = "PersistentItem";
    static final String GLOBALS = "GlobalData";

    final Tables realm;
    final Tables director;

    /** By the player's id, the character that they play, and the connection of the server that it is assigned to. */
    final Map<String, Seat> seats = new ConcurrentHashMap<>();

    private final Map<String, String> tokens = new ConcurrentHashMap<>();

    record Seat(String characterId, UUID server) {}

    Backend(Path realmFile, Path directorFile) {
        realm = new Tables(realmFile);
        director = new Tables(directorFile);
    }

    /** A token that is good for one use, and only for this purpose. */
    String issue(String purpose) {
        String token = UUID.randomUUID().toString();
        tokens.put(token, purpose);
        return token;
    }

    void redeem(String token, String purpose) {
        if (!purpose.equals(tokens.remove(token))) {
            throw new DendroException("The token is invalid, or has been used");
        }
    }

    JsonObject character(String idOrName) {
        return realm.select(CHARACTERS, "id = ? OR name = ?", idOrName, idOrName).stream()
                .findFirst()
                .orElseThrow(() -> new DendroException("Character not found"));
    }

    /** Deletes the characters that were archived more than a day ago, which is Redwood's default period. */
    void deleteArchived() {
        realm.deleteBefore(CHARACTERS, "archivedAt", Instant.now().minus(Duration.ofDays(1)));
    }

    /** Serves the global data events under a prefix. */
    static void serveGlobalData(
            Listener listener, String prefix, Tables tables, BiConsumer<SocketIOClient, JsonObject> requireAdmin) {
        Supplier<List<JsonObject>> versions = () -> tables.select(GLOBALS, "1 = 1 ORDER BY CAST(id AS INTEGER)");
        listener.on(prefix + Events.GLOBAL_LATEST, (client, request) -> {
            Listener.need(request, "playerId");
            return versions.get().stream().reduce(JsonObject.EMPTY, (earlier, later) -> later);
        });
        listener.on(prefix + Events.GLOBAL_HISTORY, (client, request) -> {
            requireAdmin.accept(client, request);
            return JsonObject.EMPTY.with("history", JsonArray.of(versions.get()));
        });
        listener.on(prefix + Events.GLOBAL_CREATE, (client, request) -> {
            requireAdmin.accept(client, request);
            publish(tables, Listener.need(request, "description"), RealmShape.value(request, "data"));
            return JsonObject.EMPTY;
        });
    }

    static void publish(Tables tables, String description, Json data) {
        int next = tables.select(GLOBALS, "1 = 1").size() + 1;
        tables.insert(
                GLOBALS,
                JsonObject.builder()
                        .add("id", next)
                        .add("description", description)
                        .add("data", data)
                        .build());
    }

    @Override
    public void close() {
        try (realm) {
            director.close();
        }
    }
}

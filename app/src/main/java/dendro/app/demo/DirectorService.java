package dendro.app.demo;

import com.corundumstudio.socketio.SocketIOClient;
import dendro.model.DendroException;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonObject;
import dendro.model.realm.Connection;
import dendro.model.store.wire.Events;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The demo's Director. Its only login is the admin's. Like a game that has switched password logins off, it wants
 * {@code bypassProviderCheck}. */
final class DirectorService {
    private static final String KNOWN = "known";
    private static final Duration LOGIN_WINDOW = Duration.ofMinutes(5);
    private static final int LOGINS_PER_USER = 10;
    private static final int LOGINS_PER_ADDRESS = 30;

    private final Backend backend;
    private final List<Map.Entry<String, Instant>> logins = new ArrayList<>();
    private final String loginToken = UUID.randomUUID().toString();

    private DirectorService(Backend backend) {
        this.backend = backend;
    }

    static void serve(Listener listener, Backend backend, String realmAddress) {
        DirectorService service = new DirectorService(backend);
        listener.on(Events.LOGIN, service::logIn);
        listener.on(Events.REALMS, (client, request) -> {
            requireAdmin(client, request);
            JsonObject realm = JsonObject.builder()
                    .add("id", "demo")
                    .add("name", Backend.REALM)
                    .add("uri", realmAddress)
                    .add("listed", true)
                    .build();
            return JsonObject.EMPTY.with("realms", JsonArray.of(List.of(realm)));
        });
        listener.on(Events.REALM_TOKEN, (client, request) -> {
            requireAdmin(client, request);
            return JsonObject.builder()
                    .add("token", backend.issue(Backend.ADMIN + " enters " + Listener.need(request, "realmId")))
                    .build();
        });
        listener.on(Events.PLAYERS_BY_NAME, (client, request) -> {
            requireAdmin(client, request);
            String test = request.get("includePartial") == JsonBool.TRUE
                    ? "instr(lower(nickname), lower(?)) > 0"
                    : "nickname = ?";
            return JsonObject.EMPTY.with(
                    "players", JsonArray.of(service.players(test, Listener.need(request, "searchText"))));
        });
        listener.on(Events.PLAYER_BY_ID, (client, request) -> {
            requireAdmin(client, request);
            return JsonObject.EMPTY.with(
                    "player",
                    service.players("id = ?", Listener.need(request, "targetPlayerId")).stream()
                            .findFirst()
                            .orElse(JsonNull.NULL));
        });
        Backend.serveGlobalData(listener, "director", backend.director, DirectorService::requireAdmin);
    }

    /** Marks a connection as the admin's. */
    static void admit(SocketIOClient client) {
        client.set(KNOWN, true);
    }

    /** A request names its sender as {@code playerId} or as {@code id}. */
    static void requireAdmin(SocketIOClient client, JsonObject request) {
        if (!client.has(KNOWN)
                || !(Backend.ADMIN.equals(request.string("playerId")) || Backend.ADMIN.equals(request.string("id")))) {
            throw new DendroException("Not logged in");
        }
    }

    private JsonObject logIn(SocketIOClient client, JsonObject request) {
        List<String> given = List.of(Listener.need(request, "username"), Listener.need(request, "secret"));
        countLogin(given.get(0));
        if (request.get("bypassProviderCheck") != JsonBool.TRUE) {
            throw new DendroException("Invalid provider");
        }
        boolean byToken = given.equals(List.of(Backend.ADMIN, loginToken));
        if (!byToken && !given.equals(List.of("admin", Connection.DEMO_PASSWORD))) {
            throw new DendroException("Wrong username or password");
        }
        admit(client);
        return JsonObject.builder()
                .add("playerId", Backend.ADMIN)
                .add("token", loginToken)
                .add("nickname", "Harbormaster")
                .build();
    }

    private List<Json> players(String condition, String value) {
        return backend.director.select(Backend.PLAYERS, condition, value).stream()
                .<Json>map(this::player)
                .toList();
    }

    /** Only a friend list shows who is online, so a search never does. */
    private JsonObject player(JsonObject row) {
        return JsonObject.builder()
                .add("playerId", Listener.need(row, "id"))
                .add("nickname", Listener.need(row, "nickname"))
                .add("onlineState", JsonNull.NULL)
                .build();
    }

    private synchronized void countLogin(String username) {
        Instant now = Instant.now();
        logins.removeIf(login -> login.getValue().isBefore(now.minus(LOGIN_WINDOW)));
        if (logins.size() >= LOGINS_PER_ADDRESS
                || logins.stream()
                                .filter(login -> login.getKey().equals(username))
                                .count()
                        >= LOGINS_PER_USER) {
            throw new DendroException("Too many login attempts. Try again in a few minutes");
        }
        logins.add(Map.entry(username, now));
    }
}

package dendro.app.demo;

import com.corundumstudio.socketio.SocketIOClient;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.realm.RealmShape;
import dendro.model.save.Kind;
import dendro.model.store.wire.Events;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** The sidecar of the demo's one running zone. */
final class SidecarService {
    private final Listener listener;
    private final Backend backend;

    private SidecarService(Listener listener, Backend backend) {
        this.listener = listener;
        this.backend = backend;
    }

    static void serve(Listener listener, Backend backend) {
        SidecarService service = new SidecarService(listener, backend);
        listener.on(Events.LOAD_ZONE, (client, request) -> service.load());
        listener.on(Events.PLAYER_AUTH, service::seat);
        Map.<String, BiConsumer<SocketIOClient, JsonObject>>of(
                        Events.UPDATE_ZONE, (client, request) -> service.persist(request),
                        Events.SYNC_BATCH, service::sync,
                        Events.SYNC_NEW, (client, request) -> listener.tellOthers(client, Events.SYNC_NEW, request),
                        Events.SAVE_CHARACTERS,
                                (client, request) -> Listener.objects(request, "characters")
                                        .forEach(saved -> service.save(client, saved)),
                        Events.PLAYER_LEFT,
                                (client, request) -> backend.seats.remove(
                                        Listener.need(request, "playerId"), seatOf(client, request)))
                .forEach((event, handler) -> listener.on(event, (client, request) -> {
                    handler.accept(client, request);
                    return JsonObject.EMPTY;
                }));
    }

    private JsonObject load() {
        List<JsonObject> items =
                backend.realm.select(Backend.ITEMS, "zoneName = ? AND NOT destroyed", Backend.ZONE).stream()
                        .map(row -> JsonObject.builder()
                                .add("state", only(row, List.of("id", "typeId", "destroyed", "zoneName")))
                                .add("movement", only(row, List.of("transform")))
                                .add("data", RealmShape.value(row, "data"))
                                .build())
                        .toList();
        return JsonObject.builder()
                .add("data", data(Backend.PROXIES, Backend.PROXY))
                .add("zoneData", data(Backend.ZONES, "zone-" + Backend.ZONE))
                .add("items", JsonArray.of(items))
                .build();
    }

    private void persist(JsonObject request) {
        Json data = request.get("data");
        if (data != null) {
            backend.realm.update(Backend.PROXIES, Backend.PROXY, JsonObject.EMPTY.with("data", data));
        }
        Json zoneData = request.get("zoneData");
        if (zoneData != null) {
            backend.realm.update(Backend.ZONES, "zone-" + Backend.ZONE, JsonObject.EMPTY.with("data", zoneData));
        }
        for (JsonObject item : Listener.objects(request, "persistentItems")) {
            JsonObject row = only(item, List.of("id", "typeId", "transform", "data"));
            if (!backend.realm.update(Backend.ITEMS, Listener.need(item, "id"), row)) {
                backend.realm.insert(
                        Backend.ITEMS,
                        row.with("proxyId", new JsonString(Backend.PROXY))
                                .with("zoneName", new JsonString(Backend.ZONE))
                                .with("destroyed", JsonBool.FALSE));
            }
        }
    }

    private void sync(SocketIOClient client, JsonObject request) {
        for (JsonObject item : Listener.objects(request, "items")) {
            Map.of("movement", Events.SYNC_MOVEMENT, "data", Events.SYNC_DATA).forEach((member, event) -> {
                if (item.get(member) != null) {
                    listener.tellOthers(client, event, only(item, List.of("id", member)));
                }
            });
        }
    }

    private JsonObject seat(SocketIOClient client, JsonObject request) {
        String player = Listener.need(request, "playerId");
        backend.redeem(Listener.need(request, "token"), player + " plays " + Listener.need(request, "characterId"));
        backend.seats.put(player, seatOf(client, request));
        return JsonObject.builder()
                .add("character", backend.character(Listener.need(request, "characterId")))
                .add(
                        "player",
                        backend.director
                                .select(Backend.PLAYERS, "id = ?", player)
                                .get(0))
                .build();
    }

    /** Only the server that a character is assigned to may save it, and each save replaces its redwoodData. */
    private void save(SocketIOClient client, JsonObject saved) {
        if (seatOf(client, saved).equals(backend.seats.get(Listener.need(saved, "playerId")))) {
            backend.realm.update(
                    Backend.CHARACTERS,
                    Listener.need(saved, "characterId"),
                    only(saved, Kind.CHARACTER.fields()).with("redwoodData", only(saved, List.of("lastLocation"))));
        }
    }

    private static Backend.Seat seatOf(SocketIOClient client, JsonObject request) {
        return new Backend.Seat(Listener.need(request, "characterId"), client.getSessionId());
    }

    private Json data(String table, String id) {
        return backend.realm.select(table, "id = ?", id).stream()
                .map(row -> RealmShape.value(row, "data"))
                .findFirst()
                .orElse(JsonNull.NULL);
    }

    private static JsonObject only(JsonObject all, List<String> members) {
        JsonObject.Builder some = JsonObject.builder();
        members.forEach(member -> {
            Json value = all.get(member);
            if (value != null) {
                some.add(member, value);
            }
        });
        return some.build();
    }
}

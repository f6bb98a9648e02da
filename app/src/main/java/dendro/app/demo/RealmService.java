package dendro.app.demo;

import dendro.model.DendroException;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.realm.RealmShape;
import dendro.model.save.Kind;
import dendro.model.store.wire.Events;
import java.util.Map;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The demo's Realm Frontend. */
final class RealmService {
    private final Backend backend;

    private RealmService(Backend backend) {
        this.backend = backend;
    }

    static void serve(Listener listener, Backend backend) {
        RealmService service = new RealmService(backend);
        listener.on(Events.ENTER_REALM, (client, request) -> {
            backend.redeem(Listener.need(request, "token"), Listener.need(request, "playerId") + " enters demo");
            DirectorService.admit(client);
            return JsonObject.EMPTY;
        });
        Map.<String, UnaryOperator<JsonObject>>of(
                        Events.OWN_CHARACTERS, service::list,
                        Events.CHARACTER, service::get,
                        Events.CREATE_CHARACTER, service::create,
                        Events.SET_CHARACTER, service::set,
                        Events.ARCHIVE_CHARACTER, service::archive,
                        Events.PROXIES, request -> service.proxies())
                .forEach((event, handler) -> listener.on(event, (client, request) -> {
                    DirectorService.requireAdmin(client, request);
                    return handler.apply(request);
                }));
        Backend.serveGlobalData(listener, "realm", backend.realm, DirectorService::requireAdmin);
    }

    /** Another player's character comes without the fields that only servers and its owner see. */
    private JsonObject get(JsonObject request) {
        JsonObject character = backend.character(Listener.need(request, "characterIdOrName"));
        if (!Backend.ADMIN.equals(character.string("playerId"))) {
            character = character
                    .without("nonequippedInventory")
                    .without("progress")
                    .without("data")
                    .without("abilitySystem")
                    .without("redwoodData");
        }
        return JsonObject.EMPTY.with("character", character);
    }

    private JsonObject list(JsonObject request) {
        String condition = request.get("includeArchived") == JsonBool.TRUE
                ? "playerId = ?"
                : "playerId = ? AND archivedAt IS NULL";
        return JsonObject.EMPTY.with(
                "characters", JsonArray.of(backend.realm.select(Backend.CHARACTERS, condition, Backend.ADMIN)));
    }

    private JsonObject create(JsonObject request) {
        String name = Listener.need(request, "name");
        if (!backend.realm.select(Backend.CHARACTERS, "name = ?", name).isEmpty()) {
            throw new DendroException("That name is taken");
        }
        String id = UUID.randomUUID().toString();
        JsonObject.Builder row = JsonObject.builder()
                .add("id", id)
                .add("playerId", Backend.ADMIN)
                .add("name", name)
                .add("redwoodData", JsonObject.EMPTY);
        Kind.CHARACTER
                .fields()
                .forEach(field -> row.add(
                        field,
                        field.equals("characterCreatorData") ? RealmShape.value(request, field) : JsonObject.EMPTY));
        backend.realm.insert(Backend.CHARACTERS, row.build());
        return answer(id);
    }

    private JsonObject set(JsonObject request) {
        JsonObject.Builder members = JsonObject.builder();
        Stream.of("name", "characterCreatorData").forEach(member -> {
            Json value = request.get(member);
            if (value != null) {
                members.add(member, value);
            }
        });
        backend.realm.update(Backend.CHARACTERS, own(request), members.build());
        return answer(own(request));
    }

    private JsonObject archive(JsonObject request) {
        Json time =
                request.get("archived") == JsonBool.TRUE ? JsonNumber.of(System.currentTimeMillis()) : JsonNull.NULL;
        backend.realm.update(Backend.CHARACTERS, own(request), JsonObject.EMPTY.with("archivedAt", time));
        return JsonObject.EMPTY;
    }

    private JsonObject proxies() {
        return JsonObject.EMPTY.with(
                "proxies",
                JsonArray.of(backend.realm.select(Backend.PROXIES, "1 = 1").stream()
                        .map(row -> row.without("password")
                                .with("currentPlayers", JsonNumber.of(backend.seats.size()))
                                .with("activeCollectionId", new JsonString("collection-1"))
                                .with("public", JsonBool.TRUE))
                        .toList()));
    }

    private String own(JsonObject request) {
        JsonObject character = backend.character(Listener.need(request, "characterId"));
        if (!Backend.ADMIN.equals(character.string("playerId"))) {
            throw new DendroException("That is another player's character");
        }
        return Listener.need(character, "id");
    }

    private JsonObject answer(String idOrName) {
        return JsonObject.EMPTY.with("character", backend.character(idOrName));
    }
}

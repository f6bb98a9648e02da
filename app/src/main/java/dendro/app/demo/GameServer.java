package dendro.app.demo;

import static java.util.Objects.requireNonNull;

import dendro.model.change.Change;
import dendro.model.check.Checker;
import dendro.model.check.Report;
import dendro.model.edit.Edit;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.realm.RealmShape;
import dendro.model.realm.ServerAddress;
import dendro.model.save.Key;
import dendro.model.save.Origin;
import dendro.model.save.Save;
import dendro.model.store.wire.Channel;
import dendro.model.store.wire.Events;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A game server with one player and one drifting item. Like a real one, it loads the character once, keeps it in memory,
 * and saves only the fields that were marked dirty, over whatever is stored.
 */
final class GameServer implements AutoCloseable {
    static final String CHARACTER = "000";
    private static final JsonPath RENOWN = JsonPath.parse("metadata.renown");
    private static final JsonPath LOCATION = JsonPath.parse("transform.location");
    private static final double STRIDE = 60;
    private static final double TURN = 0.15;
    private static final int INTERVALS_PER_ZONE_SAVE = 4;

    private final Backend backend;
    private final Checker checker;
    private final Channel sidecar;
    private final AtomicReference<JsonObject> drifter = new AtomicReference<>(JsonObject.EMPTY);
    private @Nullable Change character;
    private JsonObject place = JsonObject.EMPTY;
    private int intervals;

    GameServer(Backend backend, Checker checker, String sidecarAddress) {
        this.backend = backend;
        this.checker = checker;
        sidecar = Channel.open(
                "The demo's sidecar", ServerAddress.parse(sidecarAddress), Duration.ofSeconds(30), this::hear);
        Listener.objects(sidecar.ask(Events.LOAD_ZONE, JsonObject.EMPTY), "items").stream()
                .filter(item -> new JsonString("beacon")
                        .equals(JsonPath.parse("state.typeId").get(item)))
                .findFirst()
                .ifPresent(item -> drifter.set(JsonObject.builder()
                        .add("id", requireNonNull(JsonPath.parse("state.id").get(item)))
                        .add("typeId", "beacon")
                        .add(
                                "transform",
                                requireNonNull(
                                        JsonPath.parse("movement.transform").get(item)))
                        .build()));
    }

    /** Returns what happened, as a sentence. A player whose save doesn't load is kicked. */
    synchronized String join() {
        JsonObject stored = backend.character(CHARACTER);
        String token = backend.issue(Listener.need(stored, "playerId") + " plays " + CHARACTER);
        JsonObject root = (JsonObject) RealmShape.value(
                sidecar.ask(Events.PLAYER_AUTH, seat(stored).add("token", token).build()), "character");
        Save save =
                new Save(Key.character("", CHARACTER), Document.of(root), new Origin("", null, -1, false, null, true));
        Report report = checker.check(save);
        if (!report.loads()) {
            sidecar.send(Events.PLAYER_LEFT, seat(root).build());
            return save.name() + " can't join: " + report.problems().get(0);
        }
        character = Change.of(save);
        place = JsonPath.parse("redwoodData.lastLocation").get(root) instanceof JsonObject last
                ? last
                : JsonObject.EMPTY;
        return save.name() + " joined " + Backend.ZONE + ".";
    }

    /** One save interval. */
    synchronized void play() {
        intervals++;
        Change loaded = character;
        if (loaded != null) {
            Change played = Edit.markDirty("metadata").applyTo(loaded, checker).change();
            character = RENOWN.get(played.save().root()) instanceof JsonNumber
                    ? Edit.add(RENOWN, BigDecimal.TEN).applyTo(played, checker).change()
                    : played;
            place = strode(place);
            flush();
        }
        JsonObject item = drifter.updateAndGet(this::strode);
        if (item.size() > 0) {
            JsonObject sync = item.without("typeId")
                    .without("transform")
                    .with("movement", JsonObject.EMPTY.with("transform", RealmShape.value(item, "transform")));
            sidecar.send(Events.SYNC_BATCH, JsonObject.EMPTY.with("items", JsonArray.of(List.of(sync))));
            if (intervals % INTERVALS_PER_ZONE_SAVE == 0) {
                sidecar.send(Events.UPDATE_ZONE, JsonObject.EMPTY.with("persistentItems", JsonArray.of(List.of(item))));
            }
        }
    }

    /** Returns what happened, as a sentence; empty if no one was there. */
    synchronized String leave() {
        Change loaded = character;
        if (loaded == null) {
            return "";
        }
        flush();
        sidecar.ask(Events.PLAYER_LEFT, seat(RealmShape.root(loaded.after())).build());
        character = null;
        return loaded.save().name() + " left.";
    }

    private void flush() {
        Change played = requireNonNull(character);
        JsonObject root = RealmShape.root(played.after());
        JsonObject.Builder saved = seat(root).add("lastLocation", place);
        played.dirtyMembers().forEach(field -> saved.add(field, RealmShape.value(root, field)));
        sidecar.send(
                Events.SAVE_CHARACTERS,
                JsonObject.builder()
                        .add("id", "game-server")
                        .add("characters", JsonArray.of(List.of(saved.build())))
                        .build());
        character = Change.of(played.save());
    }

    private void hear(String event, JsonObject payload) {
        Json transform = JsonPath.parse("movement.transform").get(payload);
        drifter.updateAndGet(item -> transform != null && Objects.equals(item.get("id"), payload.get("id"))
                ? item.with("transform", transform)
                : item);
    }

    /** One stride further along a circle. */
    private JsonObject strode(JsonObject holder) {
        Json moved = holder;
        for (String axis : List.of("x", "y")) {
            double step = STRIDE * (axis.equals("x") ? Math.cos(intervals * TURN) : Math.sin(intervals * TURN));
            if (LOCATION.key(axis).get(holder) instanceof JsonNumber at) {
                moved = LOCATION.key(axis).replace(moved, JsonNumber.shortest(Math.rint(at.doubleValue() + step)));
            }
        }
        return (JsonObject) moved;
    }

    private static JsonObject.Builder seat(JsonObject stored) {
        return JsonObject.builder()
                .add("playerId", Listener.need(stored, "playerId"))
                .add("characterId", CHARACTER);
    }

    @Override
    public void close() {
        sidecar.close();
    }
}

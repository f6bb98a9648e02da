package dendro.model.store.realm;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.json.Json;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.realm.RealmShape;
import dendro.model.realm.SidecarAddress;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.store.wire.Events;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A zone as its sidecar last loaded it, under what sync events have said since. Safe for several threads. */
final class ZoneMirror {
    /** What sync events call world data and zone data. */
    static final String WORLD_ID = "proxy";

    static final String ZONE_ID = "zone";

    private static final List<JsonPath> MEMBERS = Stream.of(
                    "state.id", "state.zoneName", "state.typeId", "state.destroyed", "movement.transform", "data")
            .map(JsonPath::parse)
            .toList();

    private final SidecarAddress address;
    private Map<Key, JsonObject> stored = Map.of();
    private final Map<Key, JsonObject> live = new HashMap<>();
    private final Set<Key> heardSinceLoad = new HashSet<>();

    ZoneMirror(SidecarAddress address) {
        this.address = address;
    }

    /** Takes an answer to initial-load. A stored value that is newer than the last word of its item replaces that. */
    synchronized void load(JsonObject answer) {
        Map<Key, JsonObject> loaded = new LinkedHashMap<>();
        loaded.put(key(WORLD_ID), JsonObject.EMPTY.with("data", RealmShape.value(answer, "data")));
        loaded.put(
                key(ZONE_ID),
                JsonObject.builder()
                        .add("zoneName", address.zone())
                        .add("data", RealmShape.value(answer, "zoneData"))
                        .build());
        Director.objects(answer, "items").stream()
                .map(ZoneMirror::flattened)
                .forEach(item -> loaded.put(item(Director.text(item, "id")), item));
        Set<String> zones = loaded.entrySet().stream()
                .filter(entry -> entry.getKey().kind() == Kind.ITEM)
                .map(entry -> Director.text(entry.getValue(), "zoneName"))
                .filter(zone -> !zone.isEmpty())
                .collect(Collectors.toSet());
        if (!zones.isEmpty() && !zones.contains(address.zone())) {
            throw new DendroException("The sidecar at " + address.server().endpoint() + " has the items of zone "
                    + zones.iterator().next() + ", but the connection lists this sidecar for zone " + address.zone());
        }
        live.keySet()
                .removeIf(key -> !heardSinceLoad.contains(key) && !Objects.equals(loaded.get(key), stored.get(key)));
        heardSinceLoad.clear();
        stored = loaded;
    }

    synchronized void hear(String event, JsonObject payload) {
        JsonObject news = switch (event) {
            case Events.SYNC_NEW -> flattened(payload);
            case Events.SYNC_STATE -> flattened(JsonObject.EMPTY.with("state", payload));
            case Events.SYNC_MOVEMENT, Events.SYNC_DATA -> flattened(payload.with("state", payload));
            default -> JsonObject.EMPTY;
        };
        String zone = news.string("zoneName");
        Key key = key(Director.text(news, "id"));
        boolean known = stored.containsKey(key) || live.containsKey(key);
        if ((zone == null || zone.isEmpty() || zone.equals(address.zone()))
                && (known || event.equals(Events.SYNC_NEW))) {
            live.merge(key, key.kind() == Kind.ITEM ? news : news.without("id"), ZoneMirror::over);
            heardSinceLoad.add(key);
            if (!stored.containsKey(key) && news.get("destroyed") == JsonBool.TRUE) {
                live.remove(key);
            }
        }
    }

    /** Drops what was heard of some saves, as after a write to them. */
    synchronized void forget(Collection<Key> keys) {
        live.keySet().removeAll(keys);
    }

    synchronized void forgetAll() {
        live.clear();
    }

    /** Null for an item that is only synced. */
    synchronized @Nullable JsonObject stored(Key key) {
        return stored.get(key);
    }

    synchronized @Nullable Save current(Key key) {
        JsonObject root = stored.get(key);
        JsonObject news = live.get(key);
        root = root == null ? news : news == null ? root : over(root, news);
        return root == null ? null : WireValues.save(key, root, "the sidecar of " + address.place(), null);
    }

    synchronized List<Save> all() {
        return Stream.concat(stored.keySet().stream(), live.keySet().stream())
                .distinct()
                .map(key -> requireNonNull(current(key)))
                .toList();
    }

    private Key key(String id) {
        return switch (id) {
            case WORLD_ID -> new Key("", Kind.WORLD, address.proxy(), "", 0);
            case ZONE_ID -> new Key("", Kind.ZONE, address.place(), "", 0);
            default -> item(id);
        };
    }

    private Key item(String id) {
        return new Key("", Kind.ITEM, address.place(), id, 0);
    }

    /** An item with the members that it has in the database. */
    private static JsonObject flattened(JsonObject item) {
        JsonObject.Builder flat = JsonObject.builder();
        for (JsonPath path : MEMBERS) {
            Json value = path.get(item);
            if (value != null) {
                flat.add(requireNonNull(path.lastName()), value);
            }
        }
        return flat.build();
    }

    private static JsonObject over(JsonObject old, JsonObject news) {
        JsonObject result = old;
        for (int i = 0; i < news.size(); i++) {
            result = result.with(news.key(i), news.value(i));
        }
        return result;
    }
}

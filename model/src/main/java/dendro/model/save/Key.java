package dendro.model.save;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.Spelling;
import dendro.model.Words;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import org.jspecify.annotations.Nullable;

/**
 * Names a save: {@code character/000}, {@code world/L_Town}, {@code 1.0/item/L_Town/door-gate}, or
 * on a realm {@code item/proxy1/town/door-gate}.
 *
 * @param release the folder of a release, or empty
 * @param place the map; on a realm the proxy for world data, and {@code proxy/zone} for zone data and items;
 *     otherwise empty
 * @param id a character's file name or id, or the id of an item, a player or global data; otherwise empty
 * @param twin tells apart saves whose keys read the same: 0 for the first
 */
public record Key(String release, Kind kind, String place, String id, int twin) implements Comparable<Key> {

    public static Key character(String release, String id) {
        return new Key(release, Kind.CHARACTER, "", id, 0);
    }

    public Key withId(String other) {
        return new Key(release, kind, place, other, 0);
    }

    public Key withPlace(String other) {
        return new Key(release, kind, other, id, twin);
    }

    /** The key of the world data of this save's map or proxy. */
    public Key world() {
        return new Key(release, Kind.WORLD, proxy(), "", 0);
    }

    /** The proxy of a save on a realm, or the map of one in a folder. */
    public String proxy() {
        int slash = place.indexOf('/');
        return slash < 0 ? place : place.substring(0, slash);
    }

    /** The zone of zone data or an item on a realm; otherwise empty. */
    public String zone() {
        int slash = place.indexOf('/');
        return slash < 0 ? "" : place.substring(slash + 1);
    }

    /** Whether this is zone data or an item that shares a file with its map's world data. */
    @Internal
    public boolean isInMapFile() {
        return (kind == Kind.ZONE || kind == Kind.ITEM) && place.indexOf('/') < 0;
    }

    /** The failure for a path that this save doesn't have, with a hint from what its parent has instead. */
    @Internal
    public DendroException lacks(JsonPath path, @Nullable Json parent) {
        String name = path.lastName();
        String hint = parent instanceof JsonObject object && name != null && object.size() > 0
                ? "; " + Spelling.hint(name, object.toMap().keySet())
                : parent instanceof JsonArray array ? "; the array has " + Words.count(array.size(), "element") : "";
        return new DendroException(this + " has no " + path + hint);
    }

    @Override
    public int compareTo(Key other) {
        int order = NaturalOrder.compare(release, other.release);
        order = order != 0 ? order : NaturalOrder.compare(place, other.place);
        order = order != 0 ? order : kind.compareTo(other.kind);
        order = order != 0 ? order : NaturalOrder.compare(id, other.id);
        return order != 0 ? order : Integer.compare(twin, other.twin);
    }

    @Override
    public String toString() {
        return (release.isEmpty() ? "" : release + "/")
                + kind
                + (place.isEmpty() ? "" : "/" + place)
                + (id.isEmpty() ? "" : "/" + id);
    }
}

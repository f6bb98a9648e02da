package dendro.model.game;

import dendro.model.json.JsonPath;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.schema.GameSpec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The saves of a source at one moment, with their places and the references between them. Safe for several threads. */
public final class ReferenceGraph {
    public static final ReferenceGraph EMPTY = new ReferenceGraph(List.of(), GameSpec.NONE);

    private final List<MapMarker> markers;
    private final GameSpec game;
    private @Nullable Map<String, List<MapMarker>> itemsById;
    private @Nullable List<Zone> zones;

    /**
     * A map of a folder, or a zone of a realm.
     *
     * @param saved false if it is known only from characters' locations
     */
    public record Zone(String release, String place, boolean saved) {
        public Key key() {
            return new Key(release, Kind.ZONE, place, "", 0);
        }

        @Override
        public String toString() {
            return (release.isEmpty() ? "" : release + " / ") + (place.isEmpty() ? "No zone" : place);
        }
    }

    /** A save that refers to an item, and where. */
    public record Referrer(MapMarker marker, JsonPath path) {}

    public ReferenceGraph(List<MapMarker> markers, GameSpec game) {
        this.markers = markers;
        this.game = game;
    }

    /** In key order. */
    public List<MapMarker> markers() {
        return markers;
    }

    public @Nullable MapMarker marker(Key key) {
        return markers.stream()
                .filter(marker -> marker.key().equals(key))
                .findFirst()
                .orElse(null);
    }

    /** The item that an id stands for in a save: the one in its own map or zone, or else any of its release. */
    public @Nullable MapMarker resolve(MapMarker from, String id) {
        return itemsById().getOrDefault(id.toLowerCase(Locale.ROOT), List.of()).stream()
                .filter(item -> item.key().release().equals(from.key().release()))
                .min(Comparator.comparingInt(item -> distance(from, item)))
                .orElse(null);
    }

    /** The items that a save can refer to, those of its own map or zone first. */
    public List<MapMarker> candidates(MapMarker from) {
        Map<String, Integer> distances = new HashMap<>();
        return markers.stream()
                .filter(marker -> marker.isItem()
                        && marker.key().release().equals(from.key().release()))
                .sorted(Comparator.comparingInt(
                        item -> distances.computeIfAbsent(item.key().place(), unused -> distance(from, item))))
                .toList();
    }

    /** The references that resolve to any of these items, other than their own. */
    public List<Referrer> referrers(Set<Key> items) {
        Set<String> ids = markers.stream()
                .filter(marker -> items.contains(marker.key()))
                .map(marker -> marker.id().toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        List<Referrer> found = new ArrayList<>();
        for (MapMarker marker : markers) {
            for (Contents.Ref ref : marker.summary().refs()) {
                MapMarker target = ids.contains(ref.id().toLowerCase(Locale.ROOT)) ? resolve(marker, ref.id()) : null;
                if (target != null && items.contains(target.key()) && !items.contains(marker.key())) {
                    found.add(new Referrer(marker, ref.path()));
                }
            }
        }
        return found;
    }

    public synchronized List<Zone> zones() {
        if (zones == null) {
            Set<Zone> found = new LinkedHashSet<>();
            Set<Key> lastIn = new HashSet<>();
            markers.stream()
                    .map(MapMarker::key)
                    .filter(key -> key.kind() == Kind.ITEM || key.kind() == Kind.ZONE)
                    .forEach(key -> found.add(new Zone(key.release(), key.place(), true)));
            for (MapMarker marker : markers) {
                LastLocation last = marker.summary().whereabouts();
                String place = last == null ? "" : (last.proxy().isEmpty() ? "" : last.proxy() + "/") + last.zone();
                if (last != null
                        && lastIn.add(new Zone(marker.key().release(), place, false).key())
                        && found.stream().noneMatch(zone -> isIn(marker, zone.key()))) {
                    found.add(new Zone(marker.key().release(), place, false));
                }
            }
            zones = List.copyOf(found);
        }
        return zones;
    }

    /** The zones that a save is in: one, as a rule. */
    public List<Zone> zonesOf(MapMarker marker) {
        return zones().stream().filter(zone -> isIn(marker, zone.key())).toList();
    }

    public ZoneDrawing plot(Zone zone) {
        Key place = zone.key();
        Map<List<String>, Boolean> fits = new HashMap<>();
        List<MapMarker> here = new ArrayList<>();
        for (MapMarker marker : markers) {
            LastLocation last = marker.summary().whereabouts();
            if (last == null
                    ? marker.isItem() && isIn(marker, place)
                    : fits.computeIfAbsent(
                            List.of(marker.key().release(), last.proxy(), last.zone()),
                            unused -> isIn(marker, place))) {
                here.add(marker);
            }
        }
        return new ZoneDrawing(zone, here);
    }

    private int distance(MapMarker from, MapMarker item) {
        LastLocation last = from.summary().whereabouts();
        return isIn(from, item.key())
                ? 0
                : item.key().proxy().equals(last == null ? from.key().proxy() : last.proxy()) ? 1 : 2;
    }

    private boolean isIn(MapMarker marker, Key zone) {
        Key key = marker.key();
        LastLocation last = marker.summary().whereabouts();
        return key.release().equals(zone.release())
                && (last != null
                        ? last.isIn(zone.place(), game)
                        : key.kind() == Kind.WORLD
                                ? key.place().equals(zone.proxy())
                                : !key.place().isEmpty() && key.place().equals(zone.place()));
    }

    private synchronized Map<String, List<MapMarker>> itemsById() {
        if (itemsById == null) {
            itemsById = markers.stream()
                    .filter(MapMarker::isItem)
                    .collect(Collectors.groupingBy(marker -> marker.id().toLowerCase(Locale.ROOT)));
        }
        return itemsById;
    }
}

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
public final class Web {
    public static final Web EMPTY = new Web(List.of(), GameSpec.NONE);

    private final List<Pin> pins;
    private final GameSpec game;
    private @Nullable Map<String, List<Pin>> itemsById;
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
    public record Referrer(Pin pin, JsonPath path) {}

    public Web(List<Pin> pins, GameSpec game) {
        this.pins = pins;
        this.game = game;
    }

    /** In key order. */
    public List<Pin> pins() {
        return pins;
    }

    public @Nullable Pin pin(Key key) {
        return pins.stream().filter(pin -> pin.key().equals(key)).findFirst().orElse(null);
    }

    /** The item that an id stands for in a save: the one in its own map or zone, or else any of its release. */
    public @Nullable Pin resolve(Pin from, String id) {
        return itemsById().getOrDefault(id.toLowerCase(Locale.ROOT), List.of()).stream()
                .filter(item -> item.key().release().equals(from.key().release()))
                .min(Comparator.comparingInt(item -> distance(from, item)))
                .orElse(null);
    }

    /** The items that a save can refer to, those of its own map or zone first. */
    public List<Pin> candidates(Pin from) {
        Map<String, Integer> distances = new HashMap<>();
        return pins.stream()
                .filter(pin ->
                        pin.isItem() && pin.key().release().equals(from.key().release()))
                .sorted(Comparator.comparingInt(
                        item -> distances.computeIfAbsent(item.key().place(), unused -> distance(from, item))))
                .toList();
    }

    /** The references that resolve to any of these items, other than their own. */
    public List<Referrer> referrers(Set<Key> items) {
        Set<String> ids = pins.stream()
                .filter(pin -> items.contains(pin.key()))
                .map(pin -> pin.id().toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        List<Referrer> found = new ArrayList<>();
        for (Pin pin : pins) {
            for (Contents.Ref ref : pin.trace().refs()) {
                Pin target = ids.contains(ref.id().toLowerCase(Locale.ROOT)) ? resolve(pin, ref.id()) : null;
                if (target != null && items.contains(target.key()) && !items.contains(pin.key())) {
                    found.add(new Referrer(pin, ref.path()));
                }
            }
        }
        return found;
    }

    public synchronized List<Zone> zones() {
        if (zones == null) {
            Set<Zone> found = new LinkedHashSet<>();
            Set<Key> lastIn = new HashSet<>();
            pins.stream()
                    .map(Pin::key)
                    .filter(key -> key.kind() == Kind.ITEM || key.kind() == Kind.ZONE)
                    .forEach(key -> found.add(new Zone(key.release(), key.place(), true)));
            for (Pin pin : pins) {
                Whereabouts last = pin.trace().whereabouts();
                String place = last == null ? "" : (last.proxy().isEmpty() ? "" : last.proxy() + "/") + last.zone();
                if (last != null
                        && lastIn.add(new Zone(pin.key().release(), place, false).key())
                        && found.stream().noneMatch(zone -> isIn(pin, zone.key()))) {
                    found.add(new Zone(pin.key().release(), place, false));
                }
            }
            zones = List.copyOf(found);
        }
        return zones;
    }

    /** The zones that a save is in: one, as a rule. */
    public List<Zone> zonesOf(Pin pin) {
        return zones().stream().filter(zone -> isIn(pin, zone.key())).toList();
    }

    public Plot plot(Zone zone) {
        Key place = zone.key();
        Map<List<String>, Boolean> fits = new HashMap<>();
        List<Pin> here = new ArrayList<>();
        for (Pin pin : pins) {
            Whereabouts last = pin.trace().whereabouts();
            if (last == null
                    ? pin.isItem() && isIn(pin, place)
                    : fits.computeIfAbsent(
                            List.of(pin.key().release(), last.proxy(), last.zone()), unused -> isIn(pin, place))) {
                here.add(pin);
            }
        }
        return new Plot(zone, here);
    }

    private int distance(Pin from, Pin item) {
        Whereabouts last = from.trace().whereabouts();
        return isIn(from, item.key())
                ? 0
                : item.key().proxy().equals(last == null ? from.key().proxy() : last.proxy()) ? 1 : 2;
    }

    private boolean isIn(Pin pin, Key zone) {
        Key key = pin.key();
        Whereabouts last = pin.trace().whereabouts();
        return key.release().equals(zone.release())
                && (last != null
                        ? last.isIn(zone.place(), game)
                        : key.kind() == Kind.WORLD
                                ? key.place().equals(zone.proxy())
                                : !key.place().isEmpty() && key.place().equals(zone.place()));
    }

    private synchronized Map<String, List<Pin>> itemsById() {
        if (itemsById == null) {
            itemsById = pins.stream()
                    .filter(Pin::isItem)
                    .collect(Collectors.groupingBy(pin -> pin.id().toLowerCase(Locale.ROOT)));
        }
        return itemsById;
    }
}

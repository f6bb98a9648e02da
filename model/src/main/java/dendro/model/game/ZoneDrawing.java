package dendro.model.game;

import static java.util.Objects.requireNonNull;

import dendro.model.save.Key;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the world map draws of one zone. Pins are numbered, and kept in arrays, so that a frame can visit 100,000. */
public final class ZoneDrawing {
    public static final ZoneDrawing EMPTY = new ZoneDrawing(new ReferenceGraph.Zone("", "", false), List.of());

    private final ReferenceGraph.Zone zone;
    private final List<MapMarker> markers;
    private final Map<Key, Integer> numbers = new HashMap<>();
    private final double[] x;
    private final double[] y;
    private final int[] layerOf;
    private final List<Layer> layers;
    private final List<Line> lines = new ArrayList<>();
    private final List<List<MapMarker>> piles;
    private final int unplaced;

    /** The characters, with an empty type, or the items of one type. */
    public record Layer(boolean characters, String type, int count) {
        public String title() {
            return characters ? "Characters" : type.isEmpty() ? "No type" : type;
        }
    }

    /** A reference from one marker to another. */
    public record Line(int from, int to) {}

    private record Footing(String type, long x, long y, long z) {}

    ZoneDrawing(ReferenceGraph.Zone zone, List<MapMarker> all) {
        this.zone = zone;
        markers = all.stream().filter(marker -> marker.summary().spot() != null).toList();
        unplaced = all.size() - markers.size();
        layers =
                markers.stream()
                        .collect(Collectors.groupingBy(marker -> uncounted(marker), Collectors.counting()))
                        .entrySet()
                        .stream()
                        .map(count -> new Layer(
                                count.getKey().characters,
                                count.getKey().type,
                                count.getValue().intValue()))
                        .sorted(Comparator.comparing((Layer layer) -> !layer.characters)
                                .thenComparing(Layer::type))
                        .toList();
        Map<Layer, Integer> positions = new HashMap<>();
        layers.forEach(layer -> positions.put(new Layer(layer.characters, layer.type, 0), positions.size()));
        x = new double[markers.size()];
        y = new double[markers.size()];
        layerOf = new int[markers.size()];
        Map<String, Integer> byId = new HashMap<>();
        Map<Footing, List<MapMarker>> footings = new LinkedHashMap<>();
        for (int i = 0; i < markers.size(); i++) {
            MapMarker marker = markers.get(i);
            WorldPoint spot = spot(i);
            x[i] = spot.x();
            y[i] = spot.y();
            layerOf[i] = requireNonNull(positions.get(uncounted(marker)));
            numbers.put(marker.key(), i);
            if (marker.isItem()) {
                byId.putIfAbsent(marker.id().toLowerCase(Locale.ROOT), i);
                footings.computeIfAbsent(
                                new Footing(
                                        marker.type(),
                                        Math.round(spot.x()),
                                        Math.round(spot.y()),
                                        Math.round(spot.z())),
                                unused -> new ArrayList<>(1))
                        .add(marker);
            }
        }
        piles = footings.values().stream().filter(pile -> pile.size() > 1).toList();
        for (int i = 0; i < markers.size(); i++) {
            for (Contents.Ref ref : markers.get(i).summary().refs()) {
                Integer target = byId.get(ref.id().toLowerCase(Locale.ROOT));
                if (target != null && target != i) {
                    lines.add(new Line(i, target));
                }
            }
        }
    }

    public ReferenceGraph.Zone zone() {
        return zone;
    }

    public int size() {
        return x.length;
    }

    public MapMarker marker(int number) {
        return markers.get(number);
    }

    /** -1 for a save that isn't drawn. */
    public int numberOf(@Nullable Key key) {
        return numbers.getOrDefault(key, -1);
    }

    public WorldPoint spot(int number) {
        return requireNonNull(markers.get(number).summary().spot());
    }

    public double x(int number) {
        return x[number];
    }

    public double y(int number) {
        return y[number];
    }

    /** A marker's index in {@link #layers}. */
    public int layerOf(int number) {
        return layerOf[number];
    }

    /** Characters first, then types by name. */
    public List<Layer> layers() {
        return layers;
    }

    /** The references that stay inside the zone. */
    public List<Line> lines() {
        return lines;
    }

    /** Items of one type on one spot, to the centimetre. A placed item without a fixed id leaves one more at each start. */
    public List<List<MapMarker>> piles() {
        return piles;
    }

    /** How many of the zone's items and characters have no transform to draw them at. */
    public int unplaced() {
        return unplaced;
    }

    private static Layer uncounted(MapMarker marker) {
        return new Layer(!marker.isItem(), marker.type(), 0);
    }
}

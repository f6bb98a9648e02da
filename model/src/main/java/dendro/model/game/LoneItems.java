package dendro.model.game;

import static java.util.Objects.requireNonNull;

import dendro.model.json.Json;
import dendro.model.json.JsonPath;
import dendro.model.schema.ContainerSpec;
import dendro.model.schema.GameSpec;
import dendro.model.schema.StructPlaces;
import dendro.model.schema.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/** Finds the values of an entry's struct that lie outside every container. Safe for several threads. */
final class LoneItems {
    private final GameSpec game;
    /** For a field's type, the places of such entries, each with the path of its item id. */
    private final Map<Type, Map<JsonPath, JsonPath>> places = new ConcurrentHashMap<>();

    LoneItems(GameSpec game) {
        this.game = game;
    }

    void find(Json field, Type type, JsonPath at, List<Contents.Item> into) {
        places.computeIfAbsent(type, this::placesIn)
                .forEach((place, item) -> place.matches(field).forEach((path, entry) -> {
                    if (item.get(entry) != null) {
                        into.add(new Contents.Item(
                                at.resolve(path), at.resolve(path).resolve(item), Values.text(item.get(entry))));
                    }
                }));
    }

    private Map<JsonPath, JsonPath> placesIn(Type field) {
        Map<JsonPath, JsonPath> lone = new LinkedHashMap<>();
        Set<String> contained = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        game.entryStructs().forEach((name, entry) -> {
            ContainerSpec spec = requireNonNull(game.containers().get(name));
            StructPlaces.of(entry, field).forEach(place -> lone.putIfAbsent(place, spec.item()));
            StructPlaces.of(spec.struct(name), field)
                    .forEach(owner -> contained.add(owner.resolve(spec.entriesIn(name)) + "[*]"));
        });
        lone.keySet().removeIf(place -> contained.contains(place.toString()));
        return lone;
    }
}

package dendro.model.edit;

import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Unreal's {@code FVector}: X forward, Y right, Z up. */
public record Vector(double x, double y, double z) {
    private static final List<String> AXES = List.of("x", "y", "z");

    static @Nullable Vector of(@Nullable Json json) {
        double[] parts = numbers(json, AXES);
        return parts == null ? null : new Vector(parts[0], parts[1], parts[2]);
    }

    Json toJson() {
        return object(AXES, x, y, z);
    }

    /** Null unless the value is an object of exactly these numbers. */
    static double @Nullable [] numbers(@Nullable Json json, List<String> names) {
        if (!(json instanceof JsonObject object) || object.size() != names.size()) {
            return null;
        }
        double[] parts = names.stream()
                .mapToDouble(
                        name -> object.loaded(name) instanceof JsonNumber number ? number.doubleValue() : Double.NaN)
                .toArray();
        return Arrays.stream(parts).allMatch(Double::isFinite) ? parts : null;
    }

    static Json object(List<String> names, double... parts) {
        JsonObject.Builder object = JsonObject.builder();
        for (int i = 0; i < parts.length; i++) {
            object.add(names.get(i), JsonNumber.shortest(StateType.finite(parts[i])));
        }
        return object.build();
    }
}

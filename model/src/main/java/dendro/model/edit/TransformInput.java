package dendro.model.edit;

import dendro.model.Internal;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonPath;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A transform as the editor's details panel has it: location, rotation in degrees, and scale. */
@Internal
public final class TransformInput {
    /** What each of the {@link #texts} is. */
    public static final List<String> NAMES =
            List.of("X", "Y", "Z", "Roll", "Pitch", "Yaw", "Scale X", "Scale Y", "Scale Z");

    private final Json stored;
    private final Transform transform;

    private TransformInput(Json stored, Transform transform) {
        this.stored = stored;
        this.transform = transform;
    }

    /** Null unless the value is a whole transform. */
    public static @Nullable TransformInput of(Json value) {
        Transform transform = Transform.of(value);
        return transform == null ? null : new TransformInput(value, transform);
    }

    public List<String> texts() {
        Vector at = transform.translation();
        Rotator turn = transform.rotation().rotator();
        Vector scale = transform.scale();
        return DoubleStream.of(
                        at.x(), at.y(), at.z(), turn.roll(), turn.pitch(), turn.yaw(), scale.x(), scale.y(), scale.z())
                .mapToObj(part -> JsonNumber.of(BigDecimal.valueOf(part).setScale(3, RoundingMode.HALF_UP))
                        .text())
                .toList();
    }

    /**
     * The transform with what was typed. What wasn't changed keeps its every digit.
     *
     * @throws DendroException if a text is not a number
     */
    public Json with(List<String> typed) {
        List<String> before = texts();
        List<JsonNumber> numbers = typed.stream().map(ValueInput::number).toList();
        numbers.forEach(number -> StateType.finite(number.doubleValue()));
        Json result = stored;
        for (int axis = 0; axis < 3; axis++) {
            for (int first : List.of(0, 6)) {
                JsonPath path =
                        JsonPath.of(first == 0 ? "translation" : "scale3D").key("xyz".substring(axis, axis + 1));
                result = typed.get(first + axis).equals(before.get(first + axis))
                        ? result
                        : path.replace(result, numbers.get(first + axis));
            }
        }
        if (typed.subList(3, 6).equals(before.subList(3, 6))) {
            return result;
        }
        Rotator turn = new Rotator(
                numbers.get(4).doubleValue(),
                numbers.get(5).doubleValue(),
                numbers.get(3).doubleValue());
        return JsonPath.of("rotation").replace(result, turn.quaternion().toJson());
    }

    String display() {
        List<String> texts = texts();
        return "at " + String.join(", ", texts.subList(0, 3))
                + IntStream.range(3, 6)
                        .filter(i -> !texts.get(i).equals("0"))
                        .mapToObj(i -> "  " + NAMES.get(i).toLowerCase(Locale.ROOT) + " " + texts.get(i) + "°")
                        .collect(Collectors.joining())
                + (transform.scale().equals(new Vector(1, 1, 1))
                        ? ""
                        : "  scale " + String.join(", ", texts.subList(6, 9)));
    }
}

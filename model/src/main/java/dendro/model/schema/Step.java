package dendro.model.schema;

import dendro.model.Internal;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A step of a field's migration.
 *
 * @param index its place in the field's {@code migrations}, from 0
 * @param to it runs on a field below this version
 */
@Internal
public record Step(int index, int to, Action action) {

    /** As in "step 2 (script, to 2)". */
    public String label() {
        return "step " + index + " (" + action.kind() + ", to " + to + ")";
    }

    /** What a step does. {@code toString} says it in a few words, in the past tense. */
    public sealed interface Action {
        /** Its name in the project file. */
        default String kind() {
            return getClass().getSimpleName().toLowerCase(Locale.ROOT);
        }
    }

    public record Rename(JsonPath path, String newName) implements Action {
        @Override
        public String toString() {
            return path + " renamed to " + newName;
        }
    }

    public record Move(JsonPath path, JsonPath newPath) implements Action {
        /** How many leading segments both paths have in common. Wildcards stand only there. */
        public int shared() {
            int count = 0;
            while (count < Math.min(path.size(), newPath.size()) - 1
                    && path.segments().get(count).equals(newPath.segments().get(count))) {
                count++;
            }
            return count;
        }

        @Override
        public String toString() {
            return path + " moved to " + newPath;
        }
    }

    public record Remove(JsonPath path) implements Action {
        @Override
        public String toString() {
            return path + " removed";
        }
    }

    public record Set(JsonPath path, Json value, boolean ifMissing) implements Action {
        @Override
        public String toString() {
            return (ifMissing ? "missing " : "") + path + " set to " + value.brief();
        }
    }

    public record Replace(JsonPath path, JsonObject values) implements Action {
        @Override
        public String toString() {
            return path + " replaced by " + values.brief();
        }
    }

    /** @param round null if a fraction must not be lost */
    public record Convert(
            JsonPath path, Scalar type, @Nullable Rounding round) implements Action {
        @Override
        public String toString() {
            return path + " converted to " + type;
        }
    }

    /** @param file as the project file names it */
    public record Script(String file, String source) implements Action {
        @Override
        public String toString() {
            return "changed by " + file;
        }
    }

    /** How {@code convert} makes an integer of a fraction. */
    public enum Rounding {
        /** A half goes up, as in Unreal's {@code RoundToInt} and JavaScript's {@code Math.round}. */
        NEAREST,
        FLOOR,
        CEIL,
        TRUNC;

        public BigDecimal apply(BigDecimal value) {
            return switch (this) {
                case NEAREST -> value.add(new BigDecimal("0.5")).setScale(0, RoundingMode.FLOOR);
                case FLOOR -> value.setScale(0, RoundingMode.FLOOR);
                case CEIL -> value.setScale(0, RoundingMode.CEILING);
                case TRUNC -> value.setScale(0, RoundingMode.DOWN);
            };
        }
    }
}

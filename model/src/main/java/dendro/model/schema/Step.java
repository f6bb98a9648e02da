package dendro.model.schema;

import dendro.model.Internal;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * A step of a field's migration.
 *
 * @param index its place in the field's {@code migrations}, from 0
 * @param to it runs on a field below this version
 * @param struct the struct that it belongs to, in whose list {@code index} then counts; null for a step of the field
 */
@Internal
public record Step(
        int index, int to, Action action, @Nullable String struct) {
    public Step(int index, int to, Action action) {
        this(index, to, action, null);
    }

    /** As in "step 2 (script, to v2)". */
    public String label() {
        return (struct == null ? "" : struct + " ") + "step " + index + " (" + action.kind() + ", to v" + to + ")";
    }

    /** Whether it is another field's step that moves a value into a field. */
    public boolean isArrivalIn(String field) {
        return action instanceof MoveToField move && move.field().equals(field);
    }

    /** What a step does. {@code toString} says it in a few words, in the past tense. */
    public sealed interface Action {
        /** Its name in the project file. */
        default String kind() {
            String name = getClass().getSimpleName();
            return Character.toLowerCase(name.charAt(0)) + name.substring(1);
        }

        /** The values that it works on, inside the field. */
        JsonPath path();

        /** The same action on a struct that lies at a place in the field. */
        Action inside(JsonPath place);
    }

    public record Rename(JsonPath path, String newName) implements Action {
        public JsonPath newPath() {
            return path.parent().key(newName);
        }

        @Override
        public Action inside(JsonPath place) {
            return new Rename(place.resolve(path), newName);
        }

        @Override
        public String toString() {
            return path + " renamed to " + newName;
        }
    }

    public record Move(JsonPath path, JsonPath newPath) implements Action {
        @Override
        public Action inside(JsonPath place) {
            return new Move(place.resolve(path), place.resolve(newPath));
        }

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

    /**
     * @param newPath where the value goes in the other field, as that is at {@code toVersion}
     * @param toVersion the other field's version when the value arrives, so that its later steps run on the value too; null for its latest
     */
    public record MoveToField(
            JsonPath path,
            String field,
            JsonPath newPath,
            @Nullable Integer toVersion) implements Action {
        /** Whether a step of the other field runs after the value has arrived. */
        public boolean arrivesBefore(Step step) {
            return toVersion != null && step.to() > toVersion;
        }

        /** Whether the other field has a step that may change the value after it has arrived. */
        public boolean meetsLaterStep(FieldSpec target) {
            return target.stepsFrom(0).stream()
                    .anyMatch(step -> arrivesBefore(step) && StepPaths.mayChange(step.action(), newPath));
        }

        @Override
        public String kind() {
            return "move";
        }

        @Override
        public Action inside(JsonPath place) {
            return new MoveToField(place.resolve(path), field, newPath, toVersion);
        }

        @Override
        public String toString() {
            return path + " moved to " + JsonPath.of(field).resolve(newPath);
        }
    }

    public record Remove(JsonPath path) implements Action {
        @Override
        public Action inside(JsonPath place) {
            return new Remove(place.resolve(path));
        }

        @Override
        public String toString() {
            return path + " removed";
        }
    }

    public record Set(JsonPath path, Json value, boolean ifMissing) implements Action {
        @Override
        public Action inside(JsonPath place) {
            return new Set(place.resolve(path), value, ifMissing);
        }

        @Override
        public String toString() {
            return (ifMissing ? "missing " : "") + path + " set to " + value.brief();
        }
    }

    /** @param onRollback null if the step doesn't say */
    public record Replace(
            JsonPath path, JsonObject values, @Nullable OnRollback onRollback) implements Action {
        @Override
        public Action inside(JsonPath place) {
            return new Replace(place.resolve(path), values, onRollback);
        }

        @Override
        public String toString() {
            return path + " replaced by " + values.brief();
        }
    }

    /**
     * @param round null if a fraction must not be lost
     * @param from the old type, if the step gives it
     */
    public record Convert(
            JsonPath path,
            Scalar type,
            @Nullable Rounding round,
            @Nullable Scalar from) implements Action {
        @Override
        public Action inside(JsonPath place) {
            return new Convert(place.resolve(path), type, round, from);
        }

        @Override
        public String toString() {
            return path + " converted to " + type;
        }
    }

    /**
     * How the elements of an array and the entries of a map stand for each other.
     *
     * @param key the element's member that is the entry's key
     * @param value the element's member that is the entry's value; null if the rest of the element is
     * @param keyInValue whether the entry's value has the key member too
     * @param keyType the key member's type, if that isn't a string
     */
    public record Keying(
            String key,
            @Nullable String value,
            boolean keyInValue,
            @Nullable Scalar keyType) {}

    public record ToMap(JsonPath path, Keying keying) implements Action {
        @Override
        public Action inside(JsonPath place) {
            return new ToMap(place.resolve(path), keying);
        }

        @Override
        public String toString() {
            return path + " turned into a map by " + keying.key;
        }
    }

    public record ToArray(JsonPath path, Keying keying) implements Action {
        @Override
        public Action inside(JsonPath place) {
            return new ToArray(place.resolve(path), keying);
        }

        @Override
        public String toString() {
            return path + " turned into an array, with each key as " + keying.key;
        }
    }

    /**
     * @param file as the project file names it
     * @param path the objects that it gets as {@code data}; the root for the whole field
     */
    public record Script(String file, String source, JsonPath path) implements Action {
        public Script(String file, String source) {
            this(file, source, JsonPath.ROOT);
        }

        @Override
        public Action inside(JsonPath place) {
            return new Script(file, source, place.resolve(path));
        }

        @Override
        public String toString() {
            return (path.isRoot() ? "" : path + " ") + "changed by " + file;
        }
    }

    /** What a rollback does with a value that a step leads to, and that the player has got since. */
    public enum OnRollback {
        /** The older build has the value too. */
        KEEP,
        /** The value is a new name for the old one. */
        MAP_BACK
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

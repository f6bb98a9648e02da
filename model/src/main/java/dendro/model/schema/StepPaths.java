package dendro.model.schema;

import dendro.model.Internal;
import dendro.model.json.JsonPath;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Follows a path through the steps that rename and move things. */
@Internal
public final class StepPaths {
    private static final JsonPath.Segment ELEMENTS = new JsonPath.Wildcard(true);
    private static final JsonPath.Segment ENTRIES = new JsonPath.Wildcard(false);

    private StepPaths() {}

    /** Where a value lay before a step. */
    public static JsonPath before(Step.Action action, JsonPath path) {
        return rebased(path, target(action), source(action));
    }

    /** Where a value lies after a step. */
    public static JsonPath after(Step.Action action, JsonPath path) {
        return rebased(path, source(action), target(action));
    }

    /** Whether a step works on a value, inside it or around it. */
    public static boolean mayChange(Step.Action action, JsonPath path) {
        return Stream.of(action.path(), target(action))
                .anyMatch(other -> startsWith(path, other) || startsWith(other, path));
    }

    /** As {@link JsonPath#startsWith}, but in any letter case, and with one wildcard as good as the other. */
    public static boolean startsWith(JsonPath path, JsonPath start) {
        return path.size() >= start.size()
                && IntStream.range(0, start.size())
                        .allMatch(i ->
                                isSame(path.segments().get(i), start.segments().get(i)));
    }

    /** The values that a step leaves; for a step that moves nothing, those that it works on. */
    public static JsonPath target(Step.Action action) {
        if (action instanceof Step.Rename rename) {
            return rename.newPath();
        }
        if (action instanceof Step.Move move) {
            return move.newPath();
        }
        if (action instanceof Step.ToMap toMap) {
            return toMap.path().then(ENTRIES);
        }
        return action instanceof Step.ToArray toArray ? elementValues(toArray.path(), toArray.keying()) : action.path();
    }

    private static JsonPath source(Step.Action action) {
        if (action instanceof Step.ToMap toMap) {
            return elementValues(toMap.path(), toMap.keying());
        }
        return action instanceof Step.ToArray ? action.path().then(ENTRIES) : action.path();
    }

    private static JsonPath elementValues(JsonPath array, Step.Keying keying) {
        String value = keying.value();
        return value == null ? array.then(ELEMENTS) : array.then(ELEMENTS).key(value);
    }

    private static JsonPath rebased(JsonPath path, JsonPath from, JsonPath to) {
        return startsWith(path, from) ? to.resolve(path.from(from.size())) : path;
    }

    private static boolean isSame(JsonPath.Segment a, JsonPath.Segment b) {
        if (a instanceof JsonPath.Name x && b instanceof JsonPath.Name y) {
            return x.name().equalsIgnoreCase(y.name());
        }
        return a.equals(b) || (a instanceof JsonPath.Wildcard && b instanceof JsonPath.Wildcard);
    }
}

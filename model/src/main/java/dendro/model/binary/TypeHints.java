package dendro.model.binary;

import dendro.model.json.JsonPath;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a file can't tell a writer: the types of new properties, and the properties that get another type. Paths start
 * inside {@code data}.
 *
 * @param sources each gives the layout at a path, or null. The first whose type can hold a value is used.
 * @param retyped by paths that may have wildcards
 */
public record TypeHints(
        List<Function<JsonPath, @Nullable PropertyLayout>> sources, Map<JsonPath, PropertyType> retyped) {
    public static final TypeHints NONE = new TypeHints(List.of(), Map.of());

    /** With one more source, after the others. */
    public TypeHints or(Function<JsonPath, @Nullable PropertyLayout> source) {
        return new TypeHints(Stream.concat(sources.stream(), Stream.of(source)).toList(), retyped);
    }

    public TypeHints or(@Nullable PropertyLayout layout) {
        return layout == null ? this : or(layout::at);
    }

    public TypeHints retyping(JsonPath path, PropertyType type) {
        Map<JsonPath, PropertyType> all = new HashMap<>(retyped);
        all.put(path, type);
        return new TypeHints(sources, all);
    }

    List<PropertyLayout> at(JsonPath path) {
        return sources.stream()
                .flatMap(source -> Stream.ofNullable(source.apply(path)))
                .filter(layout -> !layout.isMixed() && !layout.type().equals(PropertyType.UNKNOWN))
                .toList();
    }

    @Nullable
    PropertyType retypedAt(JsonPath path) {
        for (Map.Entry<JsonPath, PropertyType> each : retyped.entrySet()) {
            if (each.getKey().size() == path.size() && leadsTo(path, each.getKey())) {
                return each.getValue();
            }
        }
        return null;
    }

    /** Whether something at a path, or inside it, may get another type. */
    boolean retypesWithin(JsonPath path) {
        return !retyped.isEmpty() && retyped.keySet().stream().anyMatch(pattern -> leadsTo(path, pattern));
    }

    /** Whether a path is a start of one of the paths that a pattern matches. */
    public static boolean leadsTo(JsonPath path, JsonPath pattern) {
        return path.size() <= pattern.size()
                && IntStream.range(0, path.size())
                        .allMatch(i -> matches(
                                path.segments().get(i), pattern.segments().get(i)));
    }

    private static boolean matches(JsonPath.Segment segment, JsonPath.Segment pattern) {
        return pattern instanceof JsonPath.Wildcard
                || pattern.equals(segment)
                || (segment instanceof JsonPath.Name own
                        && pattern instanceof JsonPath.Name wanted
                        && own.name().equalsIgnoreCase(wanted.name()));
    }
}

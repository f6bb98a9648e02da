package dendro.model.json;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A place in a tree: {@code metadata.gold}, {@code containers[0].entryArray[*].count}, {@code quests.*.stage}, {@code
 * scores["odd.key"]}. Keys match in any letter case, and an exact match wins.
 */
public record JsonPath(List<Segment> segments) {
    public static final JsonPath ROOT = new JsonPath(List.of());

    public JsonPath {
        segments = List.copyOf(segments);
    }

    /** One step down. */
    public sealed interface Segment permits Name, Index, Wildcard {
        /** The position of the one child that this names, or -1. */
        int indexIn(Json container);
    }

    /** @param earlier 0 for the member that counts; 1 for the duplicate before it, and so on */
    public record Name(String name, int earlier) implements Segment {
        @Override
        public int indexIn(Json container) {
            if (!(container instanceof JsonObject object)) {
                return -1;
            }
            int index = object.indexOf(name);
            for (int left = earlier; left > 0 && index >= 0; left--) {
                do {
                    index--;
                } while (index >= 0 && !object.key(index).equals(name));
            }
            return index;
        }
    }

    public record Index(int index) implements Segment {
        @Override
        public int indexIn(Json container) {
            return container instanceof JsonArray array && index < array.size() ? index : -1;
        }
    }

    /** {@code *} or {@code [*]}. Either matches every child of an object or an array. */
    public record Wildcard(boolean bracketed) implements Segment {
        @Override
        public int indexIn(Json container) {
            return -1;
        }
    }

    /** @throws DendroException naming the column of the error */
    public static JsonPath parse(String text) {
        return PathSyntax.parse(text);
    }

    public static JsonPath of(String key) {
        return ROOT.key(key);
    }

    public JsonPath key(String name) {
        return then(new Name(name, 0));
    }

    public JsonPath index(int index) {
        return then(new Index(index));
    }

    /** The path of a container's child at a position, telling duplicate keys apart. */
    public JsonPath childOf(Json container, int position) {
        if (!(container instanceof JsonObject object)) {
            return index(position);
        }
        int earlier = 0;
        for (int i = position + 1; !object.isDistinct() && i < object.size(); i++) {
            earlier += object.key(i).equals(object.key(position)) ? 1 : 0;
        }
        return then(new Name(object.key(position), earlier));
    }

    public JsonPath then(Segment segment) {
        Segment[] longer = new Segment[size() + 1];
        for (int i = 0; i < longer.length - 1; i++) {
            longer[i] = segments.get(i);
        }
        longer[longer.length - 1] = segment;
        return new JsonPath(List.of(longer));
    }

    public JsonPath resolve(JsonPath rest) {
        List<Segment> joined = new ArrayList<>(segments);
        joined.addAll(rest.segments);
        return new JsonPath(joined);
    }

    public int size() {
        return segments.size();
    }

    public boolean isRoot() {
        return segments.isEmpty();
    }

    public Segment last() {
        return segments.get(size() - 1);
    }

    /** The last segment's key, if it is one. */
    public @Nullable String lastName() {
        return !isRoot() && last() instanceof Name name ? name.name() : null;
    }

    public JsonPath parent() {
        return head(size() - 1);
    }

    public JsonPath head(int count) {
        return new JsonPath(segments.subList(0, count));
    }

    public JsonPath from(int start) {
        return new JsonPath(segments.subList(start, size()));
    }

    public boolean startsWith(JsonPath prefix) {
        return size() >= prefix.size() && segments.subList(0, prefix.size()).equals(prefix.segments);
    }

    public boolean hasWildcard() {
        return segments.stream().anyMatch(Wildcard.class::isInstance);
    }

    /** This path with every index turned into {@code [*]}. */
    public JsonPath generalised() {
        return new JsonPath(segments.stream()
                .map(step -> step instanceof Index ? new Wildcard(true) : step)
                .toList());
    }

    /** The value here, or null. A wildcard matches nothing: see {@link #matches}. */
    public @Nullable Json get(@Nullable Json root) {
        Json value = root;
        for (int i = 0; i < size() && value != null; i++) {
            int index = segments.get(i).indexIn(value);
            value = index < 0 ? null : child(value, index);
        }
        return value;
    }

    /** Every value that this matches, by its own path with keys as they are stored. */
    public Map<JsonPath, Json> matches(Json root) {
        Map<JsonPath, Json> found = new LinkedHashMap<>();
        transform(root, (path, value) -> {
            found.put(path, value);
            return value;
        });
        return found;
    }

    /** Replaces every match in one pass. The function gets each match's own path. */
    public Json transform(Json root, BiFunction<JsonPath, Json, Json> change) {
        return transform(root, ROOT, change);
    }

    /** Replaces the value here, if there is one. */
    public Json replace(Json root, Json value) {
        return transform(root, (path, old) -> value);
    }

    private Json transform(Json value, JsonPath here, BiFunction<JsonPath, Json, Json> change) {
        if (here.size() == size()) {
            return change.apply(here, value);
        }
        Segment segment = segments.get(here.size());
        boolean all = segment instanceof Wildcard;
        int first = all ? 0 : segment.indexIn(value);
        if (first < 0 || first >= childCount(value)) {
            return value;
        }
        Json[] children = new Json[childCount(value)];
        boolean changed = false;
        for (int i = 0; i < children.length; i++) {
            Json child = child(value, i);
            children[i] = all || i == first ? transform(child, here.childOf(value, i), change) : child;
            changed |= children[i] != child;
        }
        if (!changed) {
            return value;
        }
        return value instanceof JsonObject object ? object.withValues(children) : new JsonArray(children);
    }

    /** The number of members or elements; 0 for a scalar. */
    public static int childCount(Json value) {
        return value instanceof JsonObject object ? object.size() : value instanceof JsonArray array ? array.size() : 0;
    }

    /** A container's member or element by position. */
    public static Json child(Json container, int position) {
        return container instanceof JsonObject object ? object.value(position) : ((JsonArray) container).get(position);
    }

    @Override
    public String toString() {
        return PathSyntax.print(this);
    }
}

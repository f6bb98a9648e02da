package dendro.model.json;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

public final class JsonArray implements Json, Iterable<Json> {
    public static final JsonArray EMPTY = new JsonArray(new Json[0]);

    private final Json[] elements;

    JsonArray(Json[] elements) {
        this.elements = elements;
    }

    public static JsonArray of(List<? extends Json> elements) {
        return new JsonArray(elements.toArray(new Json[0]));
    }

    public int size() {
        return elements.length;
    }

    public Json get(int index) {
        return elements[index];
    }

    public List<Json> elements() {
        return Collections.unmodifiableList(Arrays.asList(elements));
    }

    public JsonArray with(int index, Json value) {
        Json[] copy = elements.clone();
        copy[index] = value;
        return new JsonArray(copy);
    }

    public JsonArray inserting(int index, Json value) {
        List<Json> copy = new ArrayList<>(elements());
        copy.add(index, value);
        return of(copy);
    }

    public JsonArray without(int index) {
        List<Json> copy = new ArrayList<>(elements());
        copy.remove(index);
        return of(copy);
    }

    @Override
    public Iterator<Json> iterator() {
        return elements().iterator();
    }

    @Override
    public String kind() {
        return "array";
    }

    @Override
    public boolean sameValue(@Nullable Json other) {
        return other instanceof JsonArray array
                && array.size() == size()
                && IntStream.range(0, size()).allMatch(i -> get(i).sameValue(array.get(i)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof JsonArray array && Arrays.equals(elements, array.elements);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(elements);
    }

    @Override
    public String toString() {
        return CompactWriter.write(this);
    }
}

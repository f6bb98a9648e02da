package dendro.model.schema;

import dendro.model.DendroException;
import dendro.model.Spelling;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An object of the project file. A wrong member is noted and reading goes on, so that all errors show at once. */
final class Section {
    private final JsonObject object;
    private final JsonPath path;
    private final List<Note> notes;

    /** An error whose line isn't known yet. */
    record Note(JsonPath path, String message, boolean blocking) {}

    Section(@Nullable Json value, JsonPath path, List<Note> notes) {
        this.object = value instanceof JsonObject given ? given : JsonObject.EMPTY;
        this.path = path;
        this.notes = notes;
        if (value != null && !(value instanceof JsonObject)) {
            error("write an object here, not " + value.brief());
        }
        for (int i = 0; i < object.size(); i++) {
            if (object.exactIndexOf(object.key(i)) != i) {
                error(object.key(i), "this key is given twice; remove one");
            }
        }
    }

    Set<String> keys() {
        return object.toMap().keySet();
    }

    @Nullable
    Json get(String key) {
        int index = object.exactIndexOf(key);
        return index < 0 ? null : object.value(index);
    }

    Section section(String key) {
        return new Section(get(key), path.key(key), notes);
    }

    Section only(List<String> known) {
        for (String key : keys()) {
            if (!known.contains(key)) {
                error(key, "unknown key; " + Spelling.hint(key, known));
            }
        }
        return this;
    }

    /** The objects in an array. */
    List<Section> sections(String key) {
        List<Json> elements = array(key);
        return IntStream.range(0, elements.size())
                .mapToObj(i -> new Section(elements.get(i), path.key(key).index(i), notes))
                .toList();
    }

    Section element(String key, int index) {
        return new Section(array(key).get(index), path.key(key).index(index), notes);
    }

    List<String> strings(String key) {
        List<String> strings = new ArrayList<>();
        List<Json> elements = array(key);
        for (int i = 0; i < elements.size(); i++) {
            if (elements.get(i) instanceof JsonString string) {
                strings.add(string.value());
            } else {
                notes.add(new Note(
                        path.key(key).index(i),
                        "write a string here, not " + elements.get(i).brief(),
                        true));
            }
        }
        return strings;
    }

    @Nullable
    String string(String key) {
        JsonString value = typed(key, JsonString.class, "a string");
        return value == null ? null : value.value();
    }

    /** A string that must be there and not be empty; null after noting that it isn't. */
    @Nullable
    String required(String key, String meaning) {
        String value = string(key);
        if (get(key) == null || (value != null && value.isBlank())) {
            error(key, "give \"" + key + "\": " + meaning);
            return null;
        }
        return value;
    }

    @Nullable
    JsonPath path(String key, @Nullable String text) {
        try {
            return text == null ? null : JsonPath.parse(text);
        } catch (DendroException e) {
            error(key, String.valueOf(e.getMessage()));
            return null;
        }
    }

    boolean flag(String key, boolean otherwise) {
        JsonBool value = typed(key, JsonBool.class, "true or false");
        return value == null ? otherwise : value.value();
    }

    @Nullable
    BigDecimal number(String key) {
        JsonNumber value = typed(key, JsonNumber.class, "a number");
        return value == null ? null : value.decimal();
    }

    /** A whole number of at least {@code least}, which is also what a missing one counts as. */
    int version(String key, int least) {
        Json value = get(key);
        if (value instanceof JsonNumber number
                && number.isWhole()
                && Scalar.INT32.holds(number.decimal())
                && number.decimal().intValue() >= least) {
            return number.decimal().intValue();
        }
        if (value != null) {
            error(key, "write a whole number of at least " + least + ", not " + value.brief());
        }
        return least;
    }

    void error(String message) {
        notes.add(new Note(path, message, true));
    }

    void error(String key, String message) {
        notes.add(new Note(path.key(key), message, true));
    }

    void warning(String key, String message) {
        notes.add(new Note(path.key(key), message, false));
    }

    private List<Json> array(String key) {
        JsonArray array = typed(key, JsonArray.class, "an array");
        return array == null ? List.of() : array.elements();
    }

    private <T extends Json> @Nullable T typed(String key, Class<T> kind, String expected) {
        Json value = get(key);
        if (value != null && !kind.isInstance(value)) {
            error(key, "write " + expected + " here, not " + value.brief());
            return null;
        }
        return kind.cast(value);
    }
}

package dendro.model.infer;

import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.save.Key;
import dendro.model.schema.Scalar;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A summary of all the values that saves hold at one path. Its size doesn't grow with their number. */
final class ValueSummary {
    /** More keys than this are a map's, and are no longer told apart. */
    private static final int MOST_KEYS = 400;

    private static final int MOST_STRINGS = 64;
    private static final int LONGEST_STRING = 200;
    private static final Pattern GUID = Pattern.compile("\\p{XDigit}{32}");

    private final Map<ValueTrait, SaveCount> traits = new EnumMap<>(ValueTrait.class);
    private final Map<String, ValueSummary> members = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final List<String> keys = new ArrayList<>();
    private final Set<String> strings = new LinkedHashSet<>();
    private @Nullable ValueSummary elements;
    private @Nullable ValueSummary pooled;
    private long times;
    private long objects;

    static ValueSummary sum(Collection<ValueSummary> shapes) {
        ValueSummary sum = new ValueSummary();
        shapes.forEach(sum::add);
        return sum;
    }

    void add(Json value, Key save) {
        times++;
        mark(ValueTrait.PRESENT, true, save);
        mark(ValueTrait.VALUE, value != JsonNull.NULL, save);
        mark(ValueTrait.BOOL, value instanceof JsonBool, save);
        if (value instanceof JsonNumber number) {
            addNumber(number, save);
        } else if (value instanceof JsonString string) {
            addString(string.value(), save);
        } else if (value instanceof JsonArray array) {
            mark(ValueTrait.ARRAY, true, save);
            array.forEach(element -> elements().add(element, save));
        } else if (value instanceof JsonObject object) {
            mark(ValueTrait.OBJECT, true, save);
            objects++;
            BitSet shadowed = object.shadowed();
            for (int i = shadowed.nextClearBit(0); i < object.size(); i = shadowed.nextClearBit(i + 1)) {
                slot(object.key(i)).add(object.value(i), save);
            }
        }
    }

    SaveCount with(ValueTrait trait) {
        SaveCount saves = traits.get(trait);
        return saves != null ? saves : new SaveCount();
    }

    /** The saves with a value of any kind but these. */
    SaveCount besides(ValueTrait... kinds) {
        SaveCount others = new SaveCount();
        ValueTrait.KINDS.stream()
                .filter(kind -> !List.of(kinds).contains(kind))
                .forEach(kind -> others.add(with(kind)));
        return others;
    }

    /** How many saves have a value here. */
    int count() {
        return with(ValueTrait.VALUE).count();
    }

    ValueTrait commonestKind() {
        return Collections.max(
                ValueTrait.KINDS, Comparator.comparingInt(kind -> with(kind).count()));
    }

    /** In the order and spelling that they were first seen in. Empty if there were too many. */
    List<String> keys() {
        return Collections.unmodifiableList(keys);
    }

    /** Whether nearly every object here has this key, as with a struct's member. */
    boolean usuallyHas(String key) {
        return member(key).times * 8 >= objects * 7;
    }

    ValueSummary member(String key) {
        ValueSummary member = pooled != null ? pooled : members.get(key);
        return member != null ? member : new ValueSummary();
    }

    /** The values under all keys together. */
    ValueSummary values() {
        return pooled != null ? pooled : sum(keys.stream().map(this::member).toList());
    }

    ValueSummary elements() {
        if (elements == null) {
            elements = new ValueSummary();
        }
        return elements;
    }

    /** The first few distinct strings that aren't empty. */
    Set<String> strings() {
        return Collections.unmodifiableSet(strings);
    }

    /** Whether there is a key here, at any depth, that the other shape doesn't have. */
    boolean hasKeysBeyond(ValueSummary other) {
        return (elements != null && elements.hasKeysBeyond(other.elements()))
                || keys.stream()
                        .anyMatch(key ->
                                other.member(key).times == 0 || member(key).hasKeysBeyond(other.member(key)));
    }

    private void add(ValueSummary other) {
        times += other.times;
        objects += other.objects;
        other.traits.forEach((trait, saves) ->
                traits.computeIfAbsent(trait, absent -> new SaveCount()).add(saves));
        other.strings.forEach(this::sample);
        other.keys.forEach(key -> slot(key).add(other.member(key)));
        if (other.pooled != null) {
            pool().add(other.pooled);
        }
        if (other.elements != null) {
            elements().add(other.elements);
        }
    }

    private void addNumber(JsonNumber number, Key save) {
        mark(ValueTrait.NUMBER, true, save);
        if (number.isPlainInteger() && number.text().length() < 8) {
            return;
        }
        double value = number.doubleValue();
        mark(ValueTrait.FRACTION, value != Math.rint(value), save);
        mark(ValueTrait.BEYOND_INT32, value > Integer.MAX_VALUE || value < Integer.MIN_VALUE, save);
        mark(ValueTrait.BEYOND_INT64, Math.abs(value) > 0x1p63, save);
        // Unreal writes a float widened, and a person writes it short.
        float narrow = (float) value;
        boolean fits = Float.isFinite(narrow)
                && (narrow == value
                        || (number.text().length() < 12
                                && JsonNumber.shortestFloat(narrow).sameValue(number)));
        mark(ValueTrait.BEYOND_FLOAT, !fits, save);
    }

    private void addString(String text, Key save) {
        mark(ValueTrait.STRING, true, save);
        mark(ValueTrait.NOT_GUID, text.length() != 32 || !GUID.matcher(text).matches(), save);
        // A bare day could as well be a version number, and Unreal always writes the time.
        mark(ValueTrait.NOT_DATE, text.length() < 19 || !Scalar.DATETIME.accepts(text), save);
        if (!text.isEmpty()) {
            sample(text.length() > LONGEST_STRING ? text.substring(0, LONGEST_STRING) : text);
        }
    }

    private void sample(String text) {
        if (strings.size() < MOST_STRINGS) {
            strings.add(text);
        }
    }

    private void mark(ValueTrait trait, boolean holds, Key save) {
        if (holds) {
            traits.computeIfAbsent(trait, absent -> new SaveCount()).add(save);
        }
    }

    private ValueSummary slot(String key) {
        ValueSummary slot = pooled != null ? pooled : members.get(key);
        if (slot != null) {
            return slot;
        }
        if (keys.size() == MOST_KEYS) {
            return pool();
        }
        keys.add(key);
        return members.computeIfAbsent(key, absent -> new ValueSummary());
    }

    private ValueSummary pool() {
        ValueSummary all = values();
        pooled = all;
        keys.clear();
        members.clear();
        return all;
    }
}

package dendro.model.json;

import dendro.model.Internal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Members in their stored order, duplicates included. */
public final class JsonObject implements Json {
    public static final JsonObject EMPTY = new JsonObject(new String[0], new Json[0]);
    private static final int SCAN_LIMIT = 24;

    private static final int CASE_BIT = 'a' - 'A';

    private final String[] keys;
    private final Json[] values;

    /** True if it is known that no member is {@link #shadowed}. */
    private final boolean distinct;

    JsonObject(String[] keys, Json[] values) {
        this(keys, values, false);
    }

    private JsonObject(String[] keys, Json[] values, boolean distinct) {
        this.keys = keys;
        this.values = values;
        this.distinct = distinct;
    }

    /**
     * Keys that are still to get their values, by {@link #withValues}.
     *
     * @param shared whether many objects will have them, so that it pays to look for duplicates now
     */
    static JsonObject template(String[] keys, boolean shared) {
        JsonObject unchecked = new JsonObject(keys, EMPTY.values);
        return shared && !unchecked.hasShadowed() ? new JsonObject(keys, EMPTY.values, true) : unchecked;
    }

    /** The same keys with a value for each. The object keeps the array. */
    JsonObject withValues(Json[] others) {
        return new JsonObject(keys, others, distinct);
    }

    boolean isDistinct() {
        return distinct;
    }

    boolean hasKeysOf(JsonObject other) {
        return Arrays.equals(keys, other.keys);
    }

    public static Builder builder() {
        return new Builder();
    }

    public int size() {
        return keys.length;
    }

    public String key(int index) {
        return keys[index];
    }

    public Json value(int index) {
        return values[index];
    }

    /** The member that a path names: the last exact match, else the last in any letter case; or -1. */
    public int indexOf(String key) {
        int exact = exactIndexOf(key);
        return exact >= 0 ? exact : loadedIndexOf(key);
    }

    /** The last member spelled exactly so, or -1. */
    public int exactIndexOf(String key) {
        int index = keys.length - 1;
        while (index >= 0 && !keys[index].equals(key)) {
            index--;
        }
        return index;
    }

    /** The member that Unreal loads: the last in any letter case; or -1. */
    public int loadedIndexOf(String key) {
        int index = keys.length - 1;
        while (index >= 0 && !sameInAnyCase(keys[index], key)) {
            index--;
        }
        return index;
    }

    /** Tells most keys apart by their length or first letter, which costs much less than {@code equalsIgnoreCase}. */
    private static boolean sameInAnyCase(String a, String b) {
        if (a.length() != b.length() || a.isEmpty()) {
            return a.length() == b.length();
        }
        boolean ascii = (a.charAt(0) | b.charAt(0)) < 0x80;
        return !(ascii && (a.charAt(0) | CASE_BIT) != (b.charAt(0) | CASE_BIT)) && a.equalsIgnoreCase(b);
    }

    /** Whether any member is {@link #shadowed}. */
    @Internal
    public boolean hasShadowed() {
        return !distinct && !shadowed().isEmpty();
    }

    /** The members that Unreal never sees, because a later one has the same key in some letter case. */
    public BitSet shadowed() {
        BitSet shadowed = new BitSet(0);
        if (distinct) {
            return shadowed;
        }
        Set<String> later = keys.length > SCAN_LIMIT ? new HashSet<>() : null;
        for (int i = keys.length - 1; i >= 0; i--) {
            if (later == null ? loadedIndexOf(keys[i]) != i : !later.add(keys[i].toLowerCase(Locale.ROOT))) {
                shadowed.set(i);
            }
        }
        return shadowed;
    }

    /** The value at {@link #indexOf}. */
    public @Nullable Json get(String key) {
        int index = indexOf(key);
        return index < 0 ? null : values[index];
    }

    /** The value at {@link #loadedIndexOf}. */
    public @Nullable Json loaded(String key) {
        int index = loadedIndexOf(key);
        return index < 0 ? null : values[index];
    }

    /** The loaded member's text, if it is a string. */
    public @Nullable String string(String key) {
        return loaded(key) instanceof JsonString string ? string.value() : null;
    }

    /** Replaces the member at {@link #indexOf}, or appends one. */
    public JsonObject with(String key, Json value) {
        int index = indexOf(key);
        return index < 0 ? inserting(size(), key, value) : with(index, value);
    }

    public JsonObject with(int index, Json value) {
        Json[] copy = values.clone();
        copy[index] = value;
        return withValues(copy);
    }

    public JsonObject renaming(int index, String key) {
        String[] copy = keys.clone();
        copy[index] = key;
        return new JsonObject(copy, values, distinct && size() <= SCAN_LIMIT && loadedIndexOf(key) < 0);
    }

    public JsonObject inserting(int index, String key, Json value) {
        Builder copy = new Builder(this);
        copy.keys.add(index, key);
        copy.values.add(index, value);
        return copy.build();
    }

    public JsonObject without(int index) {
        return new JsonObject(without(keys, index), without(values, index), distinct);
    }

    private static <T> T[] without(T[] all, int index) {
        T[] rest = Arrays.copyOf(all, all.length - 1);
        System.arraycopy(all, index + 1, rest, index, rest.length - index);
        return rest;
    }

    /** Removes the member at {@link #indexOf}, if there is one. */
    public JsonObject without(String key) {
        int index = indexOf(key);
        return index < 0 ? this : without(index);
    }

    /** The members by exact key; of duplicates, the last value. */
    public Map<String, Json> toMap() {
        Map<String, Json> map = new LinkedHashMap<>();
        for (int i = 0; i < keys.length; i++) {
            map.put(keys[i], values[i]);
        }
        return map;
    }

    @Override
    public String kind() {
        return "object";
    }

    @Override
    public boolean sameValue(@Nullable Json other) {
        if (!(other instanceof JsonObject object)) {
            return false;
        }
        Map<String, Json> mine = toMap();
        Map<String, Json> theirs = object.toMap();
        return mine.size() == theirs.size()
                && mine.entrySet().stream()
                        .allMatch(member -> member.getValue().sameValue(theirs.get(member.getKey())));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof JsonObject object && hasKeysOf(object) && Arrays.equals(values, object.values);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(keys) + Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return CompactWriter.write(this);
    }

    /** Collects members in order. */
    public static final class Builder {
        private final List<String> keys = new ArrayList<>();
        private final List<Json> values = new ArrayList<>();

        private Builder() {}

        private Builder(JsonObject start) {
            Collections.addAll(keys, start.keys);
            Collections.addAll(values, start.values);
        }

        public Builder add(String key, Json value) {
            keys.add(key);
            values.add(value);
            return this;
        }

        public Builder add(String key, String value) {
            return add(key, new JsonString(value));
        }

        public Builder add(String key, long value) {
            return add(key, JsonNumber.of(value));
        }

        public Builder add(String key, boolean value) {
            return add(key, JsonBool.of(value));
        }

        public JsonObject build() {
            return new JsonObject(keys.toArray(new String[0]), values.toArray(new Json[0]));
        }
    }
}

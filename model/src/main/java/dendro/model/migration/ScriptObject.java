package dendro.model.migration;

import dendro.model.json.Json;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonObject;
import dendro.model.schema.Member;
import dendro.model.schema.StructType;
import dendro.model.schema.Type;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.NativeObject;
import org.mozilla.javascript.Scriptable;

/**
 * An object of a save, as a script sees it. Keys match in any letter case, and a missing or null member of a struct
 * reads as its default without coming to exist.
 */
@SuppressWarnings("unchecked") // NativeObject implements a raw Map.
final class ScriptObject extends NativeObject {
    static final String READ_ONLY = "raw is read-only; change data, or a copy of raw's value";

    private final ScriptValues values;
    private final JsonObject stored;
    private final Type type;
    private final Map<String, Default> defaults = new LinkedHashMap<>();
    private boolean readOnly;

    /** A default that was read. If it is an object or an array, the script may go on to change it. */
    record Default(Json json, @Nullable Object live) {}

    ScriptObject(ScriptValues values, JsonObject stored, Type type) {
        this.values = values;
        this.stored = stored;
        this.type = type;
    }

    JsonObject stored() {
        return stored;
    }

    Map<String, Default> defaults() {
        return defaults;
    }

    void lock() {
        readOnly = true;
    }

    @Override
    public @Nullable Object get(String name, Scriptable start) {
        String key = key(name);
        Object own = super.get(key, start);
        boolean unset = own == NOT_FOUND || (own == null && stored.loaded(key) == JsonNull.NULL);
        Member member = unset && type instanceof StructType struct ? struct.member(key) : null;
        if (member == null || member.defaultValue() == JsonNull.NULL) {
            return own;
        }
        return defaults.computeIfAbsent(key, unused -> {
                    // A struct starts empty, so that assigning one of its members fills in no others.
                    Json json = member.type() instanceof StructType && member.initial() == null
                            ? JsonObject.EMPTY
                            : member.defaultValue();
                    return new Default(json, values.toScript(json, member.type(), false));
                })
                .live();
    }

    /** The member as the script left it, with no default in its place. */
    @Nullable
    Object own(String key) {
        return super.get(key, this);
    }

    @Override
    public boolean has(String name, Scriptable start) {
        return super.has(key(name), start);
    }

    @Override
    public void put(String name, Scriptable start, @Nullable Object value) {
        super.put(writable(name), start, value);
    }

    @Override
    protected boolean putOwnProperty(String name, Scriptable start, @Nullable Object value, boolean isThrow) {
        return super.putOwnProperty(writable(name), start, value, isThrow);
    }

    @Override
    public void delete(String name) {
        super.delete(writable(name));
    }

    private String writable(String name) {
        if (readOnly) {
            throw Context.reportRuntimeError(READ_ONLY);
        }
        String key = key(name);
        defaults.remove(key);
        return key;
    }

    private String key(String name) {
        if (super.has(name, this)) {
            return name;
        }
        int index = stored.loadedIndexOf(name);
        return index >= 0 && super.has(stored.key(index), this) ? stored.key(index) : name;
    }
}

package dendro.model.edit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.Spelling;
import dendro.model.json.Json;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.save.Save;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Member;
import dendro.model.schema.Project;
import dendro.model.schema.Scalar;
import dendro.model.schema.SchemaVersion;
import dendro.model.schema.Type;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One versioned field, read and written by key and type. It is immutable, and works on the field as it is stored, so
 * check {@link #version} first. A read never converts: a key that is missing or has another type is a miss.
 *
 * <p>A key's type is the one that it was last written with here, or else the one that the project file declares. Where
 * neither says, as in an outdated field, it is any type whose form the stored JSON has.
 */
public final class TypedState {
    private final String field;
    private final JsonObject stored;
    private final Type struct;
    private final Map<String, String> written;

    private TypedState(String field, JsonObject stored, Type struct, Map<String, String> written) {
        this.field = field;
        this.stored = stored;
        this.struct = struct;
        this.written = written;
    }

    /**
     * A field that is absent or {@code {}} starts empty, at the build's version.
     *
     * @throws DendroException if the save is unreadable, or its kind has no such field
     */
    public static TypedState of(Save save, String field, Project project) {
        String name = save.key().kind().field(field);
        if (name == null) {
            throw new DendroException(save.key() + " has no field " + field + "; "
                    + Spelling.hint(field, save.key().kind().fields()));
        }
        FieldSpec spec = project.spec(save, name);
        JsonObject stored =
                JsonPath.of(name).get(save.value(JsonPath.ROOT)) instanceof JsonObject object && object.size() > 0
                        ? object
                        : SchemaVersion.set(JsonObject.EMPTY, spec.latestFor(null));
        Integer version = SchemaVersion.of(stored);
        return new TypedState(
                name,
                stored,
                version != null && version == spec.latestFor(version) ? spec.type() : Scalar.ANY,
                Map.of());
    }

    /** Empty if the field has members but no {@code schemaVersion}. */
    public OptionalInt version() {
        Integer version = SchemaVersion.of(stored);
        return version == null ? OptionalInt.empty() : OptionalInt.of(version);
    }

    /** @throws DendroException if the version is negative, which would make the game discard the field */
    public TypedState withVersion(int version) {
        if (version < 0) {
            throw new DendroException("A version is 0 or more, not " + version);
        }
        return new TypedState(field, SchemaVersion.set(stored, version), struct, written);
    }

    /** Keys match in any letter case. A null member counts as missing, as it does for the game. */
    public boolean has(String key) {
        return !key.equalsIgnoreCase(SchemaVersion.KEY)
                && requireNonNullElse(stored.loaded(key), JsonNull.NULL) != JsonNull.NULL;
    }

    public <T> Optional<T> read(String key, StateType<T> type) {
        Member member = struct.child(new JsonPath.Name(key, 0));
        Type declared = member == null || written.containsKey(folded(key)) ? Scalar.ANY : member.type();
        String known =
                written.getOrDefault(folded(key), declared == Scalar.ANY ? type.toString() : declared.toString());
        if (!has(key) || !known.equals(type.toString())) {
            return Optional.empty();
        }
        Json value = requireNonNull(stored.loaded(key));
        if (value instanceof JsonString text && declared instanceof Type.Choice choice) {
            String name = choice.find(text.value());
            value = name == null ? JsonNull.NULL : new JsonString(name);
        } else if (value instanceof JsonString text && declared == Scalar.INT64) {
            value = requireNonNullElse(JsonNumber.tryParse(text.value()), value);
        }
        return Optional.ofNullable(type.read(value));
    }

    /**
     * Replaces what the key held, whatever its type.
     *
     * @throws DendroException if the key is empty or {@code schemaVersion}, or the value doesn't fit its type
     */
    public <T> TypedState write(String key, StateType<T> type, T value) {
        if (key.isBlank() || key.equalsIgnoreCase(SchemaVersion.KEY)) {
            throw new DendroException(
                    key.isBlank() ? "A key of " + field + " can't be empty" : "Set schemaVersion with withVersion");
        }
        Json json = type.write(value);
        int index = stored.loadedIndexOf(key);
        Map<String, String> types = new HashMap<>(written);
        types.put(folded(key), type.toString());
        return new TypedState(
                field,
                index < 0
                        ? stored.with(key, json)
                        : stored.value(index).sameValue(json) ? stored : stored.with(index, json),
                struct,
                types);
    }

    /** The edit that stores this state as the save's field. */
    public Edit toEdit() {
        return Edit.set(JsonPath.of(field), stored);
    }

    private static String folded(String key) {
        return key.toLowerCase(Locale.ROOT);
    }
}

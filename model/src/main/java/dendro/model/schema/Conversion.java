package dendro.model.schema;

import static java.util.Objects.requireNonNull;

import dendro.model.Internal;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How Unreal loads JSON into a struct: what fails, what is dropped or changed on the way, and what the game holds
 * afterwards. An {@code InvalidValue}'s advice is only the fix, since what follows from it depends on the save.
 */
@Internal
public final class Conversion {
    private final ProblemCollector findings;
    private final ScalarConversion scalars;
    private final boolean field;

    /** False when only the problems are wanted, which spares a scan the copying. */
    private final boolean building;

    private Conversion(JsonPath at, boolean field, boolean building) {
        this(new ProblemCollector(at, true), field, building);
    }

    private Conversion(ProblemCollector findings, boolean field, boolean building) {
        this.findings = findings;
        this.scalars = new ScalarConversion(findings);
        this.field = field;
        this.building = building;
    }

    /** The problems of a versioned field that lies at a path of its save. */
    public static List<Problem> problems(JsonObject field, Type type, JsonPath at) {
        Conversion conversion = new Conversion(at, true, false);
        conversion.convert(field, type, null, null);
        return conversion.findings.problems();
    }

    /** The first of a field's {@link #problems} that stops it loading, or null. */
    public static @Nullable Problem firstError(JsonObject field, Type type, JsonPath at) {
        ProblemCollector errors = new ProblemCollector(at, false);
        new Conversion(errors, true, false).convert(field, type, null, null);
        return errors.problems().isEmpty() ? null : errors.problems().get(0);
    }

    /** The problems of any value. */
    public static List<Problem> problems(Json value, Member member) {
        Conversion conversion = new Conversion(JsonPath.ROOT, false, false);
        conversion.convert(value, member.type(), member, null);
        return conversion.findings.problems();
    }

    /** A field as the game holds it. Values that load as they are keep their order and spelling. */
    public static JsonObject loaded(JsonObject field, Type type) {
        return (JsonObject) new Conversion(JsonPath.ROOT, true, true).convert(field, type, null, null);
    }

    static Json complete(Json value, Type type) {
        return new Conversion(JsonPath.ROOT, false, true).convert(value, type, null, null);
    }

    /** The warning for a member that a later one with the same key hides. */
    public static Problem duplicate(JsonPath path, JsonObject object, int position) {
        String key = object.key(position);
        return new Problem(
                ProblemKind.DUPLICATE_KEY,
                path,
                new JsonString(key) + " appears twice, ignoring letter case",
                "The game uses the last value, "
                        + requireNonNull(object.loaded(key)).brief() + ". Remove one of them.");
    }

    /** {@code fallback} is what an enclosing member's default puts here. */
    private Json convert(Json value, Type type, @Nullable Member member, @Nullable Json fallback) {
        if (value == JsonNull.NULL) {
            return !building ? value : fallback != null ? fallback : type.zero();
        }
        if (type == Scalar.ANY) {
            return untyped(value);
        }
        boolean takesOne =
                type != Scalar.BYTES && !(type instanceof Type.Sequence) && !(type instanceof Type.Dictionary);
        return takesOne && value instanceof JsonArray array
                ? first(array, type, member, fallback)
                : single(value, type, member, fallback);
    }

    /** Unreal takes an array for a member that is a C array, which with one element any member is. */
    private Json first(JsonArray array, Type type, @Nullable Member member, @Nullable Json fallback) {
        if (array.size() == 0) {
            findings.add(
                    ProblemKind.COERCED_VALUE,
                    "[] is an array, not a single " + type,
                    "The game keeps the default. Store the intended value.");
            return fallback != null ? fallback : type.zero();
        }
        findings.add(
                ProblemKind.COERCED_VALUE,
                array.brief() + " is an array, not a single " + type,
                "The game loads only its first element. Store the intended value.");
        findings.enter(array);
        findings.at(0);
        Json loaded = single(array.get(0), type, member, fallback);
        findings.leave();
        return loaded;
    }

    private Json single(Json value, Type type, @Nullable Member member, @Nullable Json fallback) {
        if (type instanceof Scalar scalar) {
            return scalars.convert(value, scalar, member);
        }
        if (type instanceof Type.Choice choice) {
            return scalars.choice(value, choice);
        }
        if (type instanceof Type.Sequence sequence) {
            return value instanceof JsonArray array ? elements(array, sequence) : notAnArray(value, sequence);
        }
        if (value instanceof JsonObject object) {
            return members(object, type, fallback);
        }
        if (type instanceof StructType struct && value instanceof JsonString text) {
            // What can't be parsed keeps its default, and fails nothing.
            Json loaded = new Conversion(JsonPath.ROOT, false, true)
                    .members(StructText.parse(text.value(), struct), struct, fallback);
            findings.coerced(value, "an object, as " + type + " needs", loaded);
            return loaded;
        }
        return mismatch(value, "an object", type);
    }

    private Json untyped(Json value) {
        if (value instanceof JsonObject object) {
            return members(object, Scalar.ANY, null);
        }
        if (value instanceof JsonArray array) {
            return elements(array, new Type.Sequence(Scalar.ANY, false));
        }
        return value instanceof JsonNumber number && number.text().length() > 15 && number.isPlainInteger()
                ? scalars.lossy(number)
                : value;
    }

    private Json notAnArray(Json value, Type.Sequence type) {
        if (type.unique()) {
            findings.invalid(
                    value.brief() + " is not an array, as " + type + " needs, which will probably crash the server",
                    "Store an array, or remove the value to get its default.");
            return value;
        }
        boolean ofBytes =
                type.element() == Scalar.BYTE || (type.element() instanceof Type.Choice choice && choice.asByte());
        return ofBytes && value instanceof JsonString
                ? scalars.convert(value, Scalar.BYTES, null)
                : mismatch(value, "an array", type);
    }

    private void skippedNull(Type type) {
        findings.add(
                ProblemKind.DROPPED_VALUE,
                "null is not a valid entry of " + type,
                "The game skips it. Store a value, or remove the entry.");
    }

    private Json mismatch(Json value, String expected, Type type) {
        findings.invalid(
                value.brief() + " is not " + expected + ", as " + type + " needs",
                "Store " + expected + ", or remove the value to get its default.");
        return value;
    }

    private Json elements(JsonArray array, Type.Sequence type) {
        List<Json> loaded = building ? new ArrayList<>() : null;
        Set<Json> seen = type.unique() ? new HashSet<>() : null;
        findings.enter(array);
        for (int i = 0; i < array.size(); i++) {
            findings.at(i);
            if (type.unique() && array.get(i) == JsonNull.NULL) {
                skippedNull(type);
                continue;
            }
            Json element = convert(array.get(i), type.element(), null, null);
            if (seen != null && !seen.add(element)) {
                findings.add(
                        ProblemKind.DROPPED_VALUE,
                        element.brief() + " is in the set twice",
                        "The game keeps only one copy. Remove the duplicate.");
            } else if (loaded != null) {
                loaded.add(element);
            }
        }
        findings.leave();
        return loaded != null ? JsonArray.of(loaded) : array;
    }

    private Json members(JsonObject object, Type type, @Nullable Json fallback) {
        JsonObject.Builder loaded = building ? JsonObject.builder() : null;
        BitSet shadowed = object.hasShadowed() ? object.shadowed() : null;
        boolean top = field && findings.atTop();
        findings.enter(object);
        for (int i = 0; i < object.size(); i++) {
            findings.at(i);
            Json value = null;
            if (shadowed != null && shadowed.get(i)) {
                Problem duplicate = duplicate(JsonPath.ROOT, object, i);
                findings.add(duplicate.kind(), duplicate.cause(), duplicate.advice());
            } else if (top && object.key(i).equalsIgnoreCase(SchemaVersion.KEY)) {
                value = object.value(i);
            } else {
                value = member(object.key(i), object.value(i), type, fallback);
            }
            if (loaded != null && value != null) {
                loaded.add(object.key(i), value);
            }
        }
        findings.leave();
        if (loaded == null) {
            return object;
        }
        if (type instanceof StructType struct) {
            struct.missingFrom(object).forEach(member -> loaded.add(member.key(), defaultOf(member, fallback)));
        }
        return loaded.build();
    }

    /** Null if the game drops the member. */
    private @Nullable Json member(String key, Json value, Type owner, @Nullable Json fallback) {
        Member member = owner instanceof StructType struct ? struct.member(key) : null;
        if (member == null && owner instanceof StructType) {
            if (findings.wantsWarnings()) {
                findings.add(
                        ProblemKind.DROPPED_VALUE,
                        new JsonString(key) + " is not a member of " + owner,
                        "The game ignores this key, and drops it at the next save. Rename or remove the key. If many saves have it, use a migration step.");
            }
            return null;
        }
        if (owner instanceof Type.Dictionary map) {
            if (value == JsonNull.NULL) {
                skippedNull(map);
                return null;
            }
            if (map.key() != Scalar.STRING) {
                scalars.key(key, map.key());
            }
        }
        String cut = Member.truncated(key);
        if (cut.length() < key.length() && (member == null || !member.key().equalsIgnoreCase(key))) {
            findings.add(
                    ProblemKind.TRUNCATED_KEY,
                    new JsonString(key) + " has two or more underscores",
                    "The game saves it as " + new JsonString(cut)
                            + ", which can collide with another entry. Use a key with at most one underscore.");
        }
        if (member == null) {
            return convert(value, owner instanceof Type.Dictionary map ? map.element() : Scalar.ANY, null, null);
        }
        return convert(value, member.type(), member, building ? defaultOf(member, fallback) : null);
    }

    private static Json defaultOf(Member member, @Nullable Json fallback) {
        Json inherited = fallback instanceof JsonObject object ? object.get(member.key()) : null;
        return inherited != null ? inherited : member.defaultValue();
    }
}

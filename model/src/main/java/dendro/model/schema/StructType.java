package dendro.model.schema;

import dendro.model.Internal;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A struct of the game's, or one of the engine's. Its members are set after it is made, so that it can hold itself. */
@Internal
public final class StructType implements Type {
    public static final StructType VECTOR = numbers("vector", "x", "y", "z");
    public static final StructType ROTATOR = numbers("rotator", "pitch", "yaw", "roll");
    public static final StructType TAG = of("tag", Member.of("tagName", Scalar.NAME));
    public static final StructType TAGS =
            of("tags", Member.of("gameplayTags", new Type.Sequence(TAG, false)), Member.of("parentTags", Scalar.ANY));
    public static final StructType TRANSFORM = of(
            "transform",
            new Member("rotation", numbers("quat", "x", "y", "z", "w"), Json.parse("{\"w\":1}"), null, null, ""),
            Member.of("translation", VECTOR),
            new Member("scale3D", VECTOR, Json.parse("{\"x\":1,\"y\":1,\"z\":1}"), null, null, ""));

    private final String name;
    private final Map<String, Member> bySpelling = new HashMap<>();
    private List<Member> members = List.of();

    StructType(String name) {
        this.name = name;
    }

    private static StructType of(String name, Member... members) {
        StructType struct = new StructType(name);
        struct.define(List.of(members));
        return struct;
    }

    private static StructType numbers(String name, String... axes) {
        return of(
                name,
                Arrays.stream(axes).map(axis -> Member.of(axis, Scalar.DOUBLE)).toArray(Member[]::new));
    }

    void define(List<Member> declared) {
        members = List.copyOf(declared);
        bySpelling.clear();
        for (Member member : members) {
            bySpelling.putIfAbsent(member.key().toLowerCase(Locale.ROOT).intern(), member);
            bySpelling.put(member.name().toLowerCase(Locale.ROOT).intern(), member);
            bySpelling.put(member.name().intern(), member);
        }
    }

    /** Whether every project file has it. */
    public boolean isBuiltIn() {
        return List.of(VECTOR, ROTATOR, TAG, TAGS, TRANSFORM).contains(this);
    }

    public List<Member> members() {
        return members;
    }

    /** The member that loads from a key in any letter case, or null. */
    public @Nullable Member member(String key) {
        Member exact = bySpelling.get(key);
        return exact != null ? exact : bySpelling.get(key.toLowerCase(Locale.ROOT));
    }

    /** The members that an object lacks and that have a default to show. */
    public List<Member> missingFrom(JsonObject object) {
        return members.stream()
                .filter(member -> object.loadedIndexOf(member.name()) < 0 && object.loadedIndexOf(member.key()) < 0)
                .filter(member -> member.initial() != null || (member.type() != Scalar.ANY && member.hasKnownDefault()))
                .toList();
    }

    @Override
    public @Nullable Member child(JsonPath.Segment segment) {
        return segment instanceof JsonPath.Name key ? member(key.name()) : null;
    }

    @Override
    public JsonObject zero() {
        JsonObject.Builder zero = JsonObject.builder();
        members.stream()
                .filter(member -> member.initial() != null || member.type() != Scalar.ANY)
                .forEach(member -> zero.add(member.key(), member.defaultValue()));
        return zero.build();
    }

    @Override
    public String toString() {
        return name;
    }
}

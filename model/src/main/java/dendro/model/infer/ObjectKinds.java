package dendro.model.infer;

import dendro.model.schema.Scalar;
import dendro.model.schema.StructType;
import dendro.model.schema.Type;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells the engine's structs, maps and the game's structs apart, which JSON writes alike. */
final class ObjectKinds {
    private static final Pattern MEMBER_NAME = Pattern.compile("(?!\\p{XDigit}{32})[\\p{L}_][\\p{L}\\p{N}_ ]*");

    /** Plurals that are usually structs. */
    private static final Pattern GROUP =
            Pattern.compile(".*(Stats|Vitals|Attributes|Settings|Options|Rules|Params|Bounds|Details|Colou?rs)");

    /** This many saves with the same keys outweigh a plural name. */
    private static final int CONVINCING = 8;

    private ObjectKinds() {}

    /** The engine's struct that these objects are, or null. */
    static @Nullable StructType engineStruct(ValueSummary shape) {
        return Stream.of(StructType.VECTOR, StructType.ROTATOR, StructType.TRANSFORM, StructType.TAG, StructType.TAGS)
                .filter(type -> fits(shape, type))
                .findFirst()
                .orElse(null);
    }

    /** Whether every value loads as this type, which is one of the engine's. */
    static boolean converts(ValueSummary shape, Type type) {
        if (type instanceof Type.Sequence sequence) {
            return shape.besides(ValueTrait.ARRAY).fewOf(shape.count())
                    && converts(shape.elements(), sequence.element());
        }
        return !(type instanceof StructType struct)
                || (shape.besides(ValueTrait.OBJECT, ValueTrait.STRING).fewOf(shape.count())
                        && struct.members().stream()
                                .allMatch(member -> converts(shape.member(member.key()), member.type())));
    }

    /** In doubt a map, since it drops no key. */
    static boolean isMap(ValueSummary shape, String name) {
        List<String> keys = usualKeys(shape);
        if (shape.keys().isEmpty()
                || keys.stream().anyMatch(key -> !MEMBER_NAME.matcher(key).matches())) {
            return true;
        }
        ValueSummary values = shape.values();
        ValueTrait kind = values.commonestKind();
        boolean alike = values.besides(kind).fewOf(values.count())
                && (kind != ValueTrait.OBJECT || haveLikeMembers(shape, values));
        if (keys.isEmpty() || !alike) {
            return keys.isEmpty();
        }
        // Unreal lowers the first letter of a member, and writes every member every time.
        if (keys.stream().anyMatch(key -> Character.isUpperCase(key.charAt(0)))
                || shape.keys().stream().filter(shape::usuallyHas).count() * 2 < keys.size()) {
            return true;
        }
        boolean plural =
                !Names.singular(name).equals(name) && !GROUP.matcher(name).matches();
        return plural && (kind == ValueTrait.OBJECT ? keys.size() > 1 || shape.count() < CONVINCING : isSparse(shape));
    }

    private static boolean isSparse(ValueSummary shape) {
        return shape.count() < CONVINCING || !usualKeys(shape).stream().allMatch(shape::usuallyHas);
    }

    /** The keys, less those that only a few saves have. */
    static List<String> usualKeys(ValueSummary shape) {
        return shape.keys().stream()
                .filter(key -> !shape.member(key).with(ValueTrait.PRESENT).fewOf(shape.count()))
                .toList();
    }

    private static boolean haveLikeMembers(ValueSummary shape, ValueSummary values) {
        List<String> all = usualKeys(values);
        return all.isEmpty()
                || shape.keys().stream().allMatch(key -> Names.overlap(usualKeys(shape.member(key)), all) > 0.5);
    }

    private static boolean fits(ValueSummary shape, Type type) {
        if (type instanceof StructType struct) {
            return shape.commonestKind() == ValueTrait.OBJECT
                    && usualKeys(shape).stream().allMatch(key -> struct.member(key) != null)
                    && struct.members().stream()
                            .filter(member -> member.type() != Scalar.ANY)
                            .allMatch(member -> fits(shape.member(member.key()), member.type()));
        }
        if (type instanceof Type.Sequence sequence) {
            return shape.commonestKind() == ValueTrait.ARRAY
                    && (shape.elements().count() == 0 || fits(shape.elements(), sequence.element()));
        }
        return shape.commonestKind() == (type == Scalar.NAME ? ValueTrait.STRING : ValueTrait.NUMBER);
    }
}

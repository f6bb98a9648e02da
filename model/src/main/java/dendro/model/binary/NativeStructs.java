package dendro.model.binary;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The engine's types that are written as bare values, with no tags. */
public final class NativeStructs {
    private static final PropertyType BYTE = PropertyType.of("ByteProperty");
    private static final PropertyType INT = PropertyType.of("IntProperty");
    private static final PropertyType FLOAT = PropertyType.of("FloatProperty");
    private static final PropertyType NAME = PropertyType.of("NameProperty");
    private static final PropertyType OBJECT = PropertyType.of("ObjectProperty");
    private static final PropertyType NAMES = PropertyType.holding("ArrayProperty", NAME);
    private static final Map<String, List<Member>> NARROW = table(FLOAT);
    private static final Map<String, List<Member>> WIDE = table(PropertyType.of("DoubleProperty"));

    /** The structs that are one value. */
    private static final Map<String, PropertyType> ALIASES = Map.of(
            "Guid", PropertyType.of("Guid"),
            "DateTime", PropertyType.of("DateTime"),
            "Timespan", PropertyType.of("Int64Property"),
            "SoftObjectPath", PropertyType.of("SoftObjectProperty"),
            "SoftClassPath", PropertyType.of("SoftObjectProperty"),
            "StringAssetReference", PropertyType.of("SoftObjectProperty"),
            "StringClassReference", PropertyType.of("SoftObjectProperty"),
            "GameplayTagContainer", NAMES,
            "EdGraphPinType", PropertyType.of("EdGraphPinType"));

    public record Member(String name, PropertyType type) {}

    private NativeStructs() {}

    /** The type that a value is written as: a {@code Timespan} as an int64, a {@code Guid} as the type of that name. */
    public static PropertyType encoding(PropertyType type) {
        if (type.name().startsWith("Multicast")) {
            return PropertyType.holding("ArrayProperty", PropertyType.of("DelegateProperty"));
        }
        return ALIASES.getOrDefault(key(type), type);
    }

    /**
     * The members of a bare struct, in the order that they are written; empty for any other type.
     *
     * @param wide whether vectors and their kin hold doubles
     */
    public static List<Member> members(PropertyType type, boolean wide) {
        return (wide ? WIDE : NARROW).getOrDefault(key(type), List.of());
    }

    /** Whether a value of this type is a list of tags. */
    public static boolean isTagged(PropertyType type) {
        return type.is("StructProperty") && !isNative(type);
    }

    /** Whether a map with such keys shows as an object, and not as an array of entries. */
    public static boolean isPlainKey(PropertyType type) {
        PropertyType written = encoding(type);
        return !written.is("StructProperty")
                && !written.isContainer()
                && members(written, true).isEmpty();
    }

    /** As the flag of a new tag says it, which a container has for its elements. */
    static boolean isNative(PropertyType type) {
        return type.isContainer()
                ? type.arguments().stream().anyMatch(NativeStructs::isNative)
                : type.is("StructProperty") && (WIDE.containsKey(key(type)) || ALIASES.containsKey(key(type)));
    }

    private static String key(PropertyType type) {
        return type.is("StructProperty") && !type.arguments().isEmpty()
                ? type.argument(0).name()
                : type.name();
    }

    private static Map<String, List<Member>> table(PropertyType real) {
        Map<String, List<Member>> table = new HashMap<>();
        table.put("Vector", same(real, "X Y Z"));
        table.put("Vector2D", same(real, "X Y"));
        Stream.of("Vector4", "Quat", "Plane").forEach(name -> table.put(name, same(real, "X Y Z W")));
        table.put("Rotator", same(real, "Pitch Yaw Roll"));
        Stream.of("Vector2f", "DeprecateSlateVector2D").forEach(name -> table.put(name, same(FLOAT, "X Y")));
        table.put("Vector3f", same(FLOAT, "X Y Z"));
        table.put("LinearColor", same(FLOAT, "R G B A"));
        table.put("Color", same(BYTE, "B G R A"));
        table.put("IntPoint", same(INT, "X Y"));
        table.put("IntVector", same(INT, "X Y Z"));
        table.put("FrameNumber", same(INT, "Value"));
        table.put("Matrix", same(PropertyType.of("StructProperty", "Plane"), "XPlane YPlane ZPlane WPlane"));
        for (String kind : List.of("", "2D", "2f")) {
            PropertyType corner = PropertyType.of("StructProperty", "Vector" + kind);
            table.put(
                    "Box" + kind,
                    List.of(new Member("Min", corner), new Member("Max", corner), new Member("IsValid", BYTE)));
        }
        table.put("DelegateProperty", List.of(new Member("object", OBJECT), new Member("function", NAME)));
        table.put("FieldPathProperty", List.of(new Member("path", NAMES), new Member("owner", OBJECT)));
        return Map.copyOf(table);
    }

    private static List<Member> same(PropertyType type, String names) {
        return Stream.of(names.split(" ")).map(name -> new Member(name, type)).toList();
    }
}

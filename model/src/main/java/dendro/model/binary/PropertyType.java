package dendro.model.binary;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * As in {@code ArrayProperty(StructProperty(Vector(/Script/CoreUObject)))}. An old tag has no packages, and leaves out
 * what is inside a container's element.
 */
public record PropertyType(String name, List<PropertyType> arguments) {
    /** The type of a declared variable that Dendro couldn't work out. */
    public static final PropertyType UNKNOWN = of("UnknownProperty");

    /** Stands for the name of an enum that a file doesn't give. */
    static final String UNNAMED_ENUM = "?";

    public static PropertyType of(String name, String... arguments) {
        return new PropertyType(name, Stream.of(arguments).map(PropertyType::of).toList());
    }

    public static PropertyType holding(String name, PropertyType... arguments) {
        return new PropertyType(name, List.of(arguments));
    }

    /** @param guid that of a Blueprint struct, as 32 hex digits; otherwise empty */
    public static PropertyType struct(PropertyType name, String guid) {
        return guid.matches("0*")
                ? holding("StructProperty", name)
                : holding(
                        "StructProperty",
                        name,
                        of(guid.toLowerCase(Locale.ROOT).replaceFirst("(.{8})(.{4})(.{4})(.{4})", "$1-$2-$3-$4-")));
    }

    public PropertyType argument(int index) {
        if (index >= arguments.size()) {
            throw new MalformedBytes(name + " doesn't say what it holds");
        }
        return arguments.get(index);
    }

    public boolean is(String kind) {
        return name.equals(kind);
    }

    public boolean isContainer() {
        return is("ArrayProperty") || is("SetProperty") || is("MapProperty") || is("OptionalProperty");
    }

    public boolean isEnum() {
        return is("EnumProperty") || (is("ByteProperty") && !arguments.isEmpty());
    }

    public boolean isInteger() {
        return !isEnum() && name.matches("(Byte|U?Int\\d*)Property");
    }

    /** Whether it is an array of plain bytes. */
    public boolean isBytes() {
        return is("ArrayProperty") && arguments.equals(List.of(of("ByteProperty")));
    }

    /** The name of its struct or enum; empty if it has none, or the file doesn't say. */
    public String subject() {
        return isContainer() || arguments.isEmpty() || arguments.get(0).is(UNNAMED_ENUM)
                ? ""
                : arguments.get(0).name.replaceFirst(".*\\.", "");
    }

    /** A Blueprint struct's GUID, as 32 hex digits; otherwise empty. */
    public String structGuid() {
        return is("StructProperty") && arguments.size() > 1
                ? arguments.get(1).name.replace("-", "").toUpperCase(Locale.ROOT)
                : "";
    }

    /** Whether both can be one type. A name that only one of them gives makes no difference. */
    public boolean mayBe(PropertyType other) {
        if (!name.equals(other.name) || isEnum() != other.isEnum()) {
            return false;
        }
        if (isContainer()) {
            return IntStream.range(0, Math.min(arguments.size(), other.arguments.size()))
                    .allMatch(i -> arguments.get(i).mayBe(other.arguments.get(i)));
        }
        return subject().isEmpty() || other.subject().isEmpty() || subject().equalsIgnoreCase(other.subject());
    }

    /** Whether two containers have the same old tag, which names no struct or enum. */
    public boolean hasKindsOf(PropertyType other) {
        return isContainer()
                && is(other.name)
                && arguments.stream()
                        .map(PropertyType::name)
                        .toList()
                        .equals(other.arguments.stream().map(PropertyType::name).toList());
    }

    /** In the project file's words: {@code int32}, {@code array<Vector>}. */
    @Override
    public String toString() {
        String word = name.replaceFirst("Property$", "").toLowerCase(Locale.ROOT);
        if (isContainer()) {
            return word + arguments.stream().map(String::valueOf).collect(Collectors.joining(",", "<", ">"));
        }
        if (!subject().isEmpty()) {
            return subject();
        }
        return switch (isEnum() ? "enum" : word) {
            case "enum" -> "enum";
            case "int" -> "int32";
            case "str" -> "string";
            case "object", "class" -> "objectpath";
            case "softobject", "softclass" -> "softpath";
            default -> word;
        };
    }
}

package dendro.model.binary;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What stands before a property's value.
 *
 * @param index its place in a C array
 * @param truth a bool's value
 * @param mayBeNative false if the tag says that its struct is a list of tags
 */
record Tag(String name, PropertyType type, int size, int index, boolean truth, boolean mayBeNative) {
    private static final int HAS_INDEX = 0x01;
    private static final int HAS_GUID = 0x02;
    private static final int HAS_EXTENSIONS = 0x04;
    private static final int NATIVE = 0x08;
    private static final int TRUE = 0x10;
    private static final int GUID_BYTES = 16;
    private static final int DEEPEST_TYPE = 16;

    /** Null at the end of a list. */
    static @Nullable Tag read(Cursor in, Versions versions, References references) {
        String name = references.name(in);
        if (name.equals("None")) {
            return null;
        }
        Tag tag = versions.hasFullTypeNames() ? newer(name, in, references) : older(name, in, versions, references);
        if (!tag.type.name().endsWith("Property")) {
            throw in.malformed("expected a property");
        }
        return tag;
    }

    private static Tag newer(String name, Cursor in, References references) {
        PropertyType type = type(in, references, 0);
        int size = in.i32();
        int flags = in.u8();
        int index = (flags & HAS_INDEX) != 0 ? in.i32() : 0;
        in.skip((flags & HAS_GUID) != 0 ? GUID_BYTES : 0);
        if ((flags & HAS_EXTENSIONS) != 0) {
            skipExtensions(in);
        }
        return new Tag(name, type, size, index, (flags & TRUE) != 0, (flags & NATIVE) != 0);
    }

    private static Tag older(String name, Cursor in, Versions versions, References references) {
        String kind = references.name(in);
        int size = in.i32();
        int index = in.i32();
        PropertyType type = switch (kind) {
            case "StructProperty", "ByteProperty", "EnumProperty", "ArrayProperty", "SetProperty", "OptionalProperty" ->
                PropertyType.of(kind, references.name(in));
            case "MapProperty" -> PropertyType.of(kind, references.name(in), references.name(in));
            default -> PropertyType.of(kind);
        };
        in.skip(type.is("StructProperty") ? GUID_BYTES : 0);
        boolean truth = type.is("BoolProperty") && in.u8() != 0;
        in.skip(versions.ue4() >= 503 && in.u8() != 0 ? GUID_BYTES : 0);
        if (versions.hasControlByte()) {
            skipExtensions(in);
        }
        return new Tag(name, type, size, index, truth, true);
    }

    private static PropertyType type(Cursor in, References references, int depth) {
        if (depth > DEEPEST_TYPE) {
            throw in.malformed("a type is nested too deeply");
        }
        String name = references.name(in);
        List<PropertyType> arguments = new ArrayList<>();
        for (int left = in.count(); left > 0; left--) {
            arguments.add(type(in, references, depth + 1));
        }
        return new PropertyType(name, arguments);
    }

    private static void skipExtensions(Cursor in) {
        in.skip((in.u8() & 0x02) != 0 ? 5 : 0);
    }
}

package dendro.model.binary;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What stands before a property's value.
 *
 * @param index its place in a C array
 * @param guid that of a Blueprint's variable, as 32 hex digits; otherwise empty
 * @param truth a bool's value
 * @param mayBeNative false if the tag says that its struct is a list of tags
 * @param start and {@code sizeAt} are offsets in the file
 */
record Tag(
        String name,
        PropertyType type,
        int size,
        int index,
        String guid,
        boolean truth,
        boolean mayBeNative,
        int start,
        int sizeAt) {
    static final String END = "None";

    private static final int HAS_INDEX = 0x01;
    private static final int HAS_GUID = 0x02;
    private static final int HAS_EXTENSIONS = 0x04;
    private static final int NATIVE = 0x08;
    private static final int TRUE = 0x10;
    private static final int DEEPEST_TYPE = 16;

    /** One that is still to be written. */
    static Tag fresh(String name, PropertyType type, int index, String guid) {
        return new Tag(name, type, 0, index, guid, false, NativeStructs.isNative(type), -1, -1);
    }

    /** Null at the end of a list. */
    static @Nullable Tag read(ByteCursor in, Versions versions, NameEncoding references) {
        int start = in.position();
        String name = references.name(in);
        if (name.equals(END)) {
            return null;
        }
        Tag tag = versions.hasFullTypeNames()
                ? newer(name, start, in, references)
                : older(name, start, in, versions, references);
        if (name.isEmpty() || !tag.type.name().endsWith("Property")) {
            throw new MalformedBytes("expected a property, at byte " + start);
        }
        return tag;
    }

    /** Writes the tag as the file has it, but for its size and a bool's value. */
    void copy(ByteOutput out, Versions versions, int end, int newSize, boolean newTruth) {
        out.copy(start, sizeAt);
        out.i32(newSize);
        int rest = sizeAt + Integer.BYTES;
        if (newTruth != truth && versions.hasFullTypeNames()) {
            out.u8(out.sourceByte(rest++) ^ TRUE);
        } else if (newTruth != truth) {
            out.i32(index);
            out.u8(newTruth ? 1 : 0);
            rest += Integer.BYTES + 1;
        }
        out.copy(rest, end);
    }

    void write(ByteOutput out, Versions versions, int newSize, boolean newTruth) {
        out.string(name);
        if (versions.hasFullTypeNames()) {
            write(out, type);
            out.i32(newSize);
            out.u8((index != 0 ? HAS_INDEX : 0)
                    | (guid.isEmpty() ? 0 : HAS_GUID)
                    | (mayBeNative ? NATIVE : 0)
                    | (newTruth ? TRUE : 0));
            if (index != 0) {
                out.i32(index);
            }
            out.guid(guid);
            return;
        }
        out.string(type.name());
        out.i32(newSize);
        out.i32(index);
        for (int i = 0; i < namesInOldTag(type.name(), versions); i++) {
            out.string(i < type.arguments().size() ? type.argument(i).name() : END);
        }
        if (type.is("StructProperty") && versions.ue4() >= 441) {
            out.guid(type.structGuid().isEmpty() ? "0".repeat(32) : type.structGuid());
        } else if (type.is("BoolProperty")) {
            out.u8(newTruth ? 1 : 0);
        }
        if (versions.ue4() >= 503) {
            out.u8(guid.isEmpty() ? 0 : 1);
            out.guid(guid);
        }
        if (versions.hasControlByte()) {
            out.u8(0);
        }
    }

    private static void write(ByteOutput out, PropertyType type) {
        out.string(type.name());
        out.i32(type.arguments().size());
        type.arguments().forEach(argument -> write(out, argument));
    }

    private static Tag newer(String name, int start, ByteCursor in, NameEncoding references) {
        PropertyType type = type(in, references, 0);
        int sizeAt = in.position();
        int size = in.i32();
        int flags = in.u8();
        int index = (flags & HAS_INDEX) != 0 ? in.i32() : 0;
        String guid = (flags & HAS_GUID) != 0 ? in.guid() : "";
        if ((flags & HAS_EXTENSIONS) != 0) {
            skipExtensions(in);
        }
        return new Tag(name, type, size, index, guid, (flags & TRUE) != 0, (flags & NATIVE) != 0, start, sizeAt);
    }

    private static Tag older(String name, int start, ByteCursor in, Versions versions, NameEncoding references) {
        String kind = references.name(in);
        int sizeAt = in.position();
        int size = in.i32();
        int index = in.i32();
        List<PropertyType> arguments = new ArrayList<>(2);
        for (int left = namesInOldTag(kind, versions); left > 0; left--) {
            arguments.add(PropertyType.of(references.name(in)));
        }
        arguments.removeIf(argument -> kind.equals("ByteProperty") && argument.is(END));
        PropertyType type = kind.equals("StructProperty") && versions.ue4() >= 441
                ? PropertyType.struct(arguments.get(0), in.guid())
                : new PropertyType(kind, List.copyOf(arguments));
        boolean truth = type.is("BoolProperty") && in.u8() != 0;
        String guid = versions.ue4() >= 503 && in.u8() != 0 ? in.guid() : "";
        if (versions.hasControlByte()) {
            skipExtensions(in);
        }
        return new Tag(name, type, size, index, guid, truth, true, start, sizeAt);
    }

    private static int namesInOldTag(String kind, Versions versions) {
        return switch (kind) {
            case "StructProperty", "ByteProperty", "EnumProperty", "ArrayProperty", "OptionalProperty" -> 1;
            case "SetProperty" -> versions.ue4() >= 509 ? 1 : 0;
            case "MapProperty" -> versions.ue4() >= 509 ? 2 : 0;
            default -> 0;
        };
    }

    private static PropertyType type(ByteCursor in, NameEncoding references, int depth) {
        if (depth > DEEPEST_TYPE) {
            throw in.malformed("a type is nested too deeply");
        }
        String name = references.name(in);
        List<PropertyType> arguments = new ArrayList<>(0);
        for (int left = in.count(); left > 0; left--) {
            arguments.add(type(in, references, depth + 1));
        }
        return new PropertyType(name, List.copyOf(arguments));
    }

    private static void skipExtensions(ByteCursor in) {
        in.skip((in.u8() & 0x02) != 0 ? 5 : 0);
    }
}

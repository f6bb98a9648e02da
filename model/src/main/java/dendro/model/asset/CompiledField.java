package dendro.model.asset;

import dendro.model.binary.ByteCursor;
import dendro.model.binary.NameEncoding;
import java.util.ArrayList;
import java.util.List;

/**
 * A property of a compiled struct or function.
 *
 * @param type the path of its struct, enum or class, or else its kind of property
 */
record CompiledField(String name, String type, long flags) {
    private static final long PARAMETER = 0x80;
    private static final long OUT = 0x100;
    private static final long REFERENCE = 0x8000000;
    private static final int DEEPEST = 8;

    boolean isParameter() {
        return (flags & PARAMETER) != 0;
    }

    /** An input that is passed by reference is marked as an output too. */
    boolean isOutput() {
        return (flags & OUT) != 0 && (flags & REFERENCE) == 0;
    }

    /** Reads the start of what a struct or function writes after its properties. */
    static List<CompiledField> readAll(ByteCursor in, NameEncoding references) {
        references.object(in);
        for (int children = in.count(); children > 0; children--) {
            references.object(in);
        }
        List<CompiledField> fields = new ArrayList<>();
        for (int left = in.count(); left > 0; left--) {
            fields.add(read(in, references, 0));
        }
        return fields;
    }

    private static CompiledField read(ByteCursor in, NameEncoding references, int depth) {
        if (depth > DEEPEST) {
            throw in.malformed("a type is nested too deeply");
        }
        String kind = references.name(in);
        String name = references.name(in);
        in.skip(4);
        for (int metadata = in.bool32() ? in.count() : 0; metadata > 0; metadata--) {
            references.name(in);
            in.string();
        }
        in.skip(8);
        long flags = in.i64();
        in.skip(11);
        String type = kind;
        switch (kind) {
            case "BoolProperty" -> in.skip(6);
            case "ByteProperty",
                    "StructProperty",
                    "ObjectProperty",
                    "ObjectPtrProperty",
                    "WeakObjectProperty",
                    "SoftObjectProperty",
                    "InterfaceProperty",
                    "DelegateProperty",
                    "MulticastInlineDelegateProperty" -> type = references.object(in);
            case "ClassProperty", "SoftClassProperty" -> in.skip(8);
            case "EnumProperty" -> {
                type = references.object(in);
                read(in, references, depth + 1);
            }
            case "ArrayProperty", "SetProperty", "OptionalProperty" -> read(in, references, depth + 1);
            case "MapProperty" -> {
                read(in, references, depth + 1);
                read(in, references, depth + 1);
            }
            default -> {}
        }
        return new CompiledField(name, type, flags);
    }
}

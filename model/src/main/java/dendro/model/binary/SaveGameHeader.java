package dendro.model.binary;

import java.util.HashMap;
import java.util.Map;

/**
 * What a GVAS file has before its properties.
 *
 * @param classAt and {@code classEnd} are the offsets of the class's path
 */
record SaveGameHeader(Versions versions, String engine, String classPath, int classAt, int classEnd) {
    static final int MAGIC = 0x53415647;

    static SaveGameHeader read(ByteCursor in) {
        in.skip(Integer.BYTES);
        int format = in.i32();
        if (format < 1 || format > 3) {
            throw new MalformedBytes(
                    "the save version " + format + " is not one that Dendro knows (1 to 3), at byte 4");
        }
        int ue4 = in.i32();
        int ue5 = format >= 3 ? in.i32() : 0;
        int major = Short.toUnsignedInt(in.i16());
        String engine = major + "." + Short.toUnsignedInt(in.i16()) + "." + Short.toUnsignedInt(in.i16());
        in.skip(Integer.BYTES);
        in.string();
        Map<String, Integer> custom = new HashMap<>();
        if (format >= 2) {
            if (in.i32() != 3) {
                throw in.malformed("the list of custom versions has a format that Dendro doesn't know");
            }
            for (int left = in.count(); left > 0; left--) {
                custom.put(in.guid(), in.i32());
            }
        }
        int classAt = in.position();
        String classPath = in.string();
        // Unreal 5.0.0 to 5.0.2 wrote the old header.
        return new SaveGameHeader(
                new Versions(ue4, format < 3 && major >= 5 ? Versions.UE5_0 : ue5, custom),
                engine,
                classPath,
                classAt,
                in.position());
    }

    /** A SaveGame spells out its names and paths. Each name is kept in memory once. */
    NameEncoding references() {
        Map<String, String> names = new HashMap<>();
        return new NameEncoding() {
            @Override
            public String name(ByteCursor in) {
                return names.computeIfAbsent(in.string(), name -> name);
            }

            @Override
            public String object(ByteCursor in) {
                return name(in);
            }

            @Override
            public String softPath(ByteCursor in) {
                String owner = name(in);
                String asset = versions.hasSplitSoftPaths() ? name(in) : "";
                String inside = versions.ue4() >= 514 || versions.ue5() > 0 ? in.bareString() : "";
                return owner
                        + (asset.isEmpty() || asset.equals(Tag.END) ? "" : "." + asset)
                        + (inside.isEmpty() ? "" : ":" + inside);
            }
        };
    }
}

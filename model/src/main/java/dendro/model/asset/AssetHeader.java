package dendro.model.asset;

import dendro.model.DendroException;
import dendro.model.binary.ByteCursor;
import dendro.model.binary.Versions;
import java.util.HashMap;
import java.util.Map;

/** The start of an asset: its versions, and where its tables are. */
record AssetHeader(Versions versions, Table names, Table softPaths, Table exports, Table imports, int headerSize) {
    /** More than any summary needs, up to its table of imports. */
    static final int BYTES = 16 * 1024;

    private static final int MAGIC = 0x9E2A83C1;
    private static final int EDITOR_DATA_STRIPPED = 0x80000000;
    private static final String LFS = "version https://git-lfs";
    private static final String COOKED = "it is cooked. Dendro reads only the editor's own assets";

    record Table(int count, int offset) {
        static Table read(ByteCursor in) {
            return new Table(in.i32(), in.i32());
        }
    }

    /** @throws DendroException if the file isn't of a kind that Dendro reads */
    static AssetHeader read(byte[] start) {
        if (new String(start, 0, Math.min(start.length, LFS.length()), java.nio.charset.StandardCharsets.ISO_8859_1)
                .equals(LFS)) {
            throw new DendroException("it is a Git LFS pointer. Run git lfs pull to get the asset");
        }
        ByteCursor in = new ByteCursor(start, 0);
        if (in.remaining() < Integer.BYTES || in.i32() != MAGIC) {
            throw new DendroException("it is not an Unreal asset");
        }
        int layout = in.i32();
        if (layout < -9 || layout > -6) {
            throw unknown("file version " + layout);
        }
        in.skip(4);
        int ue4 = in.i32();
        int ue5 = layout <= -8 ? in.i32() : 0;
        if (ue4 == 0) {
            throw new DendroException(COOKED);
        }
        if (ue5 > Versions.UE5_7 || ue5 < 0) {
            throw unknown("object version " + ue5);
        }
        in.skip(4);
        boolean hashed = ue5 >= 1016;
        in.skip(hashed ? 20 : 0);
        int earlySize = hashed ? in.i32() : 0;
        Map<String, Integer> custom = new HashMap<>();
        for (int left = in.count(); left > 0; left--) {
            custom.put(in.guid(), in.i32());
        }
        int headerSize = hashed ? earlySize : in.i32();
        in.string();
        if ((in.i32() & EDITOR_DATA_STRIPPED) != 0) {
            throw new DendroException(COOKED);
        }
        Table names = Table.read(in);
        Table softPaths = ue5 >= 1008 ? Table.read(in) : new Table(0, 0);
        if (ue4 >= 516) {
            in.string();
        }
        Table.read(in);
        return new AssetHeader(
                new Versions(ue4, ue5, custom), names, softPaths, Table.read(in), Table.read(in), headerSize);
    }

    /** What follows an import's name. */
    int importPadding() {
        return (versions.ue4() >= 520 ? 8 : 0) + (versions.ue5() >= 1003 ? 4 : 0);
    }

    /** What follows an export's offset. */
    int exportPadding() {
        int ue5 = versions.ue5();
        return 24
                + (versions.ue4() >= 507 ? 20 : 0)
                + (ue5 < 1005 ? 16 : 0)
                + (ue5 >= 1003 ? 4 : 0)
                + (ue5 >= 1006 ? 4 : 0)
                + (ue5 >= 1010 ? 16 : 0);
    }

    /** Where the tables end at the latest. Thumbnails follow, and are most of a header. */
    long tablesEnd() {
        return Math.min(
                headerSize,
                Math.max(
                        exports.offset + (long) exports.count * (44 + exportPadding()),
                        imports.offset + (long) imports.count * (28 + importPadding())));
    }

    private static DendroException unknown(String version) {
        return new DendroException("it has the unknown " + version + ". Dendro reads the assets of Unreal 5.0 to 5.7");
    }
}

package dendro.model.stored;

import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** One part of a gzip file, which may have several. Closing it leaves the file open for the next. */
final class GzipPart extends GZIPOutputStream {
    GzipPart(OutputStream file, boolean compressed) throws IOException {
        super(file, 1 << 13);
        // The usual level takes most of a large push's time, for files that are only a little smaller.
        def.setLevel(compressed ? Deflater.BEST_SPEED : Deflater.NO_COMPRESSION);
    }

    @Override
    public void close() throws IOException {
        try {
            finish();
        } finally {
            def.end();
        }
    }
}

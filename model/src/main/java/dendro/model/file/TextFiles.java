package dendro.model.file;

import com.glaforge.i18n.io.SmartEncodingInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;

/**
 * Reads the text files that are not JSON documents: scripts, headers, settings of the game, sheets and lists. They may be
 * UTF-8, UTF-16 with a byte order mark, or Windows-1252.
 */
public final class TextFiles {
    private static final Charset WINDOWS = Charset.forName("windows-1252");

    /** The library doesn't examine the last six bytes of its buffer. */
    private static final int SPARE_BYTES = 8;

    private TextFiles() {}

    public static String read(Path file) throws IOException {
        return text(FileBytes.read(file));
    }

    public static String text(byte[] bytes) throws IOException {
        StringWriter decoded = new StringWriter();
        new SmartEncodingInputStream(new ByteArrayInputStream(bytes), bytes.length + SPARE_BYTES, WINDOWS)
                .getReader()
                .transferTo(decoded);
        String text = decoded.toString();
        if (text.indexOf(0) >= 0) {
            throw new IOException(
                    "it has NUL characters, so it is probably UTF-32, or UTF-16 without a byte order mark."
                            + " Save it as UTF-8");
        }
        return text;
    }
}

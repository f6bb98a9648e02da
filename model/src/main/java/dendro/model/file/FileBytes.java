package dendro.model.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Reads whole files with few system calls. */
public final class FileBytes {
    private static final int SMALL = 1 << 20;

    private FileBytes() {}

    /** @param size what the file measured a moment ago. If it has another size by now, it is still read whole. */
    public static byte[] read(Path file, long size) throws IOException {
        if (size > 0 && size < SMALL) {
            try (InputStream in = Files.newInputStream(file)) {
                // Asking for one byte more shows that the file ends here, without a second read.
                byte[] bytes = new byte[(int) size + 1];
                if (in.read(bytes) == size) {
                    return Arrays.copyOf(bytes, (int) size);
                }
            }
        }
        return Files.readAllBytes(file);
    }
}

package dendro.model.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads whole files with few system calls. */
public final class FileBytes {
    private static final int SMALL = 1 << 20;

    private FileBytes() {}

    /** @param size what the file measured a moment ago. If it has another size by now, it is still read whole. */
    public static byte[] read(Path file, long size) throws IOException {
        if (size > 0 && size < SMALL) {
            try (InputStream in = Files.newInputStream(file)) {
                byte[] bytes = new byte[(int) size];
                if (in.read(bytes) == size && in.read() < 0) {
                    return bytes;
                }
            }
        }
        return Files.readAllBytes(file);
    }
}

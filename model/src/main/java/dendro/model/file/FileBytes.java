package dendro.model.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** Reads whole files with few system calls, and none above the limit. */
public final class FileBytes {
    public static final long MOST = 256L * 1024 * 1024;

    private static final int SMALL = 1 << 20;

    private FileBytes() {}

    /** @throws IOException also for a file above the limit, and for a pipe or a device, which may never end */
    public static byte[] read(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        if (!attributes.isRegularFile()) {
            throw new FileSystemException(
                    file.toString(), null, attributes.isDirectory() ? "it is a folder" : "it is not a plain file");
        }
        if (attributes.size() > MOST) {
            throw new FileSystemException(file.toString(), null, "it is over the limit of 256 MiB for one file");
        }
        return Files.readAllBytes(file);
    }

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
        return read(file);
    }
}

package dendro.model.home;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.realm.Url;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The file that has every failure which Dendro showed or didn't foresee, for a bug report. It holds no password. */
public final class Log {
    private static final long LARGEST = 1 << 20;

    private final Path file;

    public Log(Path home) {
        file = home.toAbsolutePath().resolve("dendro.log");
    }

    public Path file() {
        return file;
    }

    /** A log that has grown large becomes {@code dendro.log.old}. */
    public synchronized void write(String message, @Nullable Throwable failure) {
        StringWriter entry = new StringWriter()
                .append(Instant.now().toString())
                .append(' ')
                .append(message)
                .append('\n');
        Stream.ofNullable(failure).forEach(thrown -> thrown.printStackTrace(new PrintWriter(entry)));
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            if (file.toFile().length() > LARGEST) {
                Files.move(file, file.resolveSibling("dendro.log.old"), StandardCopyOption.REPLACE_EXISTING);
            }
            Files.write(
                    file,
                    Url.redacted(entry.toString())
                            .replaceAll("[\\p{Cc}&&[^\t\r\n]]", "?")
                            .getBytes(UTF_8),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw DendroException.of("write", file, e);
        }
    }

    /** Empty if there is none yet. */
    public synchronized String read() {
        try {
            return Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
        } catch (IOException e) {
            throw DendroException.of("read", file, e);
        }
    }
}

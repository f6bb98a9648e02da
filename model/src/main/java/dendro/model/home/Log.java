package dendro.model.home;

import static java.nio.charset.StandardCharsets.UTF_8;

import dendro.model.DendroException;
import dendro.model.realm.Url;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.logging.FileHandler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.SimpleFormatter;
import org.jspecify.annotations.Nullable;

/** The file that has every failure which Dendro showed or didn't foresee, for a bug report. It holds no password. */
public final class Log {
    private static final int LARGEST = 1 << 20;
    private static final int FILES = 2;

    private final Path home;

    public Log(Path home) {
        this.home = home.toAbsolutePath();
    }

    /** The newer of the two files. */
    public Path file() {
        return home.resolve("dendro-0.log");
    }

    /** The file is open only meanwhile, so that several copies of Dendro can share it. */
    public synchronized void write(String message, @Nullable Throwable failure) {
        LogRecord entry = new LogRecord(failure == null ? Level.INFO : Level.SEVERE, message);
        entry.setSourceClassName("Dendro");
        entry.setThrown(failure);
        try {
            Files.createDirectories(home);
            FileHandler handler =
                    new FileHandler(home.toString().replace("%", "%%") + "/dendro-%g.log", LARGEST, FILES, true);
            handler.setEncoding(UTF_8.name());
            handler.setFormatter(new WithoutSecrets());
            handler.publish(entry);
            handler.close();
        } catch (IOException e) {
            throw DendroException.of("write", file(), e);
        }
    }

    /** Both files, the older first. Empty if there is none yet. */
    public synchronized String read() {
        return read(home.resolve("dendro-1.log")) + read(file());
    }

    private static String read(Path file) {
        try {
            return Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
        } catch (IOException e) {
            throw DendroException.of("read", file, e);
        }
    }

    private static final class WithoutSecrets extends SimpleFormatter {
        @Override
        public String format(LogRecord entry) {
            return Url.redacted(super.format(entry)).replaceAll("[\\p{Cc}&&[^\t\r\n]]", "?");
        }
    }
}

package dendro.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dendro.app.cli.Dendro;
import dendro.model.DendroException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Under the POSIX locale, as in most CI containers, Java 17 turns every non-ASCII byte of an argument into U+FFFD. */
final class Arguments {
    private static final Path RAW = Path.of("/proc/self/cmdline");

    private Arguments() {}

    /** The arguments read again as UTF-8, where Linux allows it. What stays damaged is refused later. */
    static String[] mended(String[] arguments) {
        if (Arrays.stream(arguments).noneMatch(Dendro::isDamaged) || !Files.isReadable(RAW)) {
            return arguments;
        }
        try {
            String[] raw = new String(Files.readAllBytes(RAW), UTF_8).split("\0", -1);
            int first = raw.length - 1 - arguments.length;
            String[] mended = arguments.clone();
            Arrays.setAll(
                    mended,
                    i -> first > 0 && plain(raw[first + i]).equals(plain(arguments[i]))
                            ? raw[first + i]
                            : arguments[i]);
            return mended;
        } catch (IOException e) {
            throw DendroException.of("read", RAW, e);
        }
    }

    private static String plain(String text) {
        return text.replaceAll("\\P{ASCII}", "");
    }
}

package dendro.app.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A value from a file, where no shell changes its quotes. */
final class ValueFile {
    @Option(
            names = "--value-file",
            paramLabel = "FILE",
            description = "Instead of JSON: reads the value from a file. Give - for standard input.")
    private @Nullable Path file;

    /** The file's text without the line break that editors and {@code echo} end it with; null if no file is named. */
    @Nullable
    String read(Terminal terminal) {
        if (file == null) {
            return null;
        }
        String text = terminal.input().read(file).replaceFirst("(\\r\\n|\\r|\\n)\\z", "");
        // A failed command earlier in a pipe leaves nothing, which must not blank a value.
        if (text.isEmpty()) {
            throw new Unusable("--value-file " + file + " has no value in it");
        }
        return text;
    }
}

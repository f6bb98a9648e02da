package dendro.app.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** An edit that takes a path and a value. The value may come from a file, where no shell changes its quotes. */
abstract class ValueCommand extends EditCommand {
    @Option(
            names = "--value-file",
            paramLabel = "FILE",
            description = "Instead of JSON: reads the value from a file. Give - for standard input.")
    private @Nullable Path file;

    @Override
    final List<String> labels() {
        return List.of("PATH", "JSON");
    }

    /** The file's text without the line break that editors and {@code echo} end it with. */
    @Override
    final @Nullable String valueFromFile(Terminal terminal) {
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

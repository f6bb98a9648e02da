package dendro.app.cli;

import dendro.model.DendroException;
import dendro.model.query.Filter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A filter from a file, where no shell changes its quotes. */
final class FilterFile {
    @Option(
            names = "--where-file",
            paramLabel = "FILE",
            description = "Like --where, but reads the filter from a file. Give - for standard input.")
    private @Nullable Path file;

    /** @param typed the filter of {@code --where}, which is returned if no file is named */
    @Nullable
    Filter or(@Nullable Filter typed, Terminal terminal) {
        if (file == null) {
            return typed;
        }
        if (typed != null) {
            throw new Unusable("Give --where or --where-file, not both");
        }
        String text = terminal.input().read(file).strip();
        if (text.isEmpty()) {
            throw new Unusable("--where-file " + file + " has no filter in it");
        }
        try {
            return Filter.parse(text);
        } catch (DendroException e) {
            throw new Unusable("--where-file " + file + ": " + e.getMessage());
        }
    }
}

package dendro.app.cli;

import picocli.CommandLine.Option;

/** The option of the commands that print CSV. */
final class ByteOrderMark {
    @Option(
            names = "--bom",
            description = "With --csv, starts with a byte order mark, which Excel needs to read accents.")
    private boolean wanted;

    /** What goes before the header. */
    String text() {
        return wanted ? "\ufeff" : "";
    }
}

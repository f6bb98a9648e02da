package dendro.app.cli;

import dendro.model.query.Export;
import picocli.CommandLine.Option;

/** The options of the commands that print CSV. */
final class CsvOptions {
    @Option(
            names = "--bom",
            description = "With --csv, starts with a byte order mark, which Excel needs to read accents.")
    private boolean marked;

    @Option(
            names = "--semicolons",
            description = "With --csv, uses semicolons and decimal commas, as Excel expects in much of Europe.")
    private boolean semicolons;

    /** What goes before the header. */
    String mark() {
        return marked ? "\ufeff" : "";
    }

    Export form() {
        return semicolons ? Export.CSV_SEMICOLONS : Export.CSV;
    }
}

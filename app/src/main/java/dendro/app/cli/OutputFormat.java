package dendro.app.cli;

/** How findings are printed. */
enum OutputFormat {
    TEXT,
    GITHUB
}

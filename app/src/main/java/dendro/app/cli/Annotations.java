package dendro.app.cli;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Prints workflow commands, which GitHub Actions shows beside the lines of a pull request. */
record Annotations(Terminal terminal) {
    /** @throws Unusable if both forms of output are asked for */
    static boolean wanted(OutputFormat format, Terminal terminal) {
        if (format == OutputFormat.GITHUB && terminal.json()) {
            throw new Unusable("--format github can't be used with --json");
        }
        return format == OutputFormat.GITHUB;
    }

    /** @param file null for a save that has none; {@code line} is 0 where there is none */
    void print(boolean error, @Nullable Path file, int line, String title, String message) {
        String place = file == null ? "" : "file=" + property(relative(file)) + (line > 0 ? ",line=" + line : "") + ",";
        terminal.line(
                "::" + (error ? "error " : "warning ") + place + "title=" + property(title) + "::" + data(message));
    }

    /** GitHub finds a file by its path in the repository, where a job's commands start. */
    private static String relative(Path file) {
        Path repository = Path.of(Objects.requireNonNullElse(System.getenv("GITHUB_WORKSPACE"), ""))
                .toAbsolutePath();
        Path whole = file.toAbsolutePath().normalize();
        return (whole.startsWith(repository) ? repository.relativize(whole) : whole)
                .toString()
                .replace('\\', '/');
    }

    private static String data(String text) {
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
    }

    private static String property(String text) {
        return data(text).replace(":", "%3A").replace(",", "%2C");
    }
}

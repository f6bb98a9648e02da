package dendro.app.benchmark;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One process to time.
 *
 * @param most the most characters that it is run with
 * @param command called before each run, and not timed, so it may make the data
 */
record Case(String name, int most, Function<Sources, List<String>> command) {
    static final String SCRIPT = "baseline.js";
    static final String PREVIEW = "migrate";

    private static final int ANY = Integer.MAX_VALUE;
    private static final String SMALL_HEAP = "-Xmx512m";
    private static final Path BASELINE = Path.of("../../shared/tools", SCRIPT);

    static List<Case> all() {
        List<Case> cases = new ArrayList<>();
        if (Files.exists(BASELINE) && isInstalled("node")) {
            cases.add(new Case(
                    SCRIPT, ANY, data -> words("node", BASELINE, data.folder().resolve(Sources.CHARACTERS))));
        }
        cases.add(new Case(PREVIEW, ANY, data -> dendro("migrate", data.folder())));
        cases.add(new Case("check", ANY, data -> dendro("check", data.folder())));
        cases.add(new Case("ls", ANY, data -> dendro("ls", data.folder())));
        cases.add(new Case("migrate, 512 MiB", ANY, data -> inSmallHeap(dendro("migrate", data.folder()))));
        cases.add(new Case("check, 512 MiB", ANY, data -> inSmallHeap(dendro("check", data.folder()))));
        cases.add(new Case("migrate --apply", 10_000, data -> dendro("migrate", data.freshFolder(), "--apply")));
        return cases;
    }

    private static List<String> dendro(Object... arguments) {
        List<String> command =
                words(Path.of(System.getProperty("java.home"), "bin", "java"), "-jar", "target/dendro.jar");
        command.addAll(words(arguments));
        return command;
    }

    private static List<String> inSmallHeap(List<String> dendro) {
        dendro.add(1, SMALL_HEAP);
        return dendro;
    }

    private static List<String> words(Object... words) {
        return new ArrayList<>(Arrays.stream(words).map(String::valueOf).toList());
    }

    private static boolean isInstalled(String program) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(Path.of(folder, program), Path.of(folder, program + ".exe")))
                .anyMatch(Files::isExecutable);
    }
}

package dendro.app.benchmark;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Rows;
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

    static final String WHERE = "ls --where";
    static final String WINDOW = "window, first rows";
    static final String FIRST_PAGE = "PostgreSQL, first page";
    static final String LOOKUP = "PostgreSQL, lookup by id";

    static final boolean HAS_POSTGRES = System.getenv("DENDRO_TEST_POSTGRES") != null;
    static final int ANY = Integer.MAX_VALUE;
    private static final Path PACKAGE = Path.of("target/dist/dendro");
    private static final List<String> SMALL_HEAP = List.of("env", "JAVA_TOOL_OPTIONS=-Xmx512m");
    private static final Path BASELINE = Fixtures.tool(SCRIPT);

    /** Those that need PostgreSQL, on a realm of many small characters. */
    static List<Case> onLargeRealm() {
        Function<Sources, Object> last = data -> Population.id(data.characters() - 1);
        return !HAS_POSTGRES
                ? List.of()
                : List.of(
                        new Case(FIRST_PAGE, ANY, data -> probe("page", data.largeRealm(), data.project())),
                        new Case(LOOKUP, ANY, data -> probe(last.apply(data), data.largeRealm(), data.project())),
                        new Case(
                                "PostgreSQL, get",
                                ANY,
                                data -> dendro(
                                        "get",
                                        data.largeRealm(),
                                        "character/" + last.apply(data),
                                        "--project",
                                        data.project())),
                        new Case(
                                "PostgreSQL, ls --where in the server",
                                ANY,
                                data -> dendro(
                                        "ls",
                                        data.largeRealm(),
                                        "--where",
                                        "characterCreatorData.build > 1.99",
                                        "--project",
                                        data.project())),
                        new Case(
                                "PostgreSQL, ls --where in memory",
                                ANY,
                                data -> dendro(
                                        "ls",
                                        data.largeRealm(),
                                        "--where",
                                        "not characterCreatorData.build <= 1.99",
                                        "--project",
                                        data.project())),
                        new Case(
                                "PostgreSQL, first snapshot",
                                ANY,
                                data -> dendro(
                                        "snapshot", data.withoutSnapshots().largeRealm(), "first")),
                        new Case(
                                "PostgreSQL, nightly snapshot",
                                ANY,
                                data -> dendro("snapshot", data.afterADayOfPlay(), "--nightly")),
                        new Case(
                                "PostgreSQL, migrate, 512 MiB",
                                ANY,
                                data -> inSmallHeap(
                                        dendro("migrate", data.largeRealm(), "--project", data.project()))));
    }

    /** Whether the process prints the seconds that count. */
    static boolean timesItself(List<String> command) {
        return command.contains(Probe.class.getName()) || command.contains(PlainUpdate.class.getName());
    }

    /** On the package's Java, which has Dendro as a module. */
    private static List<String> probe(Object... arguments) {
        List<String> command = words(
                PACKAGE.resolve("lib/runtime/bin/java"),
                "--add-modules",
                "dendro",
                "-cp",
                "target/test-classes",
                Probe.class.getName());
        command.addAll(words(arguments));
        return command;
    }

    static List<String> plainUpdate(String realm) {
        return words(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-cp",
                System.getProperty("java.class.path"),
                PlainUpdate.class.getName(),
                realm);
    }

    private static List<String> onScreen(List<String> command) {
        command.addAll(0, List.of("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x720x24 -nolisten tcp"));
        return command;
    }

    static List<Case> all() {
        List<Case> cases = new ArrayList<>();
        if (isInstalled("node")) {
            cases.add(new Case(
                    SCRIPT, ANY, data -> words("node", BASELINE, data.folder().resolve(Sources.CHARACTERS))));
        }
        cases.add(new Case(PREVIEW, ANY, data -> dendro("migrate", data.folder())));
        cases.add(new Case("check", ANY, data -> dendro("check", data.folder())));
        cases.add(new Case(
                WHERE, ANY, data -> dendro("ls", data.folder(), "--where", "metadata.gold > 45000 and name ~ \"e\"")));
        cases.add(new Case(WINDOW, ANY, data -> onScreen(probe("window", data.folder()))));
        cases.add(new Case("migrate, 512 MiB", ANY, data -> inSmallHeap(dendro("migrate", data.folder()))));
        cases.add(new Case("check, 512 MiB", ANY, data -> inSmallHeap(dendro("check", data.folder()))));
        cases.add(new Case("migrate --apply", 10_000, data -> dendro("migrate", data.freshFolder(), "--apply")));
        for (Rows.Engine engine : HAS_POSTGRES ? List.of(Rows.Engine.values()) : List.of(Rows.Engine.SQLITE)) {
            cases.add(new Case(
                    "migrate --apply, " + (engine == Rows.Engine.SQLITE ? "SQLite" : "PostgreSQL"),
                    10_000,
                    data -> dendro("migrate", data.freshRealm(engine), "--project", data.project(), "--apply")));
        }
        return cases;
    }

    static List<String> dendro(Object... arguments) {
        List<String> command = words(PACKAGE.resolve("bin/dendro"));
        command.addAll(words(arguments));
        return command;
    }

    static List<String> inSmallHeap(List<String> dendro) {
        dendro.addAll(0, SMALL_HEAP);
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

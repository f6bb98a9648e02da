package dendro.app.benchmark;

import dendro.model.file.Folders;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Times the packaged jar as whole processes, and prints the tables of docs/performance.md. It runs in {@code app}. */
public final class Benchmark {
    private static final Path DATA = Path.of("target/benchmark");

    private Benchmark() {}

    /** @param arguments the sizes with commas between, the number of runs, a pattern for the cases' names, and the large realm's size */
    public static void main(String[] arguments) throws IOException, InterruptedException, SQLException {
        int[] sizes = Arrays.stream(arguments[0].split(","))
                .mapToInt(Integer::parseInt)
                .sorted()
                .toArray();
        int runs = Integer.parseInt(arguments[1]);
        List<Case> cases = Case.all().stream()
                .filter(each -> each.name().matches(arguments[2]))
                .toList();
        Timings timings = new Timings();
        Folders.delete(DATA);
        for (int size : sizes) {
            try (Sources data = new Sources(DATA, size)) {
                measure(cases.stream().filter(each -> size <= each.most()).toList(), data, runs, timings);
            }
        }
        int rows = Integer.parseInt(arguments[3]);
        try (Sources data = new Sources(DATA, rows)) {
            measure(
                    Case.onLargeRealm().stream()
                            .filter(each -> each.name().matches(arguments[2]))
                            .toList(),
                    data,
                    runs,
                    timings);
        }
        System.out.println(machine() + "\n\n" + timings.table());
        System.out.println(Target.table(Target.all(timings, sizes[0], sizes[sizes.length - 1], rows)));
    }

    /** The cases take turns, so that a busy moment slows them alike. Round 0 only warms the file cache. */
    private static void measure(List<Case> cases, Sources data, int runs, Timings timings)
            throws IOException, InterruptedException {
        for (int round = 0; round <= runs; round++) {
            System.err.printf(Locale.ROOT, "%,d characters, round %d of %d%n", data.characters(), round, runs);
            for (Case each : round == 0 ? cases.stream().limit(1).toList() : cases) {
                double seconds = seconds(each.command().apply(data), data);
                if (round > 0) {
                    timings.add(each.name(), data.characters(), seconds);
                }
            }
        }
    }

    private static double seconds(List<String> command, Sources data) throws IOException, InterruptedException {
        Path messages = Files.createDirectories(data.root()).resolve("messages.txt");
        Path told = messages.resolveSibling("seconds.txt");
        ProcessBuilder process = new ProcessBuilder(command)
                .redirectOutput(
                        Case.timesItself(command)
                                ? ProcessBuilder.Redirect.to(told.toFile())
                                : ProcessBuilder.Redirect.DISCARD)
                .redirectError(messages.toFile());
        process.environment().put("DENDRO_HOME", data.home().toString());
        long start = System.nanoTime();
        int exit = process.start().waitFor();
        long end = System.nanoTime();
        if (exit != 0) {
            throw new IllegalStateException(command + " exited with " + exit + ":\n" + Files.readString(messages));
        }
        return Case.timesItself(command)
                ? Double.parseDouble(Files.readString(told).strip())
                : (end - start) / 1e9;
    }

    private static String machine() {
        return String.format(
                Locale.ROOT,
                "%s %s, %d cores, Java %s, load average at the end %.1f",
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("java.version"),
                ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
    }
}

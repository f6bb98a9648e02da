package dendro.app.benchmark;

import dendro.model.file.Folders;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;

/** Times the package as whole processes, and prints the tables of docs/performance.md. It runs in {@code app}. */
public final class Benchmark {
    private static final Path DATA = Path.of("target/benchmark");

    private Benchmark() {}

    /** @param arguments the {@link Options} */
    public static void main(String[] arguments) throws SQLException {
        Options options = Options.of(arguments);
        Timings timings = new Timings();
        Folders.delete(DATA);
        for (int size : options.sizes()) {
            measure(Case.all(), size, options, timings);
        }
        measure(Case.onLargeRealm(), options.rows(), options, timings);
        measure(GeneratedCases.pushes(), options.pushed(), options, timings);
        for (int size : options.previewed()) {
            measure(GeneratedCases.previews(), size, options, timings);
        }
        tryOnce(GeneratedCases.inLittleMemory(), options.files(), options, timings);
        System.out.println(machine() + "\n\n" + timings.table());
        System.out.println(Target.table(Target.all(timings, options)));
    }

    /** The cases take turns, so that a busy moment slows them alike. Round 0 only warms the file cache. */
    private static void measure(List<Case> all, int size, Options options, Timings timings) throws SQLException {
        List<Case> cases = options.chosen(all, size);
        try (Sources data = new Sources(DATA, size)) {
            for (int round = 0; round <= options.runs() && !cases.isEmpty(); round++) {
                System.err.printf(Locale.ROOT, "%,d characters, round %d of %d%n", size, round, options.runs());
                for (Case each : round == 0 ? cases.subList(0, 1) : cases) {
                    double seconds = Processes.seconds(each.command().apply(data), data);
                    if (round > 0) {
                        timings.add(each.name(), size, seconds);
                    }
                    if (each.name().endsWith("snapshot")) {
                        System.out.printf(
                                Locale.ROOT,
                                "After %s, the snapshots take %.1f MB%n",
                                each.name(),
                                data.snapshotBytes() / 1e6);
                    }
                }
            }
        }
    }

    /** For the cases whose target is to finish at all, so that a failure is a result. */
    private static void tryOnce(List<Case> all, int size, Options options, Timings timings) throws SQLException {
        try (Sources data = new Sources(DATA, size)) {
            for (Case each : options.chosen(all, size)) {
                System.err.printf(Locale.ROOT, "%,d characters, %s%n", size, each.name());
                try {
                    timings.add(
                            each.name(), size, Processes.seconds(each.command().apply(data), data));
                } catch (Processes.Failure e) {
                    System.err.println(e.getMessage());
                    timings.addFailure(each.name());
                }
            }
        }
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

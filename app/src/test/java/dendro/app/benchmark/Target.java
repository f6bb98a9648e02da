package dendro.app.benchmark;

import java.util.List;
import java.util.Locale;

/** @param ratio NaN if one of its cases didn't run */
record Target(String name, double ratio, double most) {

    static List<Target> all(Timings timings, int smallest, int largest, int rows) {
        double preview = timings.median(Case.PREVIEW, largest);
        double ofScript = preview / timings.median(Case.SCRIPT, largest);
        return List.of(
                new Target("migrate against baseline.js", ofScript, 0.75),
                new Target("migrate against baseline.js, the further goal", ofScript, 0.5),
                new Target("check against migrate", timings.median("check", largest) / preview, 1),
                new Target("ls --where against migrate", timings.median(Case.WHERE, largest) / preview, 1),
                new Target("First rows in the window, s", timings.median(Case.WINDOW, largest), 1),
                new Target(Case.FIRST_PAGE + ", s", timings.median(Case.FIRST_PAGE, rows), 0.5),
                new Target(Case.LOOKUP + ", s", timings.median(Case.LOOKUP, rows), 0.5),
                growth("migrate, 512 MiB", timings, smallest, largest),
                growth("check, 512 MiB", timings, smallest, largest));
    }

    private static Target growth(String name, Timings timings, int smallest, int largest) {
        return new Target(
                name + ": largest against smallest",
                largest == smallest ? Double.NaN : timings.median(name, largest) / timings.median(name, smallest),
                (double) largest / smallest);
    }

    /** As Markdown, for docs/performance.md. */
    static String table(List<Target> targets) {
        StringBuilder table = new StringBuilder("| Target | At most | Measured | Result |\n|---|--:|--:|---|\n");
        targets.forEach(target -> table.append(target.row()).append('\n'));
        return table.toString();
    }

    private String row() {
        String result = Double.isNaN(ratio)
                ? "| not measured"
                : String.format(Locale.ROOT, "%.2f | %s", ratio, ratio <= most ? "met" : "missed");
        return String.format(Locale.ROOT, "| %s | %.2f | %s |", name, most, result);
    }
}

package dendro.app.benchmark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** A row of the table of targets. */
record Target(String name, String most, String measured, String result) {
    private static final String NOT_MEASURED = "not measured";

    static List<Target> all(Timings timings, Options options) {
        int smallest = Collections.min(options.sizes());
        int largest = Collections.max(options.sizes());
        double preview = timings.median(Case.PREVIEW, largest);
        double ofScript = preview / timings.median(Case.SCRIPT, largest);
        List<Target> targets = new ArrayList<>(List.of(
                atMost("migrate against baseline.js", ofScript, 0.75),
                atMost("migrate against baseline.js, the further goal", ofScript, 0.5),
                atMost("check against migrate", timings.median("check", largest) / preview, 1),
                atMost("ls --where against migrate", timings.median(Case.WHERE, largest) / preview, 1),
                atMost("First rows in the window, s", timings.median(Case.WINDOW, largest), 1),
                atMost(Case.FIRST_PAGE + ", s", timings.median(Case.FIRST_PAGE, options.rows()), 0.5),
                atMost(Case.LOOKUP + ", s", timings.median(Case.LOOKUP, options.rows()), 0.5),
                growth("migrate, 512 MiB", timings, smallest, largest),
                growth("check, 512 MiB", timings, smallest, largest),
                against(GeneratedCases.MIGRATE, GeneratedCases.UPDATE, options.pushed(), timings, 5),
                against(GeneratedCases.REVERT, GeneratedCases.UPDATE, options.pushed(), timings, 6),
                against(
                        GeneratedCases.MIGRATE + GeneratedCases.IN_TEAM,
                        GeneratedCases.UPDATE,
                        options.pushed(),
                        timings,
                        5),
                against(
                        GeneratedCases.REVERT + GeneratedCases.IN_TEAM,
                        GeneratedCases.UPDATE,
                        options.pushed(),
                        timings,
                        6)));
        for (int size : options.previewed()) {
            targets.add(against(GeneratedCases.PREVIEW_ROWS, GeneratedCases.PREVIEW_FILES, size, timings, 2));
        }
        for (Case each : GeneratedCases.inLittleMemory()) {
            targets.add(finishes(each.name(), options.files(), timings));
        }
        return targets;
    }

    /** @param measured NaN if one of its cases didn't run */
    private static Target atMost(String name, double measured, double most) {
        if (Double.isNaN(measured)) {
            return new Target(name, number(most), "", NOT_MEASURED);
        }
        return new Target(name, number(most), number(measured), measured <= most ? "met" : "missed");
    }

    private static Target growth(String name, Timings timings, int smallest, int largest) {
        return atMost(
                name + ": largest against smallest",
                largest == smallest ? Double.NaN : timings.median(name, largest) / timings.median(name, smallest),
                (double) largest / smallest);
    }

    private static Target against(String name, String other, int size, Timings timings, double most) {
        return atMost(
                String.format(Locale.ROOT, "%s against %s, at %,d", name, other, size),
                timings.median(name, size) / timings.median(other, size),
                most);
    }

    private static Target finishes(String name, int size, Timings timings) {
        String title = String.format(Locale.ROOT, "%s finishes, at %,d", name, size);
        if (timings.hasFailed(name)) {
            return new Target(title, "", "failed", "missed");
        }
        if (Double.isNaN(timings.median(name, size))) {
            return new Target(title, "", "", NOT_MEASURED);
        }
        return new Target(title, "", "finished", "met");
    }

    private static String number(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }

    /** As Markdown, for docs/performance.md. */
    static String table(List<Target> targets) {
        StringBuilder table = new StringBuilder("| Target | At most | Measured | Result |\n|---|--:|--:|---|\n");
        for (Target target : targets) {
            table.append(String.join(" | ", "| " + target.name, target.most, target.measured, target.result + " |\n"));
        }
        return table.toString();
    }
}

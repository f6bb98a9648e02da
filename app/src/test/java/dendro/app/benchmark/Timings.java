package dendro.app.benchmark;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The seconds that each case took at each size. */
final class Timings {
    private final Map<Row, List<Double>> seconds = new LinkedHashMap<>();
    private final Set<String> failed = new HashSet<>();

    private record Row(String name, int characters) {}

    void add(String name, int characters, double taken) {
        List<Double> runs = seconds.computeIfAbsent(new Row(name, characters), row -> new ArrayList<>());
        runs.add(taken);
        runs.sort(null);
    }

    void addFailure(String name) {
        failed.add(name);
    }

    boolean hasFailed(String name) {
        return failed.contains(name);
    }

    /** NaN if the case didn't run at this size. */
    double median(String name, int characters) {
        List<Double> runs = seconds.get(new Row(name, characters));
        return runs == null ? Double.NaN : (runs.get((runs.size() - 1) / 2) + runs.get(runs.size() / 2)) / 2;
    }

    /** As Markdown, for docs/performance.md. */
    String table() {
        StringBuilder table = new StringBuilder("| Case | Characters | Median, s | Range, s |\n|---|--:|--:|--:|\n");
        seconds.forEach((row, runs) -> {
            double median = median(row.name, row.characters);
            table.append(String.format(
                    Locale.ROOT,
                    "| %s | %,d | %.2f | %.2f to %.2f |%n",
                    row.name,
                    row.characters,
                    median,
                    runs.get(0),
                    runs.get(runs.size() - 1)));
        });
        return table.toString();
    }
}

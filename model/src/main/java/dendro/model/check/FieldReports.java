package dendro.model.check;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;

/** Lets saves with the same versions and verdicts share one list, which would otherwise be most of a report. */
final class FieldReports {
    private static final int MOST = 32;

    private final List<List<FieldReport>> known = new CopyOnWriteArrayList<>();

    List<FieldReport> of(List<FieldCheck> fields) {
        for (int i = 0; i < known.size(); i++) {
            if (matches(known.get(i), fields)) {
                return known.get(i);
            }
        }
        List<FieldReport> reports = fields.stream().map(FieldCheck::report).toList();
        if (known.size() < MOST) {
            known.add(reports);
        }
        return reports;
    }

    private static boolean matches(List<FieldReport> reports, List<FieldCheck> fields) {
        boolean same = reports.size() == fields.size();
        for (int i = 0; same && i < reports.size(); i++) {
            FieldReport a = reports.get(i);
            FieldReport b = fields.get(i).report();
            same = a.verdict() == b.verdict()
                    && a.latest() == b.latest()
                    && Objects.equals(a.version(), b.version())
                    && a.name().equals(b.name());
        }
        return same;
    }
}

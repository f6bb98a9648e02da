package dendro.model.scan;

import dendro.model.check.Report;
import dendro.model.save.Key;
import dendro.model.save.Problem;
import dendro.model.stored.Baseline;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which saves pass a check, and counts what it has seen. An error always fails, whatever the baseline says. For one thread. */
public final class PassRule {
    private final boolean afterMigration;
    private final boolean strict;
    private final @Nullable Baseline baseline;
    private final Set<Baseline.Entry> accepted = new HashSet<>();
    private int failed;

    /** @param open its problems, less the warnings that are accepted */
    public record Result(Key key, List<Problem> open, boolean passes) {}

    /** @param baseline null to accept every warning, as when a new baseline is made */
    public PassRule(boolean afterMigration, boolean strict, @Nullable Baseline baseline) {
        this.afterMigration = afterMigration;
        this.strict = strict;
        this.baseline = baseline;
    }

    public Result judge(Report report) {
        List<Problem> open = new ArrayList<>();
        for (Problem problem : report.problems()) {
            if (afterMigration && problem.kind().endsWithMigration()) {
                continue;
            }
            Baseline.Entry entry = Baseline.Entry.of(report.key(), problem);
            if (!problem.isError() && (baseline == null || baseline.accepted().contains(entry))) {
                accepted.add(entry);
            } else {
                open.add(problem);
            }
        }
        boolean passes = (afterMigration ? report.loadsAfterMigration() : report.loads())
                && !(strict && open.stream().anyMatch(problem -> !problem.isError()));
        failed += passes ? 0 : 1;
        return new Result(report.key(), open, passes);
    }

    public int failed() {
        return failed;
    }

    /** The warnings that were seen and accepted. */
    public Baseline accepted() {
        return new Baseline(accepted);
    }
}

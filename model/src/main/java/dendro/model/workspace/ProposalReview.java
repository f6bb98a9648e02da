package dendro.model.workspace;

import static java.util.Objects.requireNonNull;

import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.edit.ChangeReport;
import dendro.model.journal.Recipe;
import dendro.model.plan.ChangesPlan;
import dendro.model.push.Assessment;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Problem;
import dendro.model.save.Progress;
import dendro.model.save.Reason;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The changes of a proposal or a held push, against the saves as they are now. Those of a decided proposal are shown as they were proposed. */
@Internal
public final class ProposalReview {
    private final Wiring wiring;
    private final boolean pending;
    private final List<Change> changes;
    private final PushOptions options;

    /** What approving would do with one save. */
    public record Row(Key key, String name, Outcome outcome, String message) {}

    /** @param problems those of the save with the change in it */
    public record Detail(Row row, List<Problem> problems, ChangeReport report) {}

    ProposalReview(Wiring wiring, List<Change> changes, PushOptions options, boolean pending) {
        this.wiring = wiring;
        this.changes = changes;
        this.options = options;
        this.pending = pending;
    }

    /** Those that can't be written come first. */
    public List<Row> rows(Progress progress) {
        List<Row> rows = new ArrayList<>();
        assess(changes, assessment -> rows.add(row(assessment)), progress);
        rows.sort(Comparator.comparing((Row row) -> row.outcome.succeeded()).thenComparing(Row::key));
        return rows;
    }

    /** Reads one of the saves again. */
    public Detail detail(Key key) {
        String group = changes.stream()
                .filter(change -> change.key().equals(key))
                .findFirst()
                .orElseThrow()
                .intent()
                .group();
        List<Change> linked = changes.stream()
                .filter(change -> change.key().equals(key)
                        || (group != null && group.equals(change.intent().group())))
                .toList();
        Map<Key, Assessment> found = new HashMap<>();
        assess(linked, assessment -> found.put(assessment.receipt().key(), assessment), Progress.NONE);
        Assessment own = requireNonNull(found.get(key));
        return new Detail(
                row(own),
                own.receipt().problems(),
                ChangeReport.of(
                                own.change().loaded(),
                                linked::stream,
                                wiring.source().rules().checker())
                        .withoutUndo());
    }

    private void assess(List<Change> some, Consumer<Assessment> sink, Progress progress) {
        if (pending) {
            wiring.runner().review(new ChangesPlan(Recipe.Kind.EDIT, some), options, sink, progress);
        } else {
            some.forEach(change -> sink.accept(
                    new Assessment(change, null, Receipt.of(change.key(), Outcome.PREVIEW, Reason.NONE, ""))));
        }
    }

    private static Row row(Assessment assessment) {
        Receipt receipt = assessment.receipt();
        return new Row(receipt.key(), assessment.change().name(), receipt.outcome(), receipt.message());
    }
}

package dendro.model.workspace;

import static java.util.Objects.requireNonNull;

import dendro.model.Internal;
import dendro.model.bulk.ActionOperation;
import dendro.model.change.Change;
import dendro.model.edit.ChangeReport;
import dendro.model.journal.JournalEntry;
import dendro.model.journal.PushHeader;
import dendro.model.journal.Recipe;
import dendro.model.json.Difference;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonPath;
import dendro.model.plan.ActionOutcomes;
import dendro.model.plan.ChangesPlan;
import dendro.model.push.Assessment;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.push.WholeReverts;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Problem;
import dendro.model.save.Progress;
import dendro.model.save.Reason;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The changes of a proposal or a held push, against the saves as they are now. Those of a decided proposal are shown as they were proposed. */
@Internal
public final class ProposalReview {
    private final Wiring wiring;
    private final boolean pending;
    private final String push;
    private final List<Change> changes;
    private final PushOptions options;

    /** What approving would do with one save. */
    public record Row(Key key, String name, Outcome outcome, Reason reason, String message) {
        /** Whether the save gets the change, now or once it is no longer in play. */
        public boolean lands() {
            return outcome == Outcome.PREVIEW || outcome == Outcome.HELD;
        }
    }

    /** @param problems those of the save with the change in it */
    public record Detail(Row row, List<Problem> problems, ChangeReport report) {}

    /** @param push the id of the push that approved the changes, or that holds them; otherwise empty */
    ProposalReview(Wiring wiring, List<Change> changes, PushOptions options, boolean pending, String push) {
        this.push = push;
        this.wiring = wiring;
        this.changes = changes;
        this.options = options;
        this.pending = pending;
    }

    /** Whether the changes have yet to be pushed. */
    public boolean isPending() {
        return pending;
    }

    /**
     * What its list of saves doesn't show, in sentences: the amounts that it adds, its label, and what a revert leaves or drops.
     *
     * @param rows its {@link #rows}. Only the saves that get the change count.
     */
    public String totals(List<Row> rows) {
        Set<Key> landing = rows.stream().filter(Row::lands).map(Row::key).collect(Collectors.toSet());
        Map<String, BigDecimal> sums = new LinkedHashMap<>();
        Set<String> labels = new TreeSet<>();
        for (Change change : changes) {
            labels.add(change.intent().once());
            if (!landing.contains(change.key())) {
                continue;
            }
            if (change.intent().operation() instanceof ActionOperation action) {
                action.amounts().forEach((name, amount) -> sums.merge(name, amount, BigDecimal::add));
            } else if (!change.intent().isRepeatable()) {
                addAmounts(change.loaded(), sums);
            }
        }
        labels.remove("");
        return ((sums.isEmpty() ? "" : "Total: " + ActionOutcomes.describe(sums) + ".")
                        + (labels.isEmpty()
                                ? ""
                                : " Given only once, with the label " + String.join(", ", labels) + ".")
                        + (pending ? " " + String.join(" ", WholeReverts.cautions(wiring.journal(), changes)) : ""))
                .strip();
    }

    /** Numbers in arrays are left out, since one index means something else in each save. */
    private static void addAmounts(Change change, Map<String, BigDecimal> sums) {
        for (Difference difference : change.differences()) {
            JsonNumber before = JsonNumber.in(difference.before());
            JsonNumber after = JsonNumber.in(difference.after());
            if (before != null
                    && after != null
                    && change.intent().counted().contains(difference.path())
                    && difference.path().segments().stream().noneMatch(JsonPath.Index.class::isInstance)) {
                sums.merge(difference.path().toString(), after.decimal().subtract(before.decimal()), BigDecimal::add);
            }
        }
    }

    /** Those that can't be written come first. */
    public List<Row> rows(Progress progress) {
        List<Row> rows = new ArrayList<>();
        assess(changes, assessment -> rows.add(row(assessment)), progress);
        rows.sort(Comparator.comparing(Row::lands).thenComparing(Row::key));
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
            wiring.runner().review(new ChangesPlan(Recipe.Kind.EDIT, some), push, options, sink, progress);
        } else {
            Map<Key, JournalEntry> entries = new HashMap<>();
            PushHeader header = push.isEmpty() ? null : wiring.journal().find(push);
            if (header != null) {
                wiring.journal().entries(push).all().forEach(entry -> entries.put(entry.key(), entry));
            }
            some.forEach(change ->
                    sink.accept(new Assessment(change, null, decided(change, header, entries.get(change.key())))));
        }
    }

    /** @param approval null if the proposal was rejected, or its push is no longer in the history */
    private static Receipt decided(Change change, @Nullable PushHeader approval, @Nullable JournalEntry entry) {
        JournalEntry.State state = entry == null ? null : entry.state();
        if (approval == null || state == JournalEntry.State.WRITTEN || !change.writes()) {
            return Receipt.of(change.key(), Outcome.PREVIEW, Reason.NONE, "");
        } else if (state == JournalEntry.State.HELD) {
            return Receipt.of(change.key(), Outcome.HELD, Reason.IN_PLAY, "The change is held, and not written yet");
        }
        String why;
        if (!approval.finished()) {
            why = "Push " + approval.id() + " is unfinished. If it was interrupted, resume it in History";
        } else if (entry != null && !entry.message().isEmpty()) {
            why = entry.message();
        } else {
            why =
                    "The approval left this change out, because the save had it already, or because of a conflict or a rule. If the save still needs it, make a new proposal";
        }
        return Receipt.of(change.key(), Outcome.FAILED, Reason.NONE, why);
    }

    private static Row row(Assessment assessment) {
        Receipt receipt = assessment.receipt();
        if (receipt.outcome() == Outcome.PREVIEW && !assessment.change().writes()) {
            receipt = receipt.with(Outcome.SKIPPED, Reason.NONE, "");
        }

        return new Row(
                receipt.key(), assessment.change().name(), receipt.outcome(), receipt.reason(), receipt.message());
    }
}

package dendro.views.table;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.bulk.BulkEdit;
import dendro.model.json.JsonPath;
import dendro.model.plan.ReceiptGroups;
import dendro.model.push.OutcomeCounts;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.query.Filter;
import dendro.model.query.Match;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.workspace.Bulk;
import dendro.views.session.Edits;
import dendro.views.session.Notices;
import dendro.views.session.SourceState;
import dendro.views.task.Job;
import dendro.views.task.NextStep;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** A bulk edit as it is being typed, and its preview or its outcome. Only what was previewed can be pushed. */
final class BulkModel {
    private static final int MOST_NAMED = 8;

    final ObjectProperty<BulkEdit.Verb> verb = new SimpleObjectProperty<>(BulkEdit.Verb.SET);
    final StringProperty path = new SimpleStringProperty("");
    final StringProperty argument = new SimpleStringProperty("");
    final StringProperty script = new SimpleStringProperty("function migrate(data) {\n    \n}\n");
    final BooleanProperty migrates = new SimpleBooleanProperty();
    final BooleanProperty forced = new SimpleBooleanProperty();
    final ObjectProperty<Targets> targets = new SimpleObjectProperty<>(Targets.FOUND);
    final StringProperty list = new SimpleStringProperty("");
    final StringProperty message = new SimpleStringProperty("");

    private final SourceState source;
    private final Edits edits;
    private final Notices notices;
    private final TableModel table;
    private final ObjectProperty<@Nullable Run> run = new SimpleObjectProperty<>();
    private final StringProperty failure = new SimpleStringProperty("");
    private final BooleanProperty busy = new SimpleBooleanProperty();
    private int revision;
    private List<Key> selected = List.of();

    enum Targets {
        FOUND,
        SELECTED,
        LISTED
    }

    /**
     * @param targets how many saves it was meant for
     * @param note a warning about saves that aren't in the receipts; empty if there is none
     */
    record Run(
            BulkEdit edit,
            Filter filter,
            int targets,
            ReceiptGroups receipts,
            List<String> unknown,
            String note,
            boolean pushed) {
        List<Key> ready() {
            return receipts.keys(Outcome.PREVIEW);
        }

        /** As in "300 would be written, 12 refused, 5 unchanged". */
        String summary() {
            OutcomeCounts counts = receipts.counts();
            String unchanged = Words.number(targets - counts.total()) + " unchanged";
            if (counts.total() == 0) {
                return targets == 0
                        ? "No save is chosen, so there is nothing to change"
                        : "This changes nothing in " + Words.count(targets, "save");
            }
            return targets > counts.total() ? counts + ", " + unchanged : counts.toString();
        }

        /** What to check before pushing. */
        List<String> warnings() {
            List<String> warnings = new ArrayList<>(note.isEmpty() ? List.of() : List.of(note));
            if (!unknown.isEmpty()) {
                warnings.add("No save was found for " + Words.count(unknown.size(), "id") + ": "
                        + unknown.stream().limit(MOST_NAMED).collect(Collectors.joining(", "))
                        + (unknown.size() > MOST_NAMED ? ", and more." : "."));
            }
            warnings.addAll(receipts.warnings(pushed));
            return warnings;
        }

        boolean isAllWell() {
            return receipts.counts().total() > 0
                    && receipts.counts().allSucceeded()
                    && warnings().isEmpty();
        }
    }

    BulkModel(SourceState source, Edits edits, Notices notices, TableModel table) {
        this.source = source;
        this.edits = edits;
        this.notices = notices;
        this.table = table;
        Stream.of(verb, path, argument, script, migrates, forced, targets, list, table.query())
                .forEach(value -> value.addListener((unused, old, now) -> forget()));
    }

    ReadOnlyObjectProperty<@Nullable Run> run() {
        return run;
    }

    ReadOnlyStringProperty failure() {
        return failure;
    }

    ReadOnlyBooleanProperty busy() {
        return busy;
    }

    /** Starts another bulk edit. The last one's message and outcome would mislead. */
    void begin(List<Key> selectedRows) {
        selected = List.copyOf(selectedRows);
        message.set("");
        forced.set(false);
        forget();
    }

    PushOptions options() {
        return PushOptions.APPLY.withMessage(message.get().strip()).withForce(forced.get());
    }

    void preview() {
        BulkEdit edit;
        try {
            edit = BulkEdit.of(
                            verb.get(),
                            JsonPath.parse(path.get().strip()),
                            (verb.get() == BulkEdit.Verb.SCRIPT ? script : argument).get())
                    .withMigration(migrates.get());
        } catch (DendroException e) {
            failure.set(String.valueOf(e.getMessage()));
            return;
        }
        String pasted = targets.get() == Targets.LISTED ? list.get() : null;
        List<Key> found = targets.get() == Targets.SELECTED
                ? selected
                : table.rows().stream().map(Match::key).toList();
        Filter filter = pasted != null ? Filter.ALL : table.query().get().filter();
        PushOptions options = PushOptions.PREVIEW.withForce(forced.get());
        start("Previewing the bulk edit", false, progress -> {
            Bulk bulk = source.workspace().bulk();
            Bulk.Named named = pasted != null
                    ? bulk.named(pasted)
                    : new Bulk.Named(found.stream().sorted().toList(), List.of());
            ReceiptGroups receipts = new ReceiptGroups(edit.verb());
            bulk.run(named.keys(), filter, edit, options, receipts::add, progress);
            Set<Key> ready = Set.copyOf(receipts.keys(Outcome.PREVIEW));
            long staged = source.workspace().staging().changes().stream()
                    .filter(change -> ready.contains(change.key()))
                    .count();
            String note = staged == 0
                    ? ""
                    : "You have changes that aren't pushed in " + Words.count(staged, "save")
                            + " of these. The bulk edit works on the stored saves, so your changes may conflict afterwards.";
            return new Run(edit, filter, named.keys().size(), receipts, named.unknown(), note, false);
        });
    }

    /** What is in play is staged and held, as in any other push. */
    void push(PushOptions options) {
        Run previewed = requireNonNull(run.get());
        List<Key> keys = previewed.ready();
        run.set(null);
        message.set("");
        if (options.proposes()) {
            edits.job(
                    "Proposing " + Words.count(keys.size(), "save"),
                    progress -> edits.push(sink -> source.workspace()
                            .bulk()
                            .run(keys, previewed.filter, previewed.edit, options, sink, progress)),
                    counts -> {
                        if (counts.total() == 0 || !counts.allSucceeded()) {
                            notices.failedChange("Not every change was proposed. " + NextStep.summary(counts));
                        }
                    });
            return;
        }
        start("Pushing " + Words.count(keys.size(), "save"), true, progress -> {
            Bulk bulk = source.workspace().bulk();
            ReceiptGroups receipts = new ReceiptGroups(previewed.edit.verb());
            edits.push(sink -> {
                bulk.run(keys, previewed.filter, previewed.edit, options, sink.andThen(receipts::add), progress);
                List<Receipt> dropped =
                        bulk.hold(receipts.keys(Outcome.HELD), previewed.filter, previewed.edit, options);
                if (!dropped.isEmpty()) {
                    source.tasks()
                            .post(() -> notices.error("The edit is not held for " + Words.count(dropped.size(), "save")
                                    + " in play, such as "
                                    + dropped.get(0).key() + ". "
                                    + dropped.get(0).message() + "."));
                }
            });
            int left = previewed.receipts.counts().total() - keys.size();
            return new Run(
                    previewed.edit,
                    previewed.filter,
                    keys.size(),
                    receipts,
                    List.of(),
                    left == 0
                            ? ""
                            : "The push left out " + Words.count(left, "save") + " that the preview didn't accept.",
                    true);
        });
    }

    private void forget() {
        revision++;
        run.set(null);
        failure.set("");
    }

    private void start(String label, boolean writes, Function<Progress, Run> work) {
        int started = revision;
        failure.set("");
        busy.set(true);
        Consumer<Run> show = done -> run.set(writes || started == revision ? done : null);
        Job job = writes ? edits.job(label, work, show) : source.tasks().job(label, false, work, show);
        job.running().addListener((unused, was, running) -> busy.set(false));
    }
}

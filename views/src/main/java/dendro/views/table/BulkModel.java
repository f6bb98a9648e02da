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
import dendro.views.session.Session;
import java.util.List;
import java.util.function.Function;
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
    final ObjectProperty<BulkEdit.Verb> verb = new SimpleObjectProperty<>(BulkEdit.Verb.SET);
    final StringProperty path = new SimpleStringProperty("");
    final StringProperty argument = new SimpleStringProperty("");
    final StringProperty script = new SimpleStringProperty("function migrate(data) {\n    \n}\n");
    final BooleanProperty migrates = new SimpleBooleanProperty();
    final BooleanProperty forced = new SimpleBooleanProperty();
    final BooleanProperty byList = new SimpleBooleanProperty();
    final StringProperty list = new SimpleStringProperty("");
    final StringProperty message = new SimpleStringProperty("");

    private final Session session;
    private final TableModel table;
    private final ObjectProperty<@Nullable Run> run = new SimpleObjectProperty<>();
    private final StringProperty failure = new SimpleStringProperty("");
    private final BooleanProperty busy = new SimpleBooleanProperty();
    private int revision;

    /** @param targets how many saves it was meant for */
    record Run(
            BulkEdit edit, Filter filter, int targets, ReceiptGroups receipts, List<String> unknown, boolean pushed) {
        List<Key> ready() {
            return receipts.keys(Outcome.PREVIEW);
        }

        /** As in "300 would be written, 12 refused, 5 unchanged". */
        String summary() {
            OutcomeCounts counts = receipts.counts();
            String unchanged = Words.number(targets - counts.total()) + " unchanged";
            if (counts.total() == 0) {
                return unchanged;
            }
            return targets > counts.total() ? counts + ", " + unchanged : counts.toString();
        }
    }

    BulkModel(Session session, TableModel table) {
        this.session = session;
        this.table = table;
        Stream.of(verb, path, argument, script, migrates, forced, byList, list, table.query())
                .forEach(value -> value.addListener((unused, old, now) -> {
                    revision++;
                    run.set(null);
                    failure.set("");
                }));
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
        String pasted = byList.get() ? list.get() : null;
        List<Match> found = List.copyOf(table.rows());
        Filter filter = pasted != null ? Filter.ALL : table.query().get().filter();
        PushOptions options = PushOptions.PREVIEW.withForce(forced.get());
        start("Previewing the bulk edit", false, progress -> {
            Bulk bulk = session.workspace().bulk();
            Bulk.Named named = pasted != null
                    ? bulk.named(pasted)
                    : new Bulk.Named(found.stream().map(Match::key).sorted().toList(), List.of());
            ReceiptGroups receipts = new ReceiptGroups(edit.verb());
            bulk.run(named.keys(), filter, edit, options, receipts::add, progress);
            return new Run(edit, filter, named.keys().size(), receipts, named.unknown(), false);
        });
    }

    /** What is in play is staged and held, as in any other push. */
    void push(PushOptions options) {
        Run previewed = requireNonNull(run.get());
        List<Key> keys = previewed.ready();
        run.set(null);
        start("Pushing " + Words.count(keys.size(), "save"), true, progress -> {
            Bulk bulk = session.workspace().bulk();
            ReceiptGroups receipts = new ReceiptGroups(previewed.edit.verb());
            session.push(sink -> {
                bulk.run(keys, previewed.filter, previewed.edit, options, sink.andThen(receipts::add), progress);
                List<Receipt> dropped =
                        bulk.hold(receipts.keys(Outcome.HELD), previewed.filter, previewed.edit, options);
                if (!dropped.isEmpty()) {
                    session.tasks()
                            .post(() -> session.notices()
                                    .error("The edit is not held for " + Words.count(dropped.size(), "save")
                                            + " in play, such as "
                                            + dropped.get(0).key() + ". "
                                            + dropped.get(0).message() + "."));
                }
            });
            return new Run(previewed.edit, previewed.filter, keys.size(), receipts, List.of(), true);
        });
    }

    private void start(String label, boolean writes, Function<Progress, Run> work) {
        int started = revision;
        failure.set("");
        busy.set(true);
        session.tasks()
                .job(label, writes, work, done -> run.set(writes || started == revision ? done : null))
                .running()
                .addListener((unused, was, running) -> busy.set(false));
    }
}

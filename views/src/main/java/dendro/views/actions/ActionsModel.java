package dendro.views.actions;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.bulk.ActionArguments;
import dendro.model.file.Folders;
import dendro.model.file.TextFiles;
import dendro.model.json.JsonObject;
import dendro.model.plan.ActionJob;
import dendro.model.plan.ActionOutcomes;
import dendro.model.plan.ReceiptGroups;
import dendro.model.plan.Sheet;
import dendro.model.plan.SheetTargets;
import dendro.model.push.OutcomeCounts;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.query.Export;
import dendro.model.query.Filter;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.schema.ActionSpec;
import dendro.model.workspace.Actions;
import dendro.views.kit.Tone;
import dendro.views.session.Edits;
import dendro.views.session.Notices;
import dendro.views.session.SourceState;
import dendro.views.task.Job;
import dendro.views.task.Tasks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.MapChangeListener;
import javafx.collections.ObservableMap;
import org.jspecify.annotations.Nullable;

/** An action as it is being set up, and its preview or its outcome. Only what was previewed can be pushed. */
final class ActionsModel {
    /** In a parameter's choice of columns: the value that is typed, for every row. */
    static final String NO_COLUMN = "(the same for all)";

    final ObjectProperty<@Nullable ActionSpec> action = new SimpleObjectProperty<>();
    final ObjectProperty<List<Key>> saves = new SimpleObjectProperty<>(List.of());
    final BooleanProperty fromSheet = new SimpleBooleanProperty(true);
    final StringProperty idColumn = new SimpleStringProperty("");
    /** By the parameters' names. */
    final ObservableMap<String, String> values = FXCollections.observableHashMap();
    /** By the parameters' names, the header of the column that fills each. */
    final ObservableMap<String, String> columns = FXCollections.observableHashMap();

    final StringProperty once = new SimpleStringProperty("");
    final BooleanProperty migrates = new SimpleBooleanProperty();
    final BooleanProperty forced = new SimpleBooleanProperty();
    final BooleanProperty keepsTimes = new SimpleBooleanProperty();
    final StringProperty message = new SimpleStringProperty("");

    private final SourceState source;
    private final Edits edits;
    private final Notices notices;
    private final Tasks.Lane reading;
    private final ObjectProperty<@Nullable Loaded> sheet = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Run> run = new SimpleObjectProperty<>();
    private final ObjectProperty<List<String>> problems = new SimpleObjectProperty<>(List.of());
    private final BooleanProperty busy = new SimpleBooleanProperty();
    private int revision;

    /** @param origin a file's name, or that it was pasted */
    record Loaded(String origin, Sheet table) {}

    /** @param rows empty unless the saves come from a spreadsheet */
    record Run(
            ActionJob job,
            List<SheetTargets.Target> rows,
            ReceiptGroups receipts,
            ActionOutcomes outcomes,
            boolean pushed) {
        int ready() {
            return pushed ? 0 : receipts.counts().of(Outcome.PREVIEW);
        }

        /** As in "300 would be written, 12 refused, 5 unchanged. Total: metadata.gold +15,000." */
        String summary() {
            OutcomeCounts counts = receipts.counts();
            int unchanged = job.keys().size() - counts.total();
            return (counts.total() == 0
                            ? "This changes nothing in " + Words.count(unchanged, "save")
                            : counts + (unchanged > 0 ? ", " + Words.number(unchanged) + " unchanged" : ""))
                    + ". " + String.join(" ", outcomes.totals());
        }
    }

    private record Prepared(@Nullable Run run, List<String> problems) {}

    ActionsModel(SourceState source, Edits edits, Notices notices) {
        this.source = source;
        this.edits = edits;
        this.notices = notices;
        reading = source.tasks().lane();
        action.addListener((unused, old, now) -> {
            Run last = run.get();
            if (last != null
                    && last.pushed
                    && (now == null || !now.name().equals(last.job.action().name()))) {
                // The rows of a finished payout must not become the saves of the next action unnoticed.
                sheet.set(null);
            }
            values.clear();
            once.set("");
            if (now != null) {
                now.parameters()
                        .forEach(parameter -> values.put(
                                parameter.name(), requireNonNullElse(ActionArguments.initial(parameter), "")));
            }
            matchColumns();
        });
        Stream.<ObservableValue<?>>of(action, saves, fromSheet, idColumn, once, migrates, forced, sheet)
                .forEach(value -> value.addListener((unused, old, now) -> forget()));
        Stream.of(values, columns)
                .forEach(map -> map.addListener((MapChangeListener<String, String>) change -> forget()));
    }

    ReadOnlyObjectProperty<@Nullable Loaded> sheet() {
        return sheet;
    }

    ReadOnlyObjectProperty<@Nullable Run> run() {
        return run;
    }

    /** Why there is no preview, such as the rows that can't be used. */
    ReadOnlyObjectProperty<List<String>> problems() {
        return problems;
    }

    ReadOnlyBooleanProperty busy() {
        return busy;
    }

    void open(Path file) {
        load(Folders.name(file), () -> {
            try {
                return TextFiles.read(file);
            } catch (IOException e) {
                throw DendroException.of("read", file, e);
            }
        });
    }

    void paste(String text) {
        load("the pasted rows", () -> text);
    }

    /** Whether every parameter has a value or a column, and there are saves. */
    boolean isComplete() {
        ActionSpec chosen = action.get();
        return chosen != null
                && (fromSheet.get() ? sheet.get() != null : !saves.get().isEmpty())
                && chosen.parameters().stream()
                        .allMatch(parameter -> columnOf(parameter) != null
                                || !values.getOrDefault(parameter.name(), "").isBlank());
    }

    PushOptions options() {
        return PushOptions.APPLY
                .withMessage(message.get().strip())
                .withForce(forced.get())
                .withKeptTimes(keepsTimes.get());
    }

    void preview() {
        ActionSpec chosen = requireNonNull(action.get());
        Map<ActionSpec.Parameter, String> filled = new LinkedHashMap<>();
        Map<String, String> typed = new HashMap<>();
        for (ActionSpec.Parameter parameter : chosen.parameters()) {
            String column = columnOf(parameter);
            String text = values.getOrDefault(parameter.name(), "");
            if (column != null) {
                filled.put(parameter, column);
            } else if (!text.isBlank()) {
                typed.put(parameter.name(), text);
            }
        }
        Loaded table = fromSheet.get() ? sheet.get() : null;
        List<Key> keys = saves.get();
        String ids = idColumn.get();
        String label = once.get();
        boolean migrating = migrates.get();
        PushOptions options = PushOptions.PREVIEW.withForce(forced.get());
        start("Previewing the action", false, progress -> {
            try {
                JsonObject shared = ActionArguments.of(
                        chosen,
                        typed,
                        filled.keySet().stream().map(ActionSpec.Parameter::name).collect(Collectors.toSet()));
                if (table != null && ids.isEmpty()) {
                    throw new DendroException("Choose the column that names the character or the player");
                }
                SheetTargets rows =
                        table == null ? null : source.workspace().actions().targets(table.table, ids, filled);
                if (rows != null && !rows.problems().isEmpty()) {
                    return new Prepared(null, rows.problems());
                }
                ActionJob job = rows == null
                        ? new ActionJob(chosen, keys, Filter.ALL, shared, List.of(), migrating, label)
                        : ActionJob.of(chosen, rows, shared, migrating, label);
                Run made = new Run(
                        job,
                        rows == null ? List.of() : rows.targets(),
                        new ReceiptGroups(),
                        new ActionOutcomes(job),
                        false);
                source.workspace().actions().run(job, options, made.outcomes.andThen(made.receipts::add), progress);
                return new Prepared(made, List.of());
            } catch (DendroException e) {
                return new Prepared(null, List.of(String.valueOf(e.getMessage())));
            }
        });
    }

    /** Pushes or proposes the saves that the preview accepted. The others keep the outcome that it gave them. */
    void push(PushOptions options) {
        Run previewed = requireNonNull(run.get());
        ActionJob ready = previewed.job.only(Set.copyOf(previewed.receipts.keys(Outcome.PREVIEW)));
        run.set(null);
        start(
                (options.proposes() ? "Proposing " : "Pushing ")
                        + Words.count(ready.keys().size(), "save"),
                true,
                progress -> {
                    Run done = new Run(
                            previewed.job,
                            previewed.rows,
                            new ReceiptGroups(),
                            new ActionOutcomes(previewed.job),
                            true);
                    Consumer<Receipt> noting = done.outcomes.andThen(done.receipts::add);
                    previewed.outcomes.receipts().stream()
                            .filter(receipt -> receipt.outcome() != Outcome.PREVIEW)
                            .forEach(noting);
                    Actions actions = source.workspace().actions();
                    edits.push(sink -> {
                        actions.run(ready, options, sink.andThen(noting), progress);
                        actions.hold(ready, Set.copyOf(done.receipts.keys(Outcome.HELD)), options).stream()
                                .limit(1)
                                .forEach(dropped -> source.tasks()
                                        .post(() -> notices.error("The action is not held for " + dropped.key()
                                                + ", which is in play. " + dropped.message() + ".")));
                    });
                    return new Prepared(done, List.of());
                });
    }

    /** Writes an outcome for each save or row. */
    void saveResult(Path file, Export form) {
        Run shown = requireNonNull(run.get());
        source.tasks()
                .inOrder(
                        () -> {
                            shown.outcomes.write(file, form, shown.rows);
                            return file;
                        },
                        written -> notices.show(Tone.GOOD, "The result is saved in " + written + "."));
    }

    private @Nullable String columnOf(ActionSpec.Parameter parameter) {
        String column = fromSheet.get() && sheet.get() != null ? columns.get(parameter.name()) : null;
        return NO_COLUMN.equals(column) ? null : column;
    }

    private void load(String origin, Supplier<String> text) {
        sheet.set(null);
        reading.run(
                () -> {
                    String content = text.get();
                    Sheet found = Sheet.find(content, "");
                    found = found != null ? found : Sheet.any(content);
                    if (found == null || found.rows().isEmpty()) {
                        throw new DendroException(
                                "There is no table in " + origin
                                        + ". It needs a header row, and a column that names the characters or the players. Save an Excel file as CSV first");
                    }
                    return new Loaded(origin, found);
                },
                loaded -> {
                    idColumn.set(requireNonNullElse(loaded.table.onlyIdColumn(), ""));
                    fromSheet.set(true);
                    matchColumns(loaded);
                    sheet.set(loaded);
                },
                failure -> problems.set(List.of(failure)));
    }

    private void matchColumns() {
        matchColumns(sheet.get());
    }

    private void matchColumns(@Nullable Loaded loaded) {
        columns.clear();
        ActionSpec chosen = action.get();
        try {
            if (loaded != null && chosen != null) {
                SheetTargets.byHeaders(loaded.table, chosen)
                        .forEach((parameter, header) -> columns.put(parameter.name(), header));
            }
        } catch (DendroException e) {
            notices.show(Tone.WARNING, e.getMessage() + ".");
        }
    }

    private static boolean wentThrough(OutcomeCounts counts) {
        return counts.of(Outcome.FAILED) == 0
                && counts.of(Outcome.WRITTEN) + counts.of(Outcome.HELD) + counts.of(Outcome.PREVIEW) > 0;
    }

    private void forget() {
        revision++;
        run.set(null);
        problems.set(List.of());
    }

    private void start(String label, boolean writes, Function<Progress, Prepared> work) {
        int started = revision;
        problems.set(List.of());
        busy.set(true);
        Consumer<Prepared> show = done -> {
            if (writes || started == revision) {
                problems.set(done.problems);
                run.set(done.run);
            }
            if (writes && done.run != null && wentThrough(done.run.receipts.counts())) {
                message.set("");
            }
        };
        Job job = writes ? edits.job(label, work, show) : source.tasks().job(label, false, work, show);
        job.running().addListener((unused, was, running) -> busy.set(false));
    }
}

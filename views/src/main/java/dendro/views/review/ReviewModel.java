package dendro.views.review;

import dendro.model.Words;
import dendro.model.change.Stage;
import dendro.model.edit.ChangeLine;
import dendro.model.json.Clash;
import dendro.model.live.ListedSave;
import dendro.model.live.StageReview;
import dendro.model.push.Assessment;
import dendro.model.push.OutcomeCounts;
import dendro.model.push.PushOptions;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.ProblemKind;
import dendro.model.save.Progress;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import dendro.views.session.Edits;
import dendro.views.session.Notices;
import dendro.views.session.SourceState;
import dendro.views.task.Job;
import dendro.views.task.NextStep;
import dendro.views.task.Tasks;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** What a push would do with each staged change, which of them the user wants in it, and how the last push went. */
final class ReviewModel {
    /** A review of more than this takes long enough to need progress, and a way to cancel it. */
    private static final int MANY_CHANGES = 500;

    final StringProperty message = new SimpleStringProperty("");
    final BooleanProperty keepsTimes = new SimpleBooleanProperty();
    final BooleanProperty forced = new SimpleBooleanProperty();
    final ObjectProperty<ReviewRow.Category> category = new SimpleObjectProperty<>(ReviewRow.Category.ALL);
    final StringProperty search = new SimpleStringProperty("");

    private final SourceState source;
    private final Edits edits;
    private final Notices notices;
    private final StageReview review;
    private final Tasks.Lane reading;
    private final Tasks.Lane filtering;
    private final Tasks.Lane opening;
    private final ReadOnlyObjectWrapper<List<ReviewRow>> rows = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<List<ReviewRow>> shown = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<List<Key>> going = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<State> state = new ReadOnlyObjectWrapper<>(State.READING);
    private final Set<Key> leftOut = new HashSet<>();
    private Map<Key, String> failures = Map.of();
    private @Nullable Job job;
    private @Nullable Basis basis;
    private boolean readAgain;

    /** Only rows that are {@code CURRENT} can be pushed. */
    enum State {
        READING,
        CURRENT,
        /** The reading was cancelled, or failed. */
        STOPPED,
        PUSHING
    }

    /** What the rows are of. The saves themselves may change at any time, and the push looks at them again. */
    private record Basis(long stageRevision, boolean forced) {}

    private record Reading(Basis basis, List<ReviewRow> rows) {}

    ReviewModel(SourceState source, Edits edits, Notices notices) {
        this.source = source;
        this.edits = edits;
        this.notices = notices;
        review = source.workspace().pushing().newReview();
        reading = source.tasks().lane();
        filtering = source.tasks().lane();
        opening = source.tasks().lane();
        Stream.<ObservableValue<?>>of(rows, category, search)
                .forEach(value -> value.addListener((unused, old, now) -> filter()));
    }

    ReadOnlyObjectProperty<List<ReviewRow>> rows() {
        return rows.getReadOnlyProperty();
    }

    /** The rows that the filters let through. */
    ReadOnlyObjectProperty<List<ReviewRow>> shown() {
        return shown.getReadOnlyProperty();
    }

    /** The saves that a push would be for. The filters make no difference to them. */
    ReadOnlyObjectProperty<List<Key>> going() {
        return going.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<State> state() {
        return state.getReadOnlyProperty();
    }

    /** How many rows each category has; those with none are left out. */
    Map<ReviewRow.Category, Integer> counts() {
        Map<ReviewRow.Category, Integer> counts =
                new EnumMap<>(Map.of(ReviewRow.Category.ALL, rows.get().size()));
        rows.get().forEach(row -> counts.merge(row.category(), 1, Integer::sum));
        return counts;
    }

    /** The conflicts that one decision is for: those of a selection of several rows, or else all that are shown. */
    List<ReviewRow> conflicts(List<ReviewRow> selected) {
        return (selected.size() > 1 ? selected : shown.get())
                .stream()
                        .filter(row -> row.category() == ReviewRow.Category.CONFLICT)
                        .toList();
    }

    boolean isIncluded(ReviewRow row) {
        return !leftOut.contains(row.key());
    }

    void reload() {
        if (state.get() == State.PUSHING) {
            return;
        }
        boolean stale = !new Basis(source.stage().get().revision(), forced.get()).equals(basis);
        if (stale) {
            state.set(State.READING);
        }
        if (job != null) {
            readAgain = true;
            return;
        }
        Function<Progress, Reading> read = reader();
        int size = source.stage().get().changes().size();
        if (size <= MANY_CHANGES) {
            reading.run(() -> read.apply(Progress.NONE), this::show, failure -> {
                state.set(State.STOPPED);
                notices.error(failure);
            });
            return;
        }
        reading.cancel();
        AtomicBoolean whole = new AtomicBoolean();
        Job started = source.tasks()
                .job(
                        "Reviewing " + Words.count(size, "change"),
                        false,
                        progress -> {
                            Reading found = read.apply(progress);
                            whole.set(true);
                            return found;
                        },
                        this::show);
        job = started;
        started.running().addListener((unused, was, running) -> {
            job = null;
            if (!whole.get() && state.get() == State.READING) {
                state.set(State.STOPPED);
            } else if (readAgain) {
                source.tasks().post(this::reload);
            }
            readAgain = false;
        });
    }

    /** Reads one row's saves. It gives null if the change has left the stage. */
    void open(ReviewRow row, Consumer<StageReview.@Nullable Detail> done) {
        boolean force = forced.get();
        opening.<StageReview.@Nullable Detail>run(() -> review.detail(row.key(), force), done);
    }

    /** Changes that belong together are in or out together. */
    void include(List<ReviewRow> chosen, boolean included) {
        Set<Key> keys = chosen.stream().map(ReviewRow::key).collect(Collectors.toCollection(HashSet::new));
        Set<String> groups = chosen.stream()
                .map(row -> row.change().group())
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(HashSet::new));
        rows.get().stream().filter(row -> groups.contains(row.change().group())).forEach(row -> keys.add(row.key()));
        keys.forEach(included ? leftOut::remove : leftOut::add);
        count();
    }

    PushOptions options() {
        return PushOptions.APPLY
                .withMessage(message.get().strip())
                .withForce(forced.get())
                .withKeptTimes(keepsTimes.get());
    }

    void push(PushOptions options) {
        List<Key> keys = going.get();
        Map<Key, String> failed = new HashMap<>();
        state.set(State.PUSHING);
        Job pushing = edits.job(
                (options.proposes() ? "Proposing " : "Pushing ") + Words.count(keys.size(), "save"),
                progress -> edits.push(sink -> {
                    source.workspace()
                            .pushing()
                            .pushStaged(
                                    keys,
                                    options,
                                    sink.andThen(receipt -> {
                                        if (receipt.outcome() == Outcome.FAILED) {
                                            failed.put(receipt.key(), receipt.message());
                                        }
                                    }),
                                    progress);
                    source.workspace().flushStage();
                }),
                this::pushed);
        pushing.running().addListener((unused, was, running) -> {
            failures = failed;
            basis = null;
            state.set(State.READING);
            reload();
        });
    }

    /** Takes one line out of a staged change. */
    void discard(Key key, ChangeLine line) {
        edits.run(workspace -> workspace.staging().discardLine(key, line));
    }

    void cancelHold(ReviewRow row) {
        edits.run(workspace -> workspace.pushing().cancelHeld(List.of(row.key())));
    }

    void resolve(Assessment seen, Map<Integer, Clash.Side> choices) {
        edits.run(workspace -> workspace.staging().settle(seen, choices));
    }

    void resolveAll(List<ReviewRow> conflicts, Clash.Side side) {
        List<Key> keys = conflicts.stream().map(ReviewRow::key).toList();
        edits.job(
                "Resolving " + Words.count(keys.size(), "conflict"),
                progress -> source.workspace().staging().resolveAll(keys, side, progress),
                count -> {
                    notices.show(
                            count == 0 ? Tone.WARNING : Tone.GOOD,
                            Words.count(count, "conflict") + " resolved. "
                                    + (count == 0
                                            ? "Select a conflict to see why it remains."
                                            : "Nothing is written until you push."));
                });
    }

    private Function<Progress, Reading> reader() {
        boolean force = forced.get();
        int journal = source.journalRevision().get();
        Map<Key, String> failed = failures;
        List<ListedSave> listed = source.entries().get();
        List<ReviewRow> last = rows.get();
        return progress -> {
            Stage.State stage = source.workspace().staging().state();
            Set<Key> duplicates = listed.stream()
                    .filter(save -> save.staged() != null
                            && save.report() != null
                            && save.report().has(ProblemKind.DUPLICATE_INSTANCE))
                    .map(ListedSave::key)
                    .collect(Collectors.toSet());
            List<ReviewRow> found = review.rows(force, journal, progress).stream()
                    .map(row -> ReviewRow.of(
                            row,
                            stage.held().containsKey(row.key()),
                            duplicates.contains(row.key()),
                            failed.get(row.key())))
                    .toList();
            return new Reading(new Basis(stage.revision(), force), Lists.reusing(last, found));
        };
    }

    private void show(Reading found) {
        basis = found.basis;
        if (!leftOut.isEmpty()) {
            leftOut.retainAll(found.rows.stream().map(ReviewRow::key).collect(Collectors.toSet()));
        }
        rows.set(found.rows);
        count();
        if (!counts().containsKey(category.get())) {
            category.set(ReviewRow.Category.ALL);
        }
        if (state.get() != State.PUSHING) {
            boolean stale =
                    found.basis.stageRevision < source.stage().get().revision() || found.basis.forced != forced.get();
            state.set(stale ? State.READING : State.CURRENT);
        }
    }

    private void count() {
        going.set(rows.get().stream()
                .filter(row -> row.canBePushed() && isIncluded(row))
                .map(ReviewRow::key)
                .toList());
    }

    private void filter() {
        List<ReviewRow> all = rows.get();
        ReviewRow.Category wanted = category.get();
        List<String> words = Stream.of(search.get().toLowerCase(Locale.ROOT).split("\\s+", -1))
                .filter(word -> !word.isEmpty())
                .toList();
        filtering.run(
                () -> all.stream().filter(row -> row.matches(wanted, words)).toList(), shown::set);
    }

    private void pushed(OutcomeCounts counts) {
        int held = counts.of(Outcome.HELD);
        int proposed = counts.of(Outcome.PREVIEW);
        boolean allWell = counts.of(Outcome.WRITTEN) + held + proposed == counts.total();
        if (allWell) {
            message.set("");
            forced.set(false);
            if (proposed == 0) {
                notices.show(
                        held > 0 || !counts.examples().isEmpty() ? Tone.WARNING : Tone.GOOD, NextStep.summary(counts));
            }
        } else {
            notices.failedChange(NextStep.summary(counts));
        }
    }
}

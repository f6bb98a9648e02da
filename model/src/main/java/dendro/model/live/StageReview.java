package dendro.model.live;

import static java.util.Objects.requireNonNull;

import dendro.model.change.Change;
import dendro.model.check.CheckedContents;
import dendro.model.journal.Recipe;
import dendro.model.plan.ChangesPlan;
import dendro.model.push.Assessment;
import dendro.model.push.PushOptions;
import dendro.model.push.PushRunner;
import dendro.model.push.Receipt;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Problem;
import dendro.model.save.Progress;
import dendro.model.save.Reason;
import dendro.model.save.Save;
import dendro.model.save.Store;
import dendro.model.scan.OpenSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a push would do with each staged change. It keeps a short row for each, and no saves, so a stage of any size fits
 * in memory. Of a large stage, it looks again only at what has changed. Safe for several threads.
 */
public final class StageReview {
    /** Up to this many, every change is looked at each time, since a file's time can miss a write. */
    private static final int FEW_CHANGES = 500;

    private final OpenSource source;
    private final Links links;
    private final Supplier<PushRunner> runners;
    private Map<Key, Known> known = Map.of();
    private List<Object> conditions = List.of();

    /**
     * @param outcome {@code PREVIEW} if it is ready
     * @param message why it isn't ready; otherwise what to know about the write, or empty
     * @param reverts whether it takes a push back
     */
    public record Row(
            Key key,
            String name,
            String summary,
            @Nullable String group,
            Outcome outcome,
            Reason reason,
            String message,
            boolean writes,
            boolean reverts) {}

    /**
     * @param problems those that the change would bring, also the ones that only other saves show
     * @param remaining those that the save has now, and would keep
     */
    public record Detail(Assessment assessment, List<Problem> problems, List<Problem> remaining) {}

    private record Known(Change staged, Store.@Nullable Stamp stamp, Row row) {}

    public StageReview(OpenSource source, Links links, Supplier<PushRunner> runners) {
        this.source = source;
        this.links = links;
        this.runners = runners;
    }

    /**
     * In key order.
     *
     * @param journalRevision any number that changes when a push is recorded or closed
     */
    public synchronized List<Row> rows(boolean forced, int journalRevision, Progress progress) {
        List<Change> staged = source.stage().state().changes();
        List<Object> now = List.of(forced, journalRevision, source.rules().checker());
        boolean many = staged.size() > FEW_CHANGES;
        Map<Key, Store.Stamp> stamps = many
                ? source.store()
                        .stamps(staged.stream()
                                .map(change -> Store.bundleOf(change.key()))
                                .collect(Collectors.toSet()))
                : Map.of();
        Map<Key, Known> current = new HashMap<>();
        Map<Key, Change> changed = new LinkedHashMap<>();
        for (Change change : staged) {
            Known last = many && now.equals(conditions) ? known.get(change.key()) : null;
            Store.Stamp stamp = stamps.get(Store.bundleOf(change.key()));
            if (last != null
                    && last.staged.equals(change)
                    && stamp != null
                    && stamp.equals(last.stamp)
                    && last.row.group == null) {
                current.put(change.key(), last);
            } else {
                changed.put(change.key(), change);
            }
        }
        // A review that is cancelled keeps what it has found.
        known = current;
        conditions = now;
        Map<String, String> texts = new HashMap<>();
        runners.get()
                .review(
                        new ChangesPlan(Recipe.Kind.EDIT, List.copyOf(changed.values())),
                        PushOptions.PREVIEW.withForce(forced),
                        assessment -> {
                            Key key = assessment.receipt().key();
                            Change change = requireNonNull(changed.get(key));
                            current.put(
                                    key,
                                    new Known(
                                            change,
                                            stamps.get(Store.bundleOf(key)),
                                            row(
                                                    change,
                                                    assessment,
                                                    text -> texts.computeIfAbsent(text, same -> same))));
                        },
                        progress);
        return staged.stream()
                .map(change -> requireNonNull(current.get(change.key())).row)
                .toList();
    }

    /** Null if the save has no staged change. */
    public @Nullable Detail detail(Key key, boolean forced) {
        Map<Key, Assessment> found = new HashMap<>();
        runners.get()
                .review(
                        new ChangesPlan(Recipe.Kind.EDIT, source.stage().withGroups(List.of(key))),
                        PushOptions.PREVIEW.withForce(forced),
                        assessment -> found.put(assessment.receipt().key(), assessment),
                        Progress.NONE);
        Assessment assessment = found.get(key);
        if (assessment == null) {
            return null;
        }
        List<Problem> problems = new ArrayList<>(assessment.receipt().problems());
        if (!assessment.change().deletes()) {
            problems.addAll(links.problems(
                    key,
                    source.rules()
                            .checker()
                            .checkWithContents(assessment.change().save())
                            .contents()));
        }
        Set<List<Object>> old = problemsOf(assessment.change().before()).stream()
                .map(StageReview::identity)
                .collect(Collectors.toSet());
        return new Detail(
                assessment,
                problems.stream()
                        .filter(problem -> !old.contains(identity(problem)))
                        .toList(),
                problems.stream()
                        .filter(problem -> old.contains(identity(problem)))
                        .toList());
    }

    private List<Problem> problemsOf(@Nullable Save save) {
        if (save == null) {
            return List.of();
        }
        CheckedContents checked = source.rules().checker().checkWithContents(save);
        return Stream.concat(
                        checked.report().problems().stream(), links.problems(save.key(), checked.contents()).stream())
                .toList();
    }

    private static List<Object> identity(Problem problem) {
        return List.of(problem.kind(), problem.cause());
    }

    /** @param shared gives one copy of a text that many rows have */
    private static Row row(Change staged, Assessment assessment, UnaryOperator<String> shared) {
        Change change = assessment.change();
        Receipt receipt = assessment.receipt();
        return new Row(
                staged.key(),
                staged.name(),
                shared.apply(change.summary()),
                staged.intent().group(),
                receipt.outcome(),
                receipt.reason(),
                shared.apply(receipt.message()),
                change.writes(),
                staged.intent().reverts() != null);
    }
}

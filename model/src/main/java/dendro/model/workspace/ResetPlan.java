package dendro.model.workspace;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.change.Change;
import dendro.model.game.RestoreOrder;
import dendro.model.game.SaveSummary;
import dendro.model.json.JsonNumber;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a reset would do, in its order: what is missing comes back, then what differs is restored, then what came since
 * goes. Within each, characters, world data and zone data come before a zone's items, which are in restore order.
 *
 * @param cycles the items of each cycle of parents, each followed by its parent
 */
public record ResetPlan(List<Step> steps, List<List<Key>> cycles) {
    private static final int MOST_NAMED = 20;
    private static final RestoreOrder.Rank UNRANKED = new RestoreOrder.Rank(0, 0, "", "");

    /** {@code toString} gives a word or two for a list. */
    public enum Phase {
        BRING_BACK,
        RESTORE,
        DELETE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** @param reason why an item has its place in the order; empty for any other save */
    public record Step(Phase phase, Change change, String reason) {}

    /** @param order of the items as they are after the reset */
    static ResetPlan of(Collection<Change> changes, RestoreOrder order) {
        List<Step> steps = changes.stream()
                .map(change -> new Step(phase(change), change, reason(order.rank(change.key()))))
                .sorted(Comparator.comparing(Step::phase)
                        .thenComparing(step -> step.change.key().withId(""))
                        .thenComparing(
                                step -> requireNonNullElse(order.rank(step.change.key()), UNRANKED),
                                RestoreOrder.Rank.ORDER)
                        .thenComparing(step -> step.change.key()))
                .toList();
        return new ResetPlan(steps, order.cycles());
    }

    public List<Change> changes() {
        return steps.stream().map(Step::change).toList();
    }

    /** What to tell of each cycle. */
    public List<String> warnings() {
        return cycles.stream()
                .map(cycle -> "In " + cycle.get(0).place() + " the parents form a cycle: "
                        + cycle.stream().limit(MOST_NAMED).map(Key::id).collect(Collectors.joining(" → ")) + " → "
                        + (cycle.size() > MOST_NAMED ? "…" : cycle.get(0).id())
                        + ". These items are restored as if they had no parent. Clear the parent of one of them.")
                .toList();
    }

    /** The maps or zones that it touches, as keys have them. */
    public List<String> places() {
        return steps.stream()
                .map(step -> step.change.key().place())
                .filter(place -> !place.isEmpty())
                .distinct()
                .sorted()
                .toList();
    }

    /** Only the steps in one of the {@link #places}. */
    public ResetPlan within(String place) {
        return only(key -> key.place().equals(place));
    }

    /** Only the steps for some saves. */
    public ResetPlan only(Predicate<Key> chosen) {
        return new ResetPlan(
                steps.stream().filter(step -> chosen.test(step.change.key())).toList(),
                cycles.stream().filter(cycle -> cycle.stream().anyMatch(chosen)).toList());
    }

    private static Phase phase(Change change) {
        // Only an item can be destroyed, which spares reading any other change back from disk.
        boolean item = change.key().kind() == Kind.ITEM;
        if (change.deletes() || (item && SaveSummary.isDestroyed(change.save()))) {
            return Phase.DELETE;
        }
        return change.creates() || (item && SaveSummary.isDestroyed(requireNonNull(change.before())))
                ? Phase.BRING_BACK
                : Phase.RESTORE;
    }

    private static String reason(RestoreOrder.@Nullable Rank rank) {
        return rank == null
                ? ""
                : "depth " + rank.depth() + (rank.parent().isEmpty() ? "" : ", on " + rank.parent()) + ", priority "
                        + (Double.isFinite(rank.priority()) ? JsonNumber.shortest(rank.priority()) : rank.priority());
    }
}

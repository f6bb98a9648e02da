package dendro.model.workspace;

import static java.util.Objects.requireNonNullElse;

import dendro.model.change.Change;
import dendro.model.check.Checker;
import dendro.model.game.RestoreOrder;
import dendro.model.game.SaveSummary;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonPath;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.schema.GameSpec;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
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

    /** @param state the saves as they are after the reset; those that it leaves alone may be parents too */
    static ResetPlan of(Collection<Change> changes, Collection<Save> state, Checker checker) {
        RestoreOrder order = new RestoreOrder(
                state.stream()
                        .filter(save -> save.key().kind() == Kind.ITEM && !SaveSummary.isDestroyed(save))
                        .map(save -> item(save, checker))
                        .toList(),
                checker.project().game());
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
        return new ResetPlan(
                steps.stream()
                        .filter(step -> step.change.key().place().equals(place))
                        .toList(),
                cycles.stream()
                        .filter(cycle -> cycle.get(0).place().equals(place))
                        .toList());
    }

    private static RestoreOrder.Item item(Save save, Checker checker) {
        String type = checker.project().currentType(save.typeId());
        GameSpec.Attachment attachment = checker.project().game().attachment(type);
        boolean ranked = attachment.parent() != null || attachment.priority() != null;
        return new RestoreOrder.Item(
                save.key(), type, ranked ? JsonPath.of("data").get(checker.afterSteps(save)) : null);
    }

    private static Phase phase(Change change) {
        Save before = change.before();
        return change.after() == null || SaveSummary.isDestroyed(change.save())
                ? Phase.DELETE
                : before == null || SaveSummary.isDestroyed(before) ? Phase.BRING_BACK : Phase.RESTORE;
    }

    private static String reason(RestoreOrder.@Nullable Rank rank) {
        return rank == null
                ? ""
                : "depth " + rank.depth() + (rank.parent().isEmpty() ? "" : ", on " + rank.parent()) + ", priority "
                        + (Double.isFinite(rank.priority()) ? JsonNumber.shortest(rank.priority()) : rank.priority());
    }
}

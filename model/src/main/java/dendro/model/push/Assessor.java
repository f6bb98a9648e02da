package dendro.model.push;

import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.change.Conflict;
import dendro.model.change.Rebase;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Store;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides what a push would do with each change: merge it, refuse it, or find it in conflict. */
@Internal
public final class Assessor {
    private final Store store;
    private final Rebase rebase;
    private final Guard guard;
    private final Supplier<Map<Key, String>> unfinished;

    /** @param unfinished the saves of unfinished pushes, each with its push's id */
    public Assessor(Store store, Rebase rebase, Guard guard, Supplier<Map<Key, String>> unfinished) {
        this.store = store;
        this.rebase = rebase;
        this.guard = guard;
        this.unfinished = unfinished;
    }

    /** In the order of the changes. If one change of a group isn't ready, none is. */
    public List<Assessment> assess(List<Change> changes, boolean forced) {
        Readings readings = new Readings(store, changes);
        Map<Key, String> open =
                changes.stream().allMatch(change -> change.intent().additions().isEmpty())
                        ? Map.of()
                        : unfinished.get();
        List<Assessment> assessed = changes.stream()
                .map(change -> assess(change, readings, open.get(change.key()), forced))
                .toList();
        Map<String, Receipt> obstacles = new HashMap<>();
        assessed.stream()
                .filter(each -> !each.isReady())
                .forEach(each -> Stream.ofNullable(each.change().intent().group())
                        .forEach(group -> obstacles.putIfAbsent(group, each.receipt())));
        return assessed.stream()
                .map(each -> {
                    Receipt obstacle = each.isReady()
                            ? obstacles.get(each.change().intent().group())
                            : null;
                    return obstacle == null
                            ? each
                            : new Assessment(
                                    each.change(),
                                    null,
                                    each.receipt()
                                            .with(
                                                    obstacle.outcome(),
                                                    "It belongs together with " + obstacle.key()
                                                            + ", which can't be written"));
                })
                .toList();
    }

    private Assessment assess(Change original, Readings readings, @Nullable String openPush, boolean forced) {
        Rebase.Result rebased = rebase.onto(original, readings.fresh(original), Map.of());
        Change change = rebased.change();
        Conflict conflict = rebased.conflict();
        if (conflict != null) {
            return new Assessment(
                    change,
                    conflict,
                    new Receipt(change.key(), Outcome.CONFLICT, original.differences(), List.of(), conflict.reason()));
        }
        Receipt receipt = change.writes()
                ? guard.judge(change, forced)
                : new Receipt(change.key(), Outcome.PREVIEW, List.of(), List.of(), "");
        if (openPush != null
                && !change.intent().additions().isEmpty()
                && change.intent().reverts() == null) {
            receipt = receipt.with(
                    Outcome.REFUSED,
                    "Push " + openPush
                            + " to this save is unfinished, and an addition isn't safe to repeat. Resume or abandon that push first");
        } else if (readings.takesId(original)) {
            receipt = receipt.with(Outcome.REFUSED, "Another item already has the key " + original.keyAfter());
        }
        return new Assessment(change, null, receipt);
    }
}

package dendro.model.push;

import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.change.Conflict;
import dendro.model.change.Rebase;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Store;
import dendro.model.save.Write;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides what a push would do with each change: merge it, refuse it, or find it in conflict. */
@Internal
public final class Assessor {
    private final Store store;
    private final Rebase rebase;
    private final BiFunction<Change, Boolean, Receipt> judge;
    private final Supplier<Map<Key, String>> unfinished;
    private final Supplier<Map<String, String>> takenBack;

    /**
     * @param judge gives the receipt of a change to a save as it is now, forced or not
     * @param unfinished the saves of unfinished pushes, each with its push's id
     * @param takenBack what has been reverted, by {@link Intent#reference}, each with the id of its revert
     */
    public Assessor(
            Store store,
            Rebase rebase,
            BiFunction<Change, Boolean, Receipt> judge,
            Supplier<Map<Key, String>> unfinished,
            Supplier<Map<String, String>> takenBack) {
        this.store = store;
        this.rebase = rebase;
        this.judge = judge;
        this.unfinished = unfinished;
        this.takenBack = takenBack;
    }

    /** In the order of the changes. If one change of a group isn't ready, none is. */
    public List<Assessment> assess(List<Change> changes, boolean forced) {
        Readings readings = new Readings(store, changes);
        Map<Key, String> refusals = refusals(changes, readings, forced);
        List<Assessment> assessed = changes.stream()
                .map(change -> assess(change, readings, refusals.get(change.key()), forced))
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

    /** The receipt that the rules gave a change, with what its store has to say. */
    public static Receipt byStore(Store store, Change change, Receipt receipt) {
        Write write = change.toWrite();
        String objection = store.objection(write);
        return objection != null
                ? receipt.with(Outcome.REFUSED, objection)
                : receipt.outcome() == Outcome.PREVIEW ? receipt.with(Outcome.PREVIEW, store.caution(write)) : receipt;
    }

    /** The reasons to refuse that lie outside a change's own save. */
    private Map<Key, String> refusals(List<Change> changes, Readings readings, boolean forced) {
        List<Change> adding = changes.stream()
                .filter(change -> !change.intent().additions().isEmpty())
                .toList();
        Map<Key, String> open = adding.isEmpty() ? Map.of() : unfinished.get();
        Map<String, String> reverted =
                adding.stream().allMatch(change -> change.intent().reverts() == null) ? Map.of() : takenBack.get();
        Map<Key, String> refusals = new HashMap<>();
        for (Change change : adding) {
            String reverts = change.intent().reverts();
            if (reverts == null && open.containsKey(change.key())) {
                refusals.put(
                        change.key(),
                        "Push " + open.get(change.key())
                                + " to this save is unfinished, and an addition isn't safe to repeat. Resume or abandon that push first");
            } else if (reverts != null && reverted.containsKey(reverts)) {
                refusals.put(
                        change.key(),
                        "Push " + reverted.get(reverts) + " has taken this back already. Discard this change");
            }
        }
        Set<Key> claimed = new HashSet<>();
        for (Change change : changes) {
            if (!store.covers(change.key())) {
                refusals.put(change.key(), "The save is outside what is open. Open the whole persistence folder");
            } else if (!forced
                    && (readings.takesId(change)
                            || (!claimed.add(change.keyAfter()) && change.save().storedId() != null))) {
                refusals.put(
                        change.key(),
                        "Another item already has the key " + change.keyAfter()
                                + ". Choose another id, or force the push");
            }
        }
        return refusals;
    }

    private Assessment assess(Change original, Readings readings, @Nullable String refusal, boolean forced) {
        if (refusal != null) {
            return new Assessment(
                    original,
                    null,
                    new Receipt(original.key(), Outcome.REFUSED, original.differences(), List.of(), refusal));
        }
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
                ? byStore(store, change, judge.apply(change, forced))
                : new Receipt(change.key(), Outcome.PREVIEW, List.of(), List.of(), "");

        return new Assessment(change, null, receipt);
    }
}

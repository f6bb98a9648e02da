package dendro.model.plan;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.change.Change;
import dendro.model.change.Stage;
import dendro.model.journal.Journal;
import dendro.model.journal.PushHeader;
import dendro.model.journal.Recipe;
import dendro.model.push.BrokenPush;
import dendro.model.push.OutcomeCounts;
import dendro.model.push.PushOptions;
import dendro.model.push.PushPlan;
import dendro.model.push.PushRunner;
import dendro.model.push.PushTarget;
import dendro.model.push.Receipt;
import dendro.model.push.Recovery;
import dendro.model.push.WholeReverts;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Refused;
import dendro.model.save.Store;
import dendro.model.save.Unreachable;
import dendro.model.scan.OpenSource;
import dendro.model.scan.PushedSteps;
import dendro.model.stored.Spool;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Between the stage and the runner: pushing what is staged, holding it, and staging what a plan would push. */
public final class StagePushes {
    private final OpenSource source;
    private final Stage stage;
    private final Supplier<PushRunner> runners;
    private final Runnable flushStage;
    private final Queue<Runnable> unended;

    /**
     * @param flushStage writes the stage to disk, if it is kept there
     * @param unended ends the pushes that lost their journal, once it is back. It lasts as long as the stage
     */
    public StagePushes(OpenSource source, Supplier<PushRunner> runners, Runnable flushStage, Queue<Runnable> unended) {
        this.unended = unended;
        this.source = source;
        this.stage = source.stage();
        this.runners = runners;
        this.flushStage = flushStage;
    }

    /** The saves that a push has written or still may, and that are the journal's from then on. */
    public static Set<Key> takenOver(Recovery recovery, Journal journal, String pushId) {
        recovery.broken();
        PushHeader push = journal.find(pushId);
        if (push == null) {
            return Set.of();
        }
        return push.finished()
                ? journal.entries(pushId).reached()
                : BrokenPush.read(journal, push).keys();
    }

    /** What is written leaves the stage, what is in play is held, and the rest stays staged. */
    public void push(Collection<Key> keys, PushOptions options, Consumer<Receipt> sink, Progress progress) {
        endLostPushes();
        PushRunner runner = runners.get();
        if (options.proposes()) {
            propose(runner, keys, options, sink, progress);
            return;
        } else if (!options.applies()) {
            runner.run(new ChangesPlan(Recipe.Kind.EDIT, stage.withGroups(keys)), options, sink, progress);
            return;
        }
        List<Change> changes = stage.beginPush(runner.id(), keys);
        boolean teamHolds = runner.target().journal().isInRealm();
        Map<Key, Outcome> staying = new HashMap<>();
        Set<Key> taken = new HashSet<>();
        Consumer<Predicate<Key>> end = leaves -> {
            Stage.Hold hold = new Stage.Hold(options.message(), options.forced());
            staying.forEach((key, outcome) -> stage.hold(key, outcome == Outcome.HELD ? hold : null));
            endPush(runner, changes, leaves);
        };
        try {
            flushStage.run();
            Consumer<Receipt> noting = receipt -> {
                // The journal has an unknown write from here on. Left staged, it could be sent twice.
                if (receipt.outcome().succeeded()
                        || receipt.outcome() == Outcome.UNKNOWN
                        || (teamHolds && receipt.outcome() == Outcome.HELD)) {
                    taken.add(receipt.key());
                } else {
                    staying.put(receipt.key(), receipt.outcome());
                }
                sink.accept(receipt);
            };
            runner.run(
                    new ChangesPlan(Recipe.Kind.EDIT, changes),
                    options.orMessage(Change.describe(changes)),
                    noting,
                    progress);
        } catch (RuntimeException | Error stopped) {
            // Until the journal says what it has taken over, the changes can be neither pushed again nor discarded.
            unended.add(() -> {
                taken.addAll(
                        takenOver(runner.target().recovery(), runner.target().journal(), runner.id()));
                end.accept(taken::contains);
            });
            endLostPushes();
            throw stopped;
        }
        end.accept(key -> !staying.containsKey(key));
    }

    /** Ends the pushes that were stopped. One whose journal is out of reach waits for the next call. */
    public void endLostPushes() {
        for (int left = unended.size(); left > 0; left--) {
            Runnable ending = unended.poll();
            try {
                if (ending != null) {
                    ending.run();
                }
            } catch (DendroException e) {
                unended.add(ending);
                source.warnings()
                        .accept("Dendro can't tell yet what a stopped push has written, so its changes stay staged. "
                                + e.getMessage());
            }
        }
    }

    /** What is proposed leaves the stage, so that it can't be pushed as well. */
    private void propose(
            PushRunner runner, Collection<Key> keys, PushOptions options, Consumer<Receipt> sink, Progress progress) {
        List<Change> changes = stage.beginPush(runner.id(), keys);
        Set<Key> leaving = new HashSet<>();
        try {
            Set<Key> staying = new HashSet<>();
            runner.run(
                    new ChangesPlan(Recipe.Kind.EDIT, changes),
                    options.orMessage(Change.describe(changes)),
                    receipt -> {
                        if (!receipt.outcome().succeeded()) {
                            staying.add(receipt.key());
                        }
                        sink.accept(receipt);
                    },
                    progress);
            changes.stream()
                    .map(Change::key)
                    .filter(key -> !staying.contains(key))
                    .forEach(leaving::add);
        } finally {
            endPush(runner, changes, leaving::contains);
        }
    }

    private void endPush(PushRunner runner, List<Change> changes, Predicate<Key> leaves) {
        stage.endPush(
                runner.id(),
                changes.stream().filter(change -> leaves.test(change.key())).toList(),
                runner.target().rebase()::remainder);
    }

    /** Pushes the held changes whose saves have gone quiet. Returns at once if there are none, or the stage is locked. */
    public void releaseHeld(Consumer<Receipt> sink) {
        Map<Key, Stage.Hold> held = stage.state().held();
        if (held.isEmpty() || stage.lock() != null) {
            return;
        }
        PushTarget target = runners.get().target();
        Set<Key> bundles = held.keySet().stream().map(Store::bundleOf).collect(Collectors.toSet());
        Set<Key> busy = new HashSet<>();
        try {
            busy.addAll(target.inPlay().recent(bundles).keySet());
            busy.addAll(target.inPlay().known(bundles).keySet());
        } catch (Unreachable | Refused shownByItsLink) {
            return;
        }
        Set<Key> waiting =
                stage
                        .withGroups(held.keySet().stream()
                                .filter(key -> busy.contains(Store.bundleOf(key)))
                                .toList())
                        .stream()
                        .map(Change::key)
                        .collect(Collectors.toCollection(HashSet::new));
        waiting.addAll(stage.sending().keySet());
        // The name was typed when these were first pushed.
        PushOptions confirmed = PushOptions.APPLY.withConfirmation(
                requireNonNullElse(target.policy().production().production(), ""));
        held.keySet().stream()
                .filter(key -> !waiting.contains(key))
                .collect(Collectors.groupingBy(key -> requireNonNull(held.get(key))))
                .forEach((hold, keys) ->
                        push(keys, confirmed.withMessage(hold.message()).withForce(hold.force()), sink, Progress.NONE));
    }

    /**
     * Stages a bulk edit or an action for saves that were in play, to be pushed once they are quiet. Those of an unfinished push are
     * left for its resumption, and a team's journal has held them already. Returns a receipt for each of the others that can't be held.
     */
    public List<Receipt> hold(Set<Key> keys, Supplier<PushPlan> plan, String label, Stage.Hold hold) {
        if (keys.isEmpty() || runners.get().target().journal().isInRealm()) {
            return List.of();
        }
        Set<Key> unfinished = new HashSet<>();
        runners.get().target().recovery().broken().forEach(push -> unfinished.addAll(push.keys()));
        List<Receipt> dropped = new ArrayList<>();
        List<Change> changes = new ArrayList<>();
        for (Change change : planned(
                plan.get(), key -> keys.contains(key) && !unfinished.contains(key), dropped::add, Progress.NONE)) {
            if (stage.get(change.key()) == null) {
                changes.add(change);
            } else {
                dropped.add(Receipt.failed(change.key(), List.of(), "The save has other staged changes"));
            }
        }
        if (!changes.isEmpty()) {
            stage.put(label, changes, false);
        }
        changes.forEach(change -> stage.hold(change.key(), hold));
        return dropped;
    }

    /** Stages what a revert would push. Returns how many saves that concerns. */
    public int stageRevert(String pushId, Collection<Key> keys, Progress progress) {
        PushTarget target = runners.get().target();
        RevertPlan plan = new RevertPlan(target, pushId, keys);
        OutcomeCounts left = new OutcomeCounts();
        List<Change> changes = planned(plan, key -> true, left, progress);
        stage.putOnClean("Revert push " + plan.pushId(), changes);
        if (plan.unreadable() != null) {
            source.warnings().accept(plan.unreadable() + ".");
        }
        if (left.total() > 0) {
            Receipt first = left.examples().get(0);
            source.warnings()
                    .accept(Words.count(left.total(), "save") + " can't be reverted, such as " + first.key() + ". "
                            + first.message() + ".");
        }
        if (keys.isEmpty()) {
            dropHeldPart(target.journal(), target.journal().push(plan.pushId()));
            long held = WholeReverts.held(target.journal(), plan.pushId(), key -> true);
            if (held > 0 && !changes.isEmpty()) {
                source.warnings()
                        .accept(
                                "The team still holds " + Words.count(held, "change") + " of push " + plan.pushId()
                                        + ". Pushing any part of this revert drops what is held. To keep that, discard the revert, and revert single saves.");
            }
        }
        return changes.size();
    }

    /** What is still held of a bulk edit would otherwise land after the rest was taken back. */
    private void dropHeldPart(Journal journal, PushHeader push) {
        Map<Key, Stage.Hold> held = stage.state().held();
        if (held.isEmpty() || push.kind() != Recipe.Kind.BULK) {
            return;
        }
        List<Key> waiting = requireNonNull(journal.recipe(push)).keys().stream()
                .filter(key -> held.containsKey(key)
                        && requireNonNull(held.get(key)).message().equals(push.message()))
                .toList();
        if (!waiting.isEmpty()) {
            stage.discard("Discard the held part of push " + push.id(), waiting);
            source.warnings()
                    .accept("Push " + push.id() + " was still held for " + Words.count(waiting.size(), "save")
                            + ". The held changes were discarded.");
        }
    }

    private List<Change> planned(PushPlan plan, Predicate<Key> wanted, Consumer<Receipt> stopped, Progress progress) {
        Spool spool = source.newSpool();
        List<Change> changes = new ArrayList<>();
        plan.parts(wanted)
                .forEach(
                        planned -> {
                            Change change = planned.change();
                            if (change != null) {
                                changes.add(spool.keep(PushedSteps.stamped(
                                        change, source.rules().file())));
                            } else {
                                stopped.accept(requireNonNull(planned.receipt()));
                            }
                        },
                        progress);
        return changes;
    }
}

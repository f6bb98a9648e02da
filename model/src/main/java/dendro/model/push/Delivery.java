package dendro.model.push;

import static java.util.Objects.requireNonNullElse;

import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.journal.Journal;
import dendro.model.journal.JournalEntry;
import dendro.model.journal.Lease;
import dendro.model.journal.PushHeader;
import dendro.model.journal.Recipe;
import dendro.model.json.Clash;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Reason;
import dendro.model.save.Refused;
import dendro.model.scan.PushedSteps;
import dendro.model.schema.ProjectFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes the changes that a team holds, once their saves have gone quiet. They join the push that they were held for,
 * under that push's lease, so two deliveries at once never write a change twice.
 */
@Internal
public final class Delivery {
    private final PushTarget target;
    private final Journal journal;
    private final Function<List<Change>, PushPlan> plans;

    /** @param plans makes the plan that pushes some changes as they are */
    public Delivery(PushTarget target, Function<List<Change>, PushPlan> plans) {
        this.target = target;
        this.journal = target.journal();
        this.plans = plans;
    }

    /**
     * Goes through the held pushes, oldest first. What can't be written stays held.
     *
     * @param options only their word that the servers are stopped, and their wish to keep the stored values, count
     * @param chosen which pushes to deliver, by id
     * @param sink gets each receipt with its push's id
     */
    public void run(
            PushOptions options, Predicate<String> chosen, BiConsumer<String, Receipt> sink, Progress progress) {
        target.policy().requireAdmin("deliver held changes");
        target.policy().requireUnlocked(PushOptions.APPLY);
        if (options.preference() == Clash.Side.MINE) {
            throw new Refused(
                    Reason.UNSUPPORTED,
                    "A delivery never overwrites a newer value, because nobody has reviewed that. Drop the held change, and make it again");
        }
        // It finishes a delivery that was killed.
        target.recovery().broken();
        for (String id : journal.held().stream()
                .map(JournalEntry::pushId)
                .distinct()
                .filter(chosen)
                .toList()) {
            try (Lease lease = target.recovery().tryTakeOver(id)) {
                if (lease != null && lease.header().finished()) {
                    deliver(lease, options, receipt -> sink.accept(id, receipt), progress);
                } else if (lease != null) {
                    journal.entries(id)
                            .in(JournalEntry.State.HELD)
                            .forEach(
                                    entry -> sink.accept(
                                            id,
                                            Receipt.of(
                                                    entry.key(),
                                                    Outcome.REFUSED,
                                                    Reason.UNFINISHED_PUSH,
                                                    "Push " + id
                                                            + " was interrupted. Resume it before its held changes can be delivered")));
                }
            }
        }
    }

    private void deliver(Lease lease, PushOptions given, Consumer<Receipt> sink, Progress progress) {
        PushHeader push = lease.header();
        List<JournalEntry> held = journal.entries(push.id()).in(JournalEntry.State.HELD);
        Recipe recipe = journal.recipe(push);
        // The message and the name were given when the push began.
        PushOptions options = PushOptions.APPLY
                .withMessage(push.message().isBlank() ? "Deliver" : push.message())
                .withConfirmation(
                        requireNonNullElse(target.policy().production().production(), ""))
                .withForce(push.forced())
                .withKeptTimes(recipe != null && recipe.keepsTimes())
                .withServersStopped(given.serversStopped())
                .withPreference(given.preference() != null ? given.preference() : push.preferred());
        List<JournalEntry> ready = ready(push, recipe, held, options, sink);
        if (ready.isEmpty()) {
            return;
        }
        Map<Key, Receipt> receipts = new HashMap<>();
        PushPlan plan = plans.apply(changes(journal, push, ready));
        lease.reopen();
        PushLog log = new PushLog(target.store(), journal, lease, ready);
        new PushRun(
                        target,
                        options,
                        log,
                        PushRunner.receipts(sink.andThen(receipt -> receipts.put(receipt.key(), receipt))),
                        progress)
                .run(plan, key -> true, true);
        Set<Key> tried = ready.stream().map(JournalEntry::key).collect(Collectors.toSet());
        lease.amend(journal.entries(push.id()).in(JournalEntry.State.HELD).stream()
                .filter(entry -> tried.contains(entry.key()))
                .map(entry -> afterTry(entry, receipts.get(entry.key())))
                .toList());
        log.complete();
    }

    /** The entries whose saves may be quiet. Each of the others gets a receipt. */
    private List<JournalEntry> ready(
            PushHeader push,
            @Nullable Recipe recipe,
            List<JournalEntry> held,
            PushOptions options,
            Consumer<Receipt> sink) {
        Map<Key, String> playing;
        try {
            target.policy().requireKnowsWhoPlays(push, options);
            String otherSteps = otherSteps(
                    push,
                    recipe,
                    target.source().rules().file(),
                    target.policy().production());
            if (otherSteps != null) {
                throw new Refused(Reason.UNSUPPORTED, otherSteps);
            }
            playing = options.serversStopped()
                    ? Map.of()
                    : target.inPlay().known(held.stream().map(JournalEntry::key).toList());
        } catch (Refused e) {
            held.forEach(entry ->
                    sink.accept(Receipt.of(entry.key(), Outcome.REFUSED, e.reason(), String.valueOf(e.getMessage()))));
            return List.of();
        }
        // Which linked saves belong together is only in their changes, so they all wait for each other.
        boolean linkedWait = held.stream().anyMatch(entry -> entry.move() && playing.containsKey(entry.key()));
        List<JournalEntry> ready = new ArrayList<>();
        for (JournalEntry entry : held) {
            if (playing.containsKey(entry.key()) || (linkedWait && entry.move())) {
                sink.accept(Receipt.of(
                        entry.key(),
                        Outcome.HELD,
                        Reason.IN_PLAY,
                        playing.getOrDefault(entry.key(), "This change is linked to a save that is in play")));
            } else {
                ready.add(entry);
            }
        }
        return ready;
    }

    /** Why a push's held changes can't be previewed or delivered with a project file; null if they can. */
    public static @Nullable String otherSteps(
            PushHeader push, @Nullable Recipe recipe, @Nullable ProjectFile file, ProductionRules production) {
        String field = production.otherStepsThanDeployed(PushedSteps.of(recipe, "push " + push.id()));
        if (field != null) {
            return "Push " + push.id() + " migrates " + field
                    + " with other steps than the deployed build has. Drop its held changes, and migrate again with the deployed build's dendro.json. If the push has the right steps, record its dendro.json as deployed instead";
        }
        return recipe == null || !PushedSteps.differ(recipe, file)
                ? null
                : "Push " + push.id()
                        + " migrates with another dendro.json or other scripts than the ones that are open here. Open the realm again, with the dendro.json that the push was made with";
    }

    /** What delivering would push. Done again, an old "set" would overwrite what a later push has set. Merged, it conflicts instead. */
    public static List<Change> changes(Journal journal, PushHeader push, List<JournalEntry> held) {
        List<Key> keys = held.stream().map(JournalEntry::key).toList();
        List<String> later = journal.pushesTo(keys).stream()
                .map(PushHeader::id)
                .takeWhile(id -> !id.equals(push.id()))
                .toList();
        Set<Key> overtaken = journal.timeline(keys, later).stream()
                .filter(entry -> entry.state() == JournalEntry.State.WRITTEN || entry.isInDoubt())
                .map(JournalEntry::key)
                .collect(Collectors.toSet());
        return journal.changes(held).stream()
                .map(change -> overtaken.contains(change.key())
                                && change.intent().isRepeatable()
                                && change.intent().operation() != null
                        ? change.loaded().with(change.intent().withOperation(null, null))
                        : change)
                .toList();
    }

    /** @param receipt null if there was nothing left to write */
    private static JournalEntry afterTry(JournalEntry held, @Nullable Receipt receipt) {
        if (receipt == null || receipt.outcome() == Outcome.KEPT || receipt.outcome() == Outcome.SKIPPED) {
            return held.with(
                    JournalEntry.State.DROPPED,
                    Reason.NONE,
                    receipt == null ? "There was nothing left to write" : receipt.message());
        }
        return held.with(JournalEntry.State.HELD, receipt.reason(), receipt.message());
    }
}

package dendro.model.push;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.journal.JournalEntry;
import dendro.model.journal.Lease;
import dendro.model.journal.PushHeader;
import dendro.model.journal.Recipe;
import dendro.model.json.Difference;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Reason;
import dendro.model.save.Refused;
import dendro.model.save.Unreachable;
import dendro.model.scan.PushedSteps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Runs, previews and resumes every push. One serves one push. Receipts and progress arrive on the calling thread. */
@Internal
public final class PushRunner {
    private final PushTarget target;
    private final String id = PushHeader.newId();

    public PushRunner(PushTarget target) {
        this.target = target;
    }

    public PushTarget target() {
        return target;
    }

    /** The id that {@link #run} gives its push. */
    public String id() {
        return id;
    }

    /**
     * For a push that would otherwise read a whole source, only to refuse each save.
     *
     * @throws Refused if the source is locked, production isn't confirmed, or the servers aren't stopped as is said
     */
    public void require(PushOptions options) {
        target.policy().require(options);
        Refused untrue = target.inPlay().contradiction(options);
        if (untrue != null) {
            throw untrue;
        }
    }

    /** What a push would do with each change of a plan, also with those that would write nothing. */
    public void review(PushPlan plan, PushOptions options, Consumer<Assessment> sink, Progress progress) {
        review(plan, "", options, sink, progress);
    }

    /** @param holder the id of the push that holds these changes; otherwise empty */
    public void review(
            PushPlan plan, String holder, PushOptions options, Consumer<Assessment> sink, Progress progress) {
        Consumer<Reviewed> assessing =
                each -> sink.accept(new Assessment(requireNonNull(each.landing()), each.conflict(), each.receipt()));
        PushRun.preview(target, plan, holder, options, assessing, progress);
    }

    /**
     * Previews or pushes a plan. A save that stays as it is gets no receipt. If the push is cancelled or its source goes
     * away, it stays unfinished, unless the caller still has the changes, as with edits and copies that are no proposal.
     */
    public void run(PushPlan plan, PushOptions options, Consumer<Receipt> sink, Progress progress) {
        warnOfOtherSteps(plan);
        if (options.proposes()) {
            Proposer.propose(target, plan, options, receipts(sink), progress);
            return;
        }
        Proposal proposal = plan.proposal();
        Recipe recipe = plan.runsSteps()
                ? PushedSteps.addTo(plan.recipe(), target.source().rules().file())
                : plan.recipe();
        boolean callerKeepsRest = recipe.kind().isHandMade() && proposal == null;
        target.policy().requireUnlocked(options);
        if (proposal == null) {
            target.policy().askTeam(options, most -> countWrites(plan, options, most, progress));
        }
        if (options.applies() && !target.policy().refusesAll(options)) {
            for (String reverted : WholeReverts.in(plan.changes())) {
                WholeReverts.dropHeld(target, reverted, key -> true);
                WholeReverts.warnOfRest(target, reverted, plan.changes());
            }
        }
        try (PushLog log = new PushLog(id, target.store(), () -> begin(plan, recipe, options))) {
            boolean reachedSource;
            try {
                reachedSource = run(plan, key -> true, options, log, sink, progress);
            } catch (CancellationException e) {
                if (callerKeepsRest) {
                    log.complete();
                }
                throw e;
            }
            if (reachedSource || callerKeepsRest) {
                log.complete();
            } else if (log.isBegun()) {
                target.source().warnings().accept("Push " + id + " is unfinished: resume it.");
            }
        }
        if (options.applies()) {
            tidyUp(plan.coversEarlierMigrations());
        }
    }

    /** Only a warning, since the user may be running a fix that the deployed build lacks. */
    private void warnOfOtherSteps(PushPlan plan) {
        String field = plan.runsSteps()
                ? target.policy()
                        .production()
                        .otherStepsThanDeployed(target.checker().project())
                : null;
        if (field != null) {
            target.source()
                    .warnings()
                    .accept(
                            "Your dendro.json migrates " + field
                                    + " with other steps than the deployed build has, so saves that the game migrates may get other values.");
        }
    }

    /** Called under the journal's lock, so no two approvals of one proposal both find it pending. */
    private Lease begin(PushPlan plan, Recipe recipe, PushOptions options) {
        Proposal proposal = plan.proposal();
        PushHeader.Credit credit = PushHeader.Credit.NONE;
        if (proposal != null) {
            requireNonNull(target.policy().team()).inbox().get(proposal.id()).requirePending();
            credit = new PushHeader.Credit(proposal.id(), proposal.user(), "");
        }
        PushHeader header = PushHeader.starting(
                id,
                options.message(),
                recipe.kind(),
                options.forced(),
                options.preference(),
                target.policy().production().hasDirector(),
                credit);
        return target.journal().begin(header, recipe.keepingTimes(options.keepsTimes()), plan.changes());
    }

    /** How many saves a plan would write. It stops counting once there are more than {@code most}. */
    private int countWrites(PushPlan plan, PushOptions options, int most, Progress progress) {
        if (plan.recipe().kind() != Recipe.Kind.MIGRATION
                && plan.recipe().keys().size() <= most) {
            return plan.recipe().keys().size();
        }
        AtomicInteger writes = new AtomicInteger();
        try {
            PushRun.preview(
                    target,
                    plan,
                    options,
                    each -> {
                        if (each.isMeantToWrite() && writes.incrementAndGet() > most) {
                            throw new CancellationException();
                        }
                    },
                    progress);
        } catch (CancellationException e) {
            if (writes.get() <= most) {
                throw e;
            }
        }
        return writes.get();
    }

    static Consumer<Reviewed> receipts(Consumer<Receipt> sink) {
        return each -> {
            if (each.hasReceipt()) {
                sink.accept(each.receipt());
            }
        };
    }

    /**
     * Finishes a push that broke off, with the message and the force that it began with. It stays unfinished while one
     * of its saves is unknown, in conflict, in play or can't be written.
     *
     * @param plans makes the push's plan again
     * @param notWritten the user's word, for a save whose outcome is unknown, that the change didn't arrive
     */
    public void resume(
            String pushId,
            Function<BrokenPush, PushPlan> plans,
            Predicate<Key> notWritten,
            PushOptions options,
            Consumer<Receipt> sink,
            Progress progress) {
        target.policy().requireUnlocked(options);
        target.policy().requireAdmin("resume a push");
        try (Lease lease = target.recovery().takeOver(pushId)) {
            PushHeader header = lease.header();
            if (header.finished()) {
                return;
            }
            BrokenPush push = target.recovery().establish(lease);
            target.policy().requireResumable(push, options);
            requireCovered(push);
            PushOptions own = options.withForce(header.forced())
                    .withMessage(header.message())
                    .withKeptTimes(push.recipe() != null && push.recipe().keepsTimes())
                    .withPreference(options.preference() != null ? options.preference() : header.preferred());
            PushPlan plan = plans.apply(push);
            Recipe.Kind kind = plan.recipe().kind();
            Set<Key> leftOut = push.entries().reached();
            Set<Key> stuck = new HashSet<>();
            List<JournalEntry> unknown = new ArrayList<>();
            for (JournalEntry entry : push.entries().open()) {
                // A migration is safe to repeat, so running it again decides whatever it left open.
                if (!entry.isInDoubt() || kind == Recipe.Kind.MIGRATION || notWritten.test(entry.key())) {
                    leftOut.remove(entry.key());
                } else {
                    stuck.add(entry.key());
                    unknown.add(entry);
                }
            }
            unknown.stream()
                    .collect(Collectors.groupingBy(JournalEntry::batch, TreeMap::new, Collectors.toList()))
                    .values()
                    .forEach(batch -> reportUnknown(batch, sink));
            for (Key key : restOfGroups(push, unknown)) {
                leftOut.add(key);
                stuck.add(key);
                sink.accept(Receipt.of(
                        key,
                        Outcome.REFUSED,
                        Reason.GROUP,
                        "This change is linked to a save that may or may not have been written"));
            }
            Consumer<Receipt> noting = receipt -> {
                boolean waitsInJournal =
                        receipt.outcome() == Outcome.HELD && target.journal().isInRealm();
                if (isStuck(receipt, kind) && !waitsInJournal) {
                    stuck.add(receipt.key());
                }
                sink.accept(receipt);
            };
            PushLog log = new PushLog(
                    target.store(), target.journal(), lease, push.entries().open());
            Set<Key> open =
                    push.entries().open().stream().map(JournalEntry::key).collect(Collectors.toSet());
            run(
                    plan,
                    key -> !leftOut.contains(key) && (!header.planDone() || open.contains(key)),
                    own,
                    log,
                    noting,
                    progress);
            if (options.applies()) {
                log.drop(entry -> !stuck.contains(entry.key()));
                if (stuck.isEmpty()) {
                    log.complete();
                }
            }
        }
    }

    /** Returns false if the source or the journal stopped taking writes. */
    private boolean run(
            PushPlan plan,
            Predicate<Key> wanted,
            PushOptions options,
            PushLog log,
            Consumer<Receipt> sink,
            Progress progress) {
        // These plans read each save to make its change, which they can't do once the source is away.
        boolean readsSource =
                plan.recipe().kind() == Recipe.Kind.BULK || plan.recipe().kind() == Recipe.Kind.MIGRATION;
        try {
            return new PushRun(target, options, log, receipts(sink), progress).run(plan, wanted, !readsSource);
        } catch (Refused | Unreachable stopped) {
            String message = stopped.getMessage()
                    + (log.isBegun() && options.applies() ? ". Push " + log.id() + " is unfinished: resume it" : "");
            throw new Unreachable(message, stopped);
        }
    }

    /** Whether a later resume could do better. A refused recipe can be run again, but edits are only in the journal. */
    private static boolean isStuck(Receipt receipt, Recipe.Kind kind) {
        if (Set.of(Reason.UNCONFIRMED, Reason.MOVED_SOURCE, Reason.SERVERS_RUNNING, Reason.NO_RIGHT)
                .contains(receipt.reason())) {
            return true;
        }
        boolean isFinal = receipt.outcome() == Outcome.REFUSED || receipt.reason() == Reason.NOT_APPLICABLE;
        return !receipt.outcome().succeeded() && (kind.isHandMade() || !isFinal);
    }

    /** Writing the receiving half of a move, while the giving half is in doubt, could double what moved. */
    private List<Key> restOfGroups(BrokenPush push, List<JournalEntry> unknown) {
        if (unknown.stream().noneMatch(JournalEntry::move)) {
            return List.of();
        }
        Set<Key> doubted = unknown.stream().map(JournalEntry::key).collect(Collectors.toSet());
        return target
                .journal()
                .changes(push.entries().open().stream()
                        .filter(JournalEntry::move)
                        .toList())
                .stream()
                .collect(Collectors.groupingBy(
                        change -> String.valueOf(change.intent().group()),
                        Collectors.mapping(Change::key, Collectors.toList())))
                .values()
                .stream()
                .filter(group -> !Collections.disjoint(group, doubted))
                .flatMap(List::stream)
                .filter(key -> !doubted.contains(key))
                .toList();
    }

    private void reportUnknown(List<JournalEntry> batch, Consumer<Receipt> sink) {
        List<List<Difference>> changes;
        try {
            changes = target.journal().changes(batch).stream()
                    .map(Change::differences)
                    .toList();
        } catch (DendroException e) {
            target.source()
                    .warnings()
                    .accept("The planned changes of push " + batch.get(0).pushId() + " can't be shown. "
                            + e.getMessage());
            changes = Collections.nCopies(batch.size(), List.of());
        }
        for (int i = 0; i < batch.size(); i++) {
            JournalEntry entry = batch.get(i);
            sink.accept(new Receipt(
                    entry.key(), Outcome.UNKNOWN, changes.get(i), List.of(), entry.message(), Reason.UNRECOGNISED));
        }
    }

    private void requireCovered(BrokenPush push) {
        for (Key key : push.keys()) {
            if (!target.store().covers(key)) {
                throw new Refused(
                        Reason.OUTSIDE_SOURCE,
                        "Push " + push.header().id() + " includes " + key
                                + ", which is outside the open source. Open the whole persistence folder");
            }
        }
    }

    private void tidyUp(boolean migratedAll) {
        try {
            for (BrokenPush earlier : migratedAll ? target.recovery().tidyUp() : List.<BrokenPush>of()) {
                if (earlier.header().kind() == Recipe.Kind.MIGRATION
                        && !earlier.header().id().equals(id)
                        && earlier.keys().stream().allMatch(target.store()::covers)) {
                    target.recovery().abandon(earlier.header().id(), "A later migration covered it");
                }
            }
            target.journal().prune(target.retention());
        } catch (DendroException e) {
            target.source().warnings().accept("The journal could not be cleaned up. " + e.getMessage());
        }
    }
}

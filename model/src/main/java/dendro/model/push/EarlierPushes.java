package dendro.model.push;

import static java.util.Objects.requireNonNull;

import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.journal.Journal;
import dendro.model.journal.JournalEntry;
import dendro.model.journal.PushHeader;
import dendro.model.journal.Reverts;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Reason;
import dendro.model.save.Store;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What other pushes have already done or hold, so that a change isn't made twice. It remembers what it has read of the journal. */
final class EarlierPushes {
    private final Journal journal;
    private final Store store;
    private final @Nullable TeamRules team;
    private final Map<String, Reverts> reverts = new HashMap<>();
    private final Map<String, OnceLabel> labels = new HashMap<>();
    private final Map<String, Map<Key, JournalEntry>> written = new HashMap<>();
    private @Nullable Map<Key, List<JournalEntry>> held;

    EarlierPushes(Journal journal, Store store, @Nullable TeamRules team) {
        this.journal = journal;
        this.store = store;
        this.team = team;
    }

    OnceLabel label(String text, String ownPush) {
        return labels.computeIfAbsent(text, unused -> OnceLabel.read(journal, store, text, ownPush));
    }

    /** A script that tries again after "held" must not queue its change twice. */
    @Nullable
    String holderOfSame(Change change, String ownPush) {
        return holder(
                change.key(),
                ownPush,
                entry -> journal.changes(List.of(entry)).get(0).intent().repeats(change.intent()));
    }

    /** Why a revert that was staged or proposed earlier is no longer due; null if it is. */
    @Nullable
    String repeatedRevert(Key key, String reference, String ownPush, boolean isResumed) {
        String done = revertsOf(reference).done().get(Intent.keyOf(reference));
        if (done != null) {
            return "Push " + done + " has already reverted this change";
        }
        String holder = isResumed ? null : holder(key, ownPush, entry -> reference.equals(entry.reverts()));
        return holder == null ? null : "Push " + holder + " already holds the revert of this change";
    }

    /** Reverting a revert gives a payout back, which the save may have got again under the same label. */
    @Nullable
    Receipt labelGivenSince(Key key, String reference, String ownPush) {
        JournalEntry revert = writtenBy(Intent.pushOf(reference)).get(key);
        String undone = revert == null ? null : revert.reverts();
        JournalEntry payout =
                undone == null ? null : writtenBy(Intent.pushOf(undone)).get(key);
        return payout == null
                ? null
                : label(journal.changes(List.of(payout)).get(0).intent().once(), ownPush)
                        .obstacle(key);
    }

    /** Refuses a revert that another push may have made already. */
    Reviewed unlessMaybeReverted(Reviewed revert, String reference, String pushId, PushOptions options) {
        Reverts known = revertsOf(reference);
        String maybe = known.doubtful().get(Intent.keyOf(reference));
        boolean inDoubt = maybe != null && !maybe.equals(pushId);
        if (inDoubt && !isClosed(requireNonNull(maybe))) {
            // Force may have been given for another rule, and so can't stand for a look at this save.
            return revert.with(
                    Outcome.REFUSED,
                    Reason.UNFINISHED_PUSH,
                    "Push " + maybe
                            + " may have already reverted this change, and is unfinished. Resume or abandon that push first");
        }
        if (options.forced()) {
            return revert;
        }
        if (known.unreadable() != null) {
            return revert.with(
                    Outcome.REFUSED,
                    Reason.MAYBE_REVERTED,
                    "This change may have been reverted already: the record of push " + known.unreadable()
                            + " is damaged or missing");
        }
        return inDoubt
                ? revert.with(
                        Outcome.REFUSED,
                        Reason.MAYBE_REVERTED,
                        "Push " + maybe + " may have already reverted this change")
                : revert;
    }

    private Map<Key, JournalEntry> writtenBy(String push) {
        return written.computeIfAbsent(
                push,
                id -> journal.find(id) == null
                        ? Map.of()
                        : journal.entries(id).in(JournalEntry.State.WRITTEN).stream()
                                .collect(Collectors.toMap(
                                        JournalEntry::key, entry -> entry, (first, second) -> second)));
    }

    private Reverts revertsOf(String reference) {
        return reverts.computeIfAbsent(Intent.pushOf(reference), journal::reverts);
    }

    /** Another push that holds such a change for a save; null if there is none. */
    private @Nullable String holder(Key key, String ownPush, Predicate<JournalEntry> matches) {
        if (held == null) {
            boolean mayRead = team != null && team.role() != Role.NONE;
            held = (mayRead ? journal.held() : List.<JournalEntry>of())
                    .stream().collect(Collectors.groupingBy(JournalEntry::key));
        }
        for (JournalEntry entry : held.getOrDefault(key, List.of())) {
            if (!entry.pushId().equals(ownPush) && matches.test(entry)) {
                return entry.pushId();
            }
        }
        return null;
    }

    private boolean isClosed(String pushId) {
        PushHeader push = journal.find(pushId);
        return push == null || push.finished();
    }
}

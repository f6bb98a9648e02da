package dendro.model.push;

import dendro.model.Internal;
import dendro.model.Words;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.journal.Journal;
import dendro.model.journal.JournalEntry;
import dendro.model.journal.Reverts;
import dendro.model.save.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Drops what a push still holds when changes that revert all of it are pushed, be it from the stage or by an approval. */
@Internal
public final class WholeReverts {
    private WholeReverts() {}

    /** The ids of the pushes that these changes revert as a whole. */
    public static List<String> in(List<Change> changes) {
        return changes.stream()
                .map(Change::intent)
                .filter(Intent::revertsAll)
                .flatMap(intent -> Stream.ofNullable(intent.reverts()))
                .map(Intent::pushOf)
                .distinct()
                .toList();
    }

    /** @param chosen which of the push's saves */
    public static void dropHeld(PushTarget target, String id, Predicate<Key> chosen) {
        if (held(target.journal(), id, chosen) == 0) {
            return;
        }
        int dropped =
                target.recovery().cancelHeld(id, chosen, "The push was reverted before this change was delivered");
        if (dropped > 0) {
            target.source()
                    .warnings()
                    .accept("Push " + id + " was still held for " + Words.count(dropped, "save")
                            + ". The held changes were discarded.");
        }
    }

    public static long held(Journal journal, String id, Predicate<Key> chosen) {
        return journal.held().stream()
                .filter(entry -> entry.pushId().equals(id) && chosen.test(entry.key()))
                .count();
    }

    /** What an approver must know of the saves that the changes don't list, a sentence each. */
    public static List<String> cautions(Journal journal, List<Change> changes) {
        List<String> cautions = new ArrayList<>();
        for (String id : in(changes)) {
            long held = held(journal, id, key -> true);
            long left = notReverted(journal, id, changes);
            if (held > 0) {
                cautions.add("Approving also drops the " + Words.count(held, "change") + " that push " + id
                        + " still holds.");
            }
            if (left > 0) {
                cautions.add("Warning: push " + id + " has also written " + Words.count(left, "save")
                        + " that this proposal doesn't revert.");
            }
        }
        return cautions;
    }

    /** Warns of the saves that a push has written since its revert was staged, or that the revert leaves out. */
    static void warnOfRest(PushTarget target, String id, List<Change> changes) {
        long left = notReverted(target.journal(), id, changes);
        if (left > 0) {
            target.source()
                    .warnings()
                    .accept("Push " + id + " has also written " + Words.count(left, "save")
                            + " that this revert leaves out. To revert the rest, revert the push again.");
        }
    }

    private static long notReverted(Journal journal, String id, List<Change> changes) {
        Set<Key> listed = changes.stream().map(Change::key).collect(Collectors.toSet());
        Reverts reverts = journal.reverts(id);
        return journal.entries(id).in(JournalEntry.State.WRITTEN).stream()
                .filter(entry -> !listed.contains(entry.key()) && reverts.of(entry.key()) == null)
                .count();
    }
}

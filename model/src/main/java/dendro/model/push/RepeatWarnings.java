package dendro.model.push;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.journal.Journal;
import dendro.model.journal.JournalEntry;
import dendro.model.journal.PushHeader;
import dendro.model.journal.Reverts;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Reason;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Notices that a push adds exactly what an earlier one added, as when a payout is run again. One serves one push. */
final class RepeatWarnings {
    private static final int CHANGES_COMPARED = 3;
    private static final int PUSHES_COMPARED = 10;

    private final PushTarget target;
    private final String ownPush;
    private int compared;
    private Set<Key> repeated = Set.of();
    private String warning = "";

    RepeatWarnings(PushTarget target, String ownPush) {
        this.target = target;
        this.ownPush = ownPush;
    }

    /** It compares only the first few changes, and then warns for every save of the push that it has found. */
    List<Reviewed> addTo(List<Reviewed> batch) {
        for (Reviewed each : batch) {
            if (compared < CHANGES_COMPARED && repeated.isEmpty() && adds(each)) {
                compared++;
                compare(requireNonNull(each.landing()));
            }
        }
        return repeated.isEmpty()
                ? batch
                : batch.stream()
                        .map(each -> adds(each)
                                        && repeated.contains(each.key())
                                        && each.receipt().reason() == Reason.NONE
                                ? noted(each)
                                : each)
                        .toList();
    }

    private Reviewed noted(Reviewed each) {
        Reviewed noted = each.noting(warning);
        return new Reviewed(
                noted.planned(),
                noted.landing(),
                noted.conflict(),
                noted.receipt()
                        .with(Outcome.PREVIEW, Reason.REPEATED, noted.receipt().message()),
                each.journaled());
    }

    private static boolean adds(Reviewed each) {
        Change landing = each.landing();
        return each.writes()
                && landing != null
                && landing.intent().operation() != null
                && !landing.intent().isRepeatable()
                && landing.intent().reverts() == null;
    }

    private void compare(Change change) {
        TeamRules team = target.policy().team();
        if (team != null && team.role() == Role.NONE) {
            return;
        }
        Journal journal = target.journal();
        try {
            Map<String, PushHeader> pushes = new LinkedHashMap<>();
            journal.pushesTo(List.of(change.key())).forEach(push -> pushes.put(push.id(), push));
            pushes.remove(ownPush);
            for (JournalEntry entry : journal.timeline(List.of(change.key()), List.copyOf(pushes.keySet())).stream()
                    .filter(entry -> entry.state() == JournalEntry.State.WRITTEN && entry.reverts() == null)
                    .limit(PUSHES_COMPARED)
                    .toList()) {
                Intent earlier = journal.changes(List.of(entry)).get(0).intent();
                if (earlier.operation() != null
                        && earlier.repeats(change.intent())
                        && note(requireNonNull(pushes.get(entry.pushId())), change.key())) {
                    return;
                }
            }
        } catch (DendroException e) {
            target.source()
                    .warnings()
                    .accept("Dendro can't tell whether this change was pushed before. " + e.getMessage());
        }
    }

    /** Returns false if the push has been reverted for the save. */
    private boolean note(PushHeader push, Key key) {
        Reverts reverts = target.journal().reverts(push.id());
        if (reverts.of(key) != null) {
            return false;
        }
        repeated = target.journal().entries(push.id()).reached().stream()
                .filter(each -> reverts.of(each) == null)
                .collect(Collectors.toSet());
        warning = "This repeats push " + push.id() + ", which " + push.user() + " made at " + Words.time(push.time());
        target.source()
                .warnings()
                .accept("Warning: the same change was already pushed, to " + Words.count(repeated.size(), "save") + ". "
                        + warning + ".");
        return true;
    }
}

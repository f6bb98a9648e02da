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
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Notices that a push adds exactly what an earlier one added, as when a payout is run again. One serves one push. */
final class RepeatWarnings {
    private static final int SAMPLES_PER_BATCH = 3;
    private static final int MOST_MISSES = 60;
    private static final int PUSHES_COMPARED = 10;

    private final PushTarget target;
    private final String ownPush;
    /** For each save of an earlier push that this one repeats, the warning. */
    private final Map<Key, String> repeated = new HashMap<>();

    private int misses;

    RepeatWarnings(PushTarget target, String ownPush) {
        this.target = target;
        this.ownPush = ownPush;
    }

    /** It compares only a few changes of each batch, and then warns for every save of the pushes that it has found. */
    List<Reviewed> addTo(List<Reviewed> batch) {
        List<Reviewed> open = batch.stream()
                .filter(each -> adds(each) && !repeated.containsKey(each.key()))
                .toList();
        int samples = Math.min(SAMPLES_PER_BATCH, open.size());
        for (int i = 0; i < samples && misses < MOST_MISSES; i++) {
            Reviewed sample = open.get(i * (open.size() - 1) / Math.max(1, samples - 1));
            if (!repeated.containsKey(sample.key())) {
                compare(requireNonNull(sample.landing()));
                misses += repeated.containsKey(sample.key()) ? 0 : 1;
            }
        }
        return repeated.isEmpty()
                ? batch
                : batch.stream()
                        .map(each -> adds(each)
                                        && repeated.containsKey(each.key())
                                        && each.receipt().reason() == Reason.NONE
                                ? noted(each)
                                : each)
                        .toList();
    }

    private Reviewed noted(Reviewed each) {
        Reviewed noted = each.noting(requireNonNull(repeated.get(each.key())));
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
            boolean resetSince = false;
            for (JournalEntry entry : journal.timeline(List.of(change.key()), List.copyOf(pushes.keySet())).stream()
                    .filter(entry -> entry.state() == JournalEntry.State.WRITTEN && entry.reverts() == null)
                    .limit(PUSHES_COMPARED)
                    .toList()) {
                Intent earlier = journal.changes(List.of(entry)).get(0).intent();
                resetSince |= earlier.purpose().restores();
                if (earlier.operation() != null
                        && earlier.repeats(change.intent())
                        && note(requireNonNull(pushes.get(entry.pushId())), change.key(), resetSince)) {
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
    private boolean note(PushHeader push, Key key, boolean resetSince) {
        Reverts reverts = target.journal().reverts(push.id());
        if (reverts.of(key) != null) {
            return false;
        }
        String warning =
                "This repeats push " + push.id() + ", which " + push.user() + " made at " + Words.time(push.time());
        target.journal().entries(push.id()).reached().stream()
                .filter(each -> reverts.of(each) == null)
                .forEach(each -> repeated.putIfAbsent(each, warning));
        target.source()
                .warnings()
                .accept("Warning: the same change was pushed before. " + warning + "."
                        + (resetSince
                                ? " A reset has replaced " + key
                                        + " since, so that save may no longer have the earlier change."
                                : ""));
        return true;
    }
}

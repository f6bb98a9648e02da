package dendro.model.push;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.change.Change;
import dendro.model.journal.Journal;
import dendro.model.journal.JournalEntry;
import dendro.model.journal.Lease;
import dendro.model.json.Document;
import dendro.model.realm.Archiving;
import dendro.model.save.Capability;
import dendro.model.save.CommitNote;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Reason;
import dendro.model.save.Store;
import dendro.model.save.Unreachable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One push's record while the push runs. It is begun with the first batch, so a push that writes nothing leaves none. */
final class PushLog implements AutoCloseable {
    private final String id;
    private final Store store;
    private final Supplier<Lease> begin;
    private final boolean resumed;
    private final Map<Key, JournalEntry> open = new HashMap<>();
    /** For each write that got no answer and may still arrive, the save that it was made on. */
    private final Map<Key, Change> unanswered = new HashMap<>();

    /** The saves whose changes the journal holds for this push. A write that fails leaves them held. */
    private final Set<Key> held = new HashSet<>();

    private final Set<String> labels = new HashSet<>();
    private @Nullable Lease lease;
    /** Why it is unknown whether the journal took a batch; null while that is known. */
    private @Nullable Unreachable lostAnswer;

    private boolean wroteAny;
    private boolean kept;

    PushLog(String id, Store store, Supplier<Lease> begin) {
        this.id = id;
        this.store = store;
        this.begin = begin;
        resumed = false;
    }

    /**
     * @param lease stays the caller's to close
     * @param open the entries to go on with: the open ones, or the held ones
     */
    PushLog(Store store, Journal journal, Lease lease, List<JournalEntry> open) {
        this.id = lease.header().id();
        this.store = store;
        this.begin = () -> lease;
        this.lease = lease;
        for (JournalEntry entry : open) {
            if (entry.state() == JournalEntry.State.HELD) {
                held.add(entry.key());
            } else {
                this.open.put(entry.key(), entry);
            }
        }
        journal.changes(open.stream()
                        .filter(entry ->
                                entry.state() == JournalEntry.State.PENDING && entry.reason() == Reason.NO_ANSWER)
                        .toList())
                .forEach(change -> unanswered.put(change.key(), change));
        resumed = true;
    }

    String id() {
        return id;
    }

    boolean isBegun() {
        return lease != null;
    }

    boolean isResumed() {
        return resumed;
    }

    /**
     * Records changes with their saves' old bytes. Nothing may be written to the store before this returns.
     *
     * @param prepared gives {@link Reviewed#journaled} by a change's index
     * @param noted the saves whose writes commit with their records, and so are known not to be written until then
     */
    List<JournalEntry> append(List<Change> changes, IntFunction<@Nullable Change> prepared, Set<Key> noted) {
        List<Change> journaled = withLayouts(changes, prepared);

        List<JournalEntry> sent = append(journaled, entry -> {
            if (!noted.contains(entry.key())) {
                return entry;
            }
            return held.contains(entry.key()) ? asHeld(entry) : entry.with(JournalEntry.State.PENDING, Reason.NONE, "");
        });
        sent.forEach(entry -> open.put(entry.key(), entry));
        return sent;
    }

    /** Leaves changes in a team's journal until their saves are no longer in play. */
    void hold(List<Change> changes) {
        for (JournalEntry entry : append(changes, PushLog::asHeld)) {
            open.remove(entry.key());
            held.add(entry.key());
        }
    }

    boolean holds(Key key) {
        return held.contains(key);
    }

    /** @param notOwn the saves whose new times must not be known as Dendro's own */
    @Nullable
    CommitNote commitNote(List<JournalEntry> batch, Set<Key> notOwn) {
        return requireNonNull(lease).commitNote(batch, notOwn);
    }

    private static JournalEntry asHeld(JournalEntry entry) {
        return entry.with(JournalEntry.State.HELD, Reason.IN_PLAY, "Held until the save is no longer in play");
    }

    private List<JournalEntry> append(List<Change> changes, UnaryOperator<JournalEntry> start) {
        try {
            if (lease == null) {
                lease = begin.get();
            }
            if (!kept && changes.stream().anyMatch(this::archives)) {
                lease.keepForGood("It has the only copy of a character that was archived, and so is deleted");
                kept = true;
            }
            for (Change change : changes) {
                String label = change.intent().once();
                if (!label.isEmpty() && labels.add(label)) {
                    lease.label(label);
                }
            }
            int batch = lease.nextBatch();
            List<JournalEntry> entries = IntStream.range(0, changes.size())
                    .mapToObj(i -> start.apply(JournalEntry.sent(id, batch, i, changes.get(i))))
                    .toList();
            lease.append(changes, entries);
            return entries;
        } catch (Unreachable e) {
            lostAnswer = e;
            throw e;
        }
    }

    private boolean archives(Change change) {
        return store.can(Capability.ROW_SHAPE) && Archiving.archives(change.beforeDocument(), change.after());
    }

    /** Replaying a change on a save that its own late write has just changed would double it. */
    Reviewed unlessItMayHaveArrived(Reviewed reviewed) {
        Change sent = unanswered.get(reviewed.key());
        Change landing = reviewed.landing();
        if (sent == null
                || landing == null
                || store.holds(sent.key(), landing.beforeDocument(), sent.beforeDocument())) {
            return reviewed;
        }
        return reviewed.with(
                Outcome.UNKNOWN,
                Reason.NO_ANSWER,
                "The save has just changed, perhaps by the write that got no answer. Resume the push again to find out");
    }

    void record(List<JournalEntry> outcomes) {
        // Such a write is looked for again, whatever stopped this one.
        List<JournalEntry> entries = outcomes.stream()
                .map(entry -> entry.state() == JournalEntry.State.PENDING && unanswered.containsKey(entry.key())
                        ? entry.with(entry.state(), Reason.NO_ANSWER, entry.message())
                        : entry)
                .map(entry -> entry.state() == JournalEntry.State.PENDING
                                && entry.reason() != Reason.GROUP
                                && held.contains(entry.key())
                        ? entry.with(JournalEntry.State.HELD, entry.reason(), entry.message())
                        : entry)
                .toList();
        if (entries.isEmpty()) {
            return;
        }
        requireNonNull(lease).record(entries.get(0).batch(), entries);
        for (JournalEntry entry : entries) {
            open.compute(entry.key(), (key, earlier) -> entry.isOpen() ? entry : null);
            wroteAny |= entry.state() == JournalEntry.State.WRITTEN;
        }
    }

    /** Closes the entries that a resumed push had left open, and that need no write after all. */
    void drop(Predicate<JournalEntry> obsolete) {
        List<JournalEntry> dropped = open.values().stream()
                .filter(obsolete)
                .map(entry -> entry.with(JournalEntry.State.DROPPED, Reason.NONE, "There was nothing left to write"))
                .toList();
        requireNonNull(lease).amend(dropped);
        dropped.forEach(entry -> open.remove(entry.key()));
    }

    /** Says that no batch is to come. Without this, or with a write in doubt, the push stays unfinished. */
    void complete() {
        if (lostAnswer != null) {
            throw new Unreachable(
                    lostAnswer.getMessage() + ". If the history shows push " + id
                            + " as unfinished, resume it instead of pushing again",
                    lostAnswer);
        }
        if (lease == null) {
            return;
        }
        if (!open.isEmpty()) {
            // The caller has been told of every other save, and may push it again.
            lease.endPlan();
            return;
        }
        // A resumed push keeps its record whatever came of it: that may be the only copy of what was there before.
        if (wroteAny || resumed || !held.isEmpty()) {
            lease.finish("");
        } else {
            lease.discard();
        }
    }

    @Override
    public void close() {
        if (lease != null && !resumed) {
            lease.close();
        }
    }

    /** Adds what a revert needs to give back every byte: a map's text as it is now, or a row's cells. */
    private List<Change> withLayouts(List<Change> changes, IntFunction<@Nullable Change> prepared) {
        Set<Key> bundles = IntStream.range(0, changes.size())
                .filter(i -> prepared.apply(i) == null && !changes.get(i).isWholeMap())
                .mapToObj(i -> Store.bundleOf(changes.get(i).key()))
                .collect(Collectors.toSet());
        Map<Key, Document> layouts = bundles.isEmpty() ? Map.of() : store.layouts(bundles);
        List<Change> journaled = new ArrayList<>();
        for (Change change : changes) {
            Change ready = prepared.apply(journaled.size());
            if (ready == null && !change.isWholeMap()) {
                ready = change.with(change.intent()
                        .withLayout(change.intent().position(), layouts.get(Store.bundleOf(change.key()))));
            }
            journaled.add(requireNonNullElse(ready, change));
        }
        return journaled;
    }
}

package dendro.model.push;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.change.Rebase;
import dendro.model.journal.JournalEntry;
import dendro.model.save.CommitNote;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Reason;
import dendro.model.save.Save;
import dendro.model.save.Store;
import dendro.model.save.Unreachable;
import dendro.model.save.Write;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes one batch that the journal already has, and reads it back. It stops at a source that has gone away. */
final class BatchWriter {
    /** A push journals and writes about this many saves at a time. */
    static final int BATCH_SIZE = 256;

    private static final String UNSEEN =
            "It hasn't been seen in the save since. Resume the push, which looks again before it writes";

    private final Set<Key> owed = new HashSet<>();
    private final Store store;
    private final Rebase rebase;
    private final PushOptions options;
    private final @Nullable CommitNote note;
    private final Set<Key> noted;
    private final Map<Key, Write.Result> results = new HashMap<>();
    private @Nullable String outage;

    /** @param noted the saves whose writes take the note */
    BatchWriter(Store store, Rebase rebase, PushOptions options, @Nullable CommitNote note, Set<Key> noted) {
        this.note = note;
        this.noted = noted;
        this.store = store;
        this.rebase = rebase;
        this.options = options;
    }

    /** A result for each change. */
    Map<Key, Write.Result> write(List<Change> changes) {
        List<Change> lone = new ArrayList<>();
        Map<String, List<Change>> groups = new LinkedHashMap<>();
        for (Change change : changes) {
            String group = change.intent().group();
            (group == null ? lone : groups.computeIfAbsent(group, key -> new ArrayList<>())).add(change);
        }
        groups.values().forEach(this::writeGroup);
        if (!lone.isEmpty()) {
            reaching(() -> results.putAll(store.write(writes(lone))));
            readBack(lone);
            // A store that went away after some of the writes says so in the results of the others.
            results.values().stream()
                    .filter(result -> result.reason() == Reason.UNREACHABLE)
                    .findAny()
                    .ifPresent(result -> outage = result.message());
        }
        changes.forEach(change -> results.putIfAbsent(change.key(), unreached()));
        return results;
    }

    /** The stamps of what was written, by which Dendro later knows its own writes. They go by bundle. */
    Map<Key, Store.Stamp> stamps(List<Change> changes) {
        Map<Key, Store.Stamp> stamps = new HashMap<>();
        Set<Key> missing = new HashSet<>();
        for (Change change : changes) {
            Write.Result result = requireNonNull(results.get(change.key()));
            if (result.stamp() != null) {
                stamps.put(Store.bundleOf(change.keyAfter()), result.stamp());
            } else if (result.outcome() == Outcome.WRITTEN) {
                missing.add(Store.bundleOf(change.keyAfter()));
            }
        }
        if (!missing.isEmpty()) {
            reaching(() -> stamps.putAll(store.stamps(missing)));
        }
        return stamps;
    }

    /** Whether a save is known not to be written, while another of its group is. */
    boolean owes(Key key) {
        return owed.contains(key);
    }

    /** Why the source stopped answering; null if it didn't. */
    @Nullable
    String outage() {
        return outage;
    }

    /** One transaction, or else one by one. A save that gives goes first, so that a crash in between never doubles. */
    private void writeGroup(List<Change> group) {
        List<Change> ordered = group.stream()
                .sorted(Comparator.comparing((Change each) -> !each.deletes()).thenComparingLong(rebase::gain))
                .toList();
        reaching(() -> results.putAll(requireNonNullElse(store.writeTogether(writes(ordered)), Map.of())));
        if (results.containsKey(ordered.get(0).key())) {
            readBack(group);
            return;
        }
        Deque<Change> written = new ArrayDeque<>();
        for (Change change : ordered) {
            Write.Result result = writeOne(change);
            if (result.outcome() != Outcome.WRITTEN) {
                group.forEach(member ->
                        results.put(member.key(), member.equals(change) ? result : result.forTheRestOf(change.key())));
                // If that write did land, taking the others back would double what moved between them.
                // A write that committed with its record stays too, since that record is final.
                List<Change> standing = written.stream()
                        .filter(done ->
                                result.outcome() == Outcome.UNKNOWN || noted.contains(done.key()) || !rollBack(done))
                        .toList();
                if (!standing.isEmpty() || result.outcome() == Outcome.UNKNOWN) {
                    leaveUnfinished(group, standing, change, result);
                }
                return;
            }
            written.push(change);
        }
    }

    private void leaveUnfinished(List<Change> group, List<Change> standing, Change stopped, Write.Result why) {
        String advice = "The linked saves may be only partly written: the write to " + stopped.key()
                + " is not confirmed. Resume the push";
        for (Change member : group) {
            if (standing.contains(member)) {
                results.put(member.key(), new Write.Result(Outcome.WRITTEN, Reason.GROUP, advice));
            } else if (!member.equals(stopped) || why.outcome() != Outcome.UNKNOWN) {
                String cause = member.equals(stopped) ? why.message() + ". " : "";
                results.put(member.key(), new Write.Result(Outcome.UNKNOWN, Reason.GROUP, cause + advice));
                owed.add(member.key());
            }
        }
    }

    /** Returns whether the save is known to be as it was. */
    private boolean rollBack(Change done) {
        Write.Result withIt = requireNonNull(results.get(done.key()));
        String away = outage;
        outage = null;
        List<Change> back = new ArrayList<>();
        reaching(() -> {
            Change inverse = done.inverse();
            Rebase.Result landed =
                    rebase.onto(inverse, new FreshSaves(store, List.of(inverse)).fresh(inverse), Map.of());
            if (landed.conflict() == null) {
                back.add(landed.change());
            }
        });
        boolean undone = !back.isEmpty() && writeOne(back.get(0)).outcome() == Outcome.WRITTEN;
        outage = away != null ? away : outage;
        results.put(done.key(), withIt);
        return undone;
    }

    private Write.Result writeOne(Change change) {
        results.remove(change.key());
        reaching(() -> results.putAll(store.write(writes(List.of(change)))));
        readBack(List.of(change));
        return results.getOrDefault(change.key(), unreached());
    }

    private Write.Result unreached() {
        return new Write.Result(Outcome.FAILED, Reason.UNREACHABLE, String.valueOf(outage));
    }

    /** Checks what the store hasn't confirmed, and looks for what got no answer. */
    private void readBack(List<Change> changes) {
        askJournal(changes);
        List<Change> open = changes.stream()
                .filter(change -> isUnconfirmed(results.get(change.key())) && !isLostCommit(change.key()))
                .toList();
        if (open.isEmpty()) {
            return;
        }
        reaching(() -> {
            FreshSaves fresh = new FreshSaves(store, open);
            open.forEach(change ->
                    results.compute(change.key(), (key, result) -> readBack(change, requireNonNull(result), fresh)));
        });
    }

    /** The journal has a write if and only if its commit was made, whatever the game has saved since. */
    private void askJournal(List<Change> changes) {
        List<Key> lost =
                changes.stream().map(Change::key).filter(this::isLostCommit).toList();
        if (lost.isEmpty()) {
            return;
        }
        try {
            Set<Key> committed = requireNonNull(note).committed();
            lost.forEach(key -> results.put(
                    key,
                    committed.contains(key)
                            ? Write.Result.WRITTEN
                            : new Write.Result(
                                    Outcome.FAILED,
                                    Reason.UNREACHABLE,
                                    "The connection was lost before the commit, so the change was not written")));
        } catch (Unreachable e) {
            outage = e.getMessage();
            lost.forEach(
                    key -> results.put(
                            key,
                            Write.Result.unknown(
                                    "The connection was lost during the commit. The team's history has the outcome: look there once the database is back")));
        }
    }

    private boolean isLostCommit(Key key) {
        Write.Result result = results.get(key);
        return noted.contains(key) && result != null && result.outcome() == Outcome.UNKNOWN;
    }

    private static boolean isUnconfirmed(Write.@Nullable Result result) {
        return result != null
                && (result.outcome() == Outcome.UNKNOWN
                        || (result.outcome() == Outcome.WRITTEN && !result.confirmed()));
    }

    private Write.Result readBack(Change change, Write.Result result, FreshSaves fresh) {
        JournalEntry.State state = fresh.state(change);
        if (result.outcome() == Outcome.UNKNOWN) {
            return switch (state) {
                case WRITTEN ->
                    Write.Result.confirmed(
                            result.message() + ", but reading the save again shows that the change was written", null);
                // It may still be on its way.
                case PENDING -> Write.Result.unknown(result.message() + ". " + UNSEEN);
                default -> new Write.Result(Outcome.UNKNOWN, Reason.UNRECOGNISED, result.message());
            };
        }
        if (state == JournalEntry.State.WRITTEN || survives(change, fresh.landed(change))) {
            return result;
        }
        return noted.contains(change.key())
                ? Write.Result.confirmed(
                        "The change was written, but the save has different contents now: a trigger or a game server has changed it since",
                        null)
                : new Write.Result(
                        Outcome.UNKNOWN,
                        Reason.UNRECOGNISED,
                        "The change was written, but the save now has different contents: something else wrote it at the same moment. Check the save, then resume or abandon the push");
    }

    /** Whether whoever wrote next built on the change. */
    private boolean survives(Change change, @Nullable Save now) {
        Rebase.Result again = rebase.onto(change.with(Intent.EDIT), now, Map.of());
        return again.conflict() == null && !again.change().writes();
    }

    private List<Write> writes(List<Change> changes) {
        return changes.stream()
                .map(change -> change.toWrite()
                        .withMessage(options.message())
                        .keepingTime(options.keepsTimes())
                        .withNote(noted.contains(change.key()) ? note : null))
                .toList();
    }

    private void reaching(Runnable request) {
        try {
            if (outage == null) {
                request.run();
            }
        } catch (Unreachable e) {
            outage = e.getMessage();
        }
    }
}

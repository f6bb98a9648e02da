package dendro.model.push;

import static java.util.Objects.requireNonNull;

import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.change.Rebase;
import dendro.model.journal.Line;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes changes that the journal already has, and reads them back. It stops at a source that has gone away. */
final class BatchWriter {
    private static final int BUNDLES_BETWEEN_REPORTS = 64;

    private final Set<Key> owed = new HashSet<>();
    private final Store store;
    private final Rebase rebase;
    private final String message;
    private final Map<Key, Write.Result> results = new HashMap<>();
    private @Nullable String outage;

    BatchWriter(Store store, Rebase rebase, String message) {
        this.store = store;
        this.rebase = rebase;
        this.message = message;
    }

    Map<Key, Write.Result> write(List<Change> changes, Progress progress) {
        Map<Key, List<Change>> bundles = new LinkedHashMap<>();
        Map<String, List<Change>> groups = new LinkedHashMap<>();
        for (Change change : changes) {
            String group = change.intent().group();
            (group == null
                            ? bundles.computeIfAbsent(Store.bundleOf(change.key()), key -> new ArrayList<>())
                            : groups.computeIfAbsent(group, key -> new ArrayList<>()))
                    .add(change);
        }
        groups.values().forEach(this::writeGroup);
        List<List<Change>> lone = List.copyOf(bundles.values());
        for (int start = 0; start < lone.size() && !progress.cancelled(); start += BUNDLES_BETWEEN_REPORTS) {
            List<Change> some = lone.subList(start, Math.min(lone.size(), start + BUNDLES_BETWEEN_REPORTS)).stream()
                    .flatMap(List::stream)
                    .toList();
            reaching(() -> results.putAll(store.write(writes(some))));
            readBack(some);
            progress.update(results.size(), changes.size());
        }
        Write.Result unreached = new Write.Result(
                Outcome.FAILED,
                dendro.model.save.Reason.NONE,
                outage != null ? outage : "The push was cancelled before it reached this save");
        changes.forEach(change -> results.putIfAbsent(change.key(), unreached));
        return results;
    }

    /** The stamps of what was written, by which Dendro later knows its own writes. */
    Map<Key, Store.Stamp> stamps(List<Change> changes) {
        Map<Key, Store.Stamp> stamps = new HashMap<>();
        reaching(() -> stamps.putAll(store.stamps(changes.stream()
                .filter(change -> is(change, Outcome.WRITTEN))
                .map(change -> Store.bundleOf(change.keyAfter()))
                .collect(Collectors.toSet()))));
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
                .sorted(Comparator.comparing((Change each) -> each.after() != null)
                        .thenComparingLong(rebase::gain))
                .toList();
        reaching(() -> Stream.ofNullable(store.writeTogether(writes(ordered))).forEach(results::putAll));
        if (results.containsKey(ordered.get(0).key())) {
            readBack(group);
            return;
        }
        Deque<Change> written = new ArrayDeque<>();
        for (Change change : ordered) {
            Write.Result result = writeOne(change);
            if (result.outcome() != Outcome.WRITTEN) {
                group.forEach(member ->
                        results.put(member.key(), member == change ? result : result.forTheRestOf(change.key())));
                // If that write did land, taking the others back would double what moved between them.
                List<Change> standing = written.stream()
                        .filter(done -> result.outcome() == Outcome.UNKNOWN || !rollBack(done))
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
        String advice = "Only a part of what belongs together is known to be written, since " + stopped.key()
                + " is not. Resume the push";
        for (Change member : group) {
            if (standing.contains(member)) {
                results.put(member.key(), new Write.Result(Outcome.WRITTEN, dendro.model.save.Reason.NONE, advice));
            } else if (!member.equals(stopped) || why.outcome() != Outcome.UNKNOWN) {
                results.put(
                        member.key(),
                        new Write.Result(
                                Outcome.UNKNOWN,
                                dendro.model.save.Reason.NONE,
                                (member.equals(stopped) ? why.message() + ". " : "") + advice));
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
            Rebase.Result landed = rebase.onto(inverse, new Readings(store, List.of(inverse)).fresh(inverse), Map.of());
            back.addAll(landed.conflict() == null ? List.of(landed.change()) : List.of());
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
        return results.getOrDefault(
                change.key(), new Write.Result(Outcome.FAILED, dendro.model.save.Reason.NONE, String.valueOf(outage)));
    }

    /** Checks what was written, and settles what got no answer if the save equals its after. */
    private void readBack(List<Change> changes) {
        List<Change> open = changes.stream()
                .filter(change -> Write.Result.WRITTEN.equals(results.get(change.key())) || is(change, Outcome.UNKNOWN))
                .toList();
        reaching(() -> {
            Readings readings = new Readings(store, open);
            open.forEach(change ->
                    results.compute(change.key(), (key, result) -> readBack(change, requireNonNull(result), readings)));
        });
        if (outage != null) {
            open.stream()
                    .filter(change -> is(change, Outcome.UNKNOWN))
                    .forEach(change -> results.compute(
                            change.key(),
                            (key, result) -> new Write.Result(
                                    Outcome.UNKNOWN,
                                    dendro.model.save.Reason.NONE,
                                    requireNonNull(result).message() + ". " + Recovery.UNSEEN)));
        }
    }

    private Write.Result readBack(Change change, Write.Result result, Readings readings) {
        Line.State state = readings.state(change);
        if (result.outcome() == Outcome.UNKNOWN) {
            return switch (state) {
                case WRITTEN ->
                    new Write.Result(
                            Outcome.WRITTEN,
                            dendro.model.save.Reason.NONE,
                            result.message() + ", but a read shows that it was written");
                // It may still be on its way.
                case PENDING ->
                    new Write.Result(
                            Outcome.UNKNOWN, dendro.model.save.Reason.NONE, result.message() + ". " + Recovery.UNSEEN);
                default -> result;
            };
        }
        return state == Line.State.WRITTEN || survives(change, readings.landed(change))
                ? result
                : new Write.Result(
                        Outcome.UNKNOWN,
                        dendro.model.save.Reason.NONE,
                        "It was written, but reads back differently: something else wrote the save at the same moment. Look at it, then resume or abandon the push");
    }

    /** Whether whoever wrote next built on the change. */
    private boolean survives(Change change, @Nullable Save now) {
        Rebase.Result again = rebase.onto(change.with(Intent.EDIT), now, Map.of());
        return again.conflict() == null && !again.change().writes();
    }

    private boolean is(Change change, Outcome outcome) {
        Write.Result result = results.get(change.key());
        return result != null && result.outcome() == outcome;
    }

    private List<Write> writes(List<Change> changes) {
        return changes.stream()
                .map(change -> change.toWrite().withMessage(message))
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

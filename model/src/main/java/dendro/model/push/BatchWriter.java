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
import dendro.model.save.Write;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes changes that the journal already has, and reads them back. */
final class BatchWriter {
    private static final int FILES_BETWEEN_REPORTS = 64;

    private final Store store;
    private final Rebase rebase;
    private final Map<Key, Write.Result> results = new HashMap<>();

    BatchWriter(Store store, Rebase rebase) {
        this.store = store;
        this.rebase = rebase;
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
        List<List<Change>> files = List.copyOf(bundles.values());
        for (int start = 0; start < files.size() && !progress.cancelled(); start += FILES_BETWEEN_REPORTS) {
            List<Change> some = files.subList(start, Math.min(files.size(), start + FILES_BETWEEN_REPORTS)).stream()
                    .flatMap(List::stream)
                    .toList();
            results.putAll(store.write(some.stream().map(Change::toWrite).toList()));
            readBack(some);
            progress.update(results.size(), changes.size());
        }
        changes.forEach(change -> results.putIfAbsent(
                change.key(), new Write.Result(Outcome.FAILED, "The push was cancelled before it reached this save")));
        return results;
    }

    /** Removals go first, so that a failure that can't be rolled back loses to the journal and never doubles. */
    private void writeGroup(List<Change> group) {
        Deque<Change> written = new ArrayDeque<>();
        for (Change change : group.stream()
                .sorted(Comparator.comparing(each -> each.after() != null))
                .toList()) {
            Write.Result result = writeOne(change);
            if (result.outcome() != Outcome.WRITTEN) {
                Write.Result withIt = new Write.Result(
                        result.outcome(), "It belongs together with " + change.key() + ", which can't be written");
                group.forEach(member -> results.put(member.key(), member == change ? result : withIt));
                written.stream()
                        .filter(done -> writeOne(done.inverse()).outcome() != Outcome.WRITTEN)
                        .forEach(done -> results.put(
                                done.key(),
                                new Write.Result(
                                        Outcome.UNKNOWN,
                                        "It was written, " + change.key()
                                                + " was not, and rolling back failed. Resume or revert the push")));
                return;
            }
            written.push(change);
            results.put(change.key(), result);
        }
        readBack(group);
    }

    private Write.Result writeOne(Change change) {
        return requireNonNull(store.write(List.of(change.toWrite())).get(change.key()));
    }

    private void readBack(List<Change> changes) {
        List<Change> written = changes.stream()
                .filter(change -> Write.Result.WRITTEN.equals(results.get(change.key())))
                .toList();
        Readings readings = new Readings(store, written);
        for (Change change : written) {
            if (readings.state(change) != Line.State.WRITTEN && !survives(change, readings.landed(change))) {
                results.put(
                        change.key(),
                        new Write.Result(
                                Outcome.UNKNOWN,
                                "It was written, but reads back differently: something else wrote the save at the same moment. Look at it, then resume or abandon the push"));
            }
        }
    }

    /** Whether whoever wrote next built on the change. */
    private boolean survives(Change change, @Nullable Save now) {
        Rebase.Result again = rebase.onto(change.with(Intent.EDIT), now, Map.of());
        return again.conflict() == null && !again.change().writes();
    }
}

package dendro.model.push;

import static java.util.Objects.requireNonNull;

import dendro.model.change.Change;
import dendro.model.journal.JournalEntry;
import dendro.model.journal.Lease;
import dendro.model.json.Document;
import dendro.model.save.Key;
import dendro.model.save.Reason;
import dendro.model.save.Revision;
import dendro.model.save.Save;
import dendro.model.save.Store;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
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
    private @Nullable Lease lease;
    private boolean wroteAny;

    PushLog(String id, Store store, Supplier<Lease> begin) {
        this.id = id;
        this.store = store;
        this.begin = begin;
        resumed = false;
    }

    /** @param lease stays the caller's to close */
    PushLog(Store store, Lease lease, List<JournalEntry> open) {
        this.id = lease.header().id();
        this.store = store;
        this.begin = () -> lease;
        this.lease = lease;
        open.forEach(entry -> this.open.put(entry.key(), entry));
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

    /** Records changes with their saves' old bytes. Nothing may be written to the store before this returns. */
    List<JournalEntry> append(List<Change> changes) {
        List<Change> journaled = withLayouts(changes);
        if (lease == null) {
            lease = begin.get();
        }
        int batch = lease.append(journaled);
        List<JournalEntry> sent = IntStream.range(0, changes.size())
                .mapToObj(i -> JournalEntry.sent(id, batch, i, changes.get(i)))
                .toList();
        sent.forEach(entry -> open.put(entry.key(), entry));
        return sent;
    }

    void record(List<JournalEntry> entries) {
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
        if (lease == null) {
            return;
        }
        if (!open.isEmpty()) {
            // The caller has been told of every other save, and may push it again.
            lease.endPlan();
            return;
        }
        // A resumed push keeps its record whatever came of it: that may be the only copy of what was there before.
        if (wroteAny || resumed) {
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
    private List<Change> withLayouts(List<Change> changes) {
        Set<Key> unknown = changes.stream()
                .filter(change -> !change.isWholeMap() && revision(change) == null)
                .map(change -> Store.bundleOf(change.key()))
                .collect(Collectors.toSet());
        Map<Key, Document> layouts = unknown.isEmpty() ? Map.of() : store.layouts(unknown);
        List<Change> journaled = new ArrayList<>();
        for (Change change : changes) {
            Revision revision = revision(change);
            Document layout = revision != null ? revision.layout() : layouts.get(Store.bundleOf(change.key()));
            journaled.add(
                    change.isWholeMap()
                            ? change
                            : change.with(
                                    change.intent().withLayout(change.intent().position(), layout)));
        }
        return journaled;
    }

    private static @Nullable Revision revision(Change change) {
        Save before = change.before();
        return before == null ? null : before.origin().revision();
    }
}

package dendro.model.push;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.journal.Journal;
import dendro.model.journal.JournalEntry;
import dendro.model.journal.Lease;
import dendro.model.journal.PushHeader;
import dendro.model.journal.Recipe;
import dendro.model.journal.Reverts;
import dendro.model.save.Key;
import dendro.model.save.Reason;
import dendro.model.save.Store;
import dendro.model.scan.Scan;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the pushes that broke off, and works out from the store how far each got. */
@Internal
public final class Recovery {
    private static final String NEITHER =
            "The save matches neither its state before the push nor the expected result of the push";

    private final Store store;
    private final Journal journal;
    private final Consumer<String> warnings;

    public Recovery(Store store, Journal journal, Consumer<String> warnings) {
        this.store = store;
        this.journal = journal;
        this.warnings = warnings;
    }

    /** Newest first. One that got everything written, or was wholly reverted, is finished instead. */
    @SuppressWarnings("try") // Under the lock, nobody takes a look at a lease for a running push.
    public List<BrokenPush> broken() {
        List<PushHeader> unfinished = journal.unfinished();
        if (unfinished.isEmpty()) {
            return List.of();
        }
        try (Journal.Turn turn = journal.lock()) {
            return brokenWhileLocked();
        } catch (DendroException e) {
            warnings.accept("Dendro can't tell how much of the unfinished pushes was written. " + e.getMessage());
            return unfinished.stream()
                    .map(header -> BrokenPush.read(journal, header))
                    .toList();
        }
    }

    /** As {@link #broken}, and removes the temporary files that they left in the source. */
    public List<BrokenPush> tidyUp() {
        Set<Long> processes = journal.unfinished().stream().map(PushHeader::pid).collect(Collectors.toSet());
        List<BrokenPush> broken = broken();
        Set<String> ids = broken.stream().map(push -> push.header().id()).collect(Collectors.toSet());
        journal.unfinished().stream()
                .filter(running -> !ids.contains(running.id()))
                .forEach(running -> processes.remove(running.pid()));
        processes.remove(ProcessHandle.current().pid());
        processes.forEach(store::sweep);
        return broken;
    }

    /** Closes a push, and leaves the saves as they are. It works on a damaged record too. */
    public void abandon(String id, String why) {
        try (Lease lease = takeOver(id)) {
            if (!lease.header().finished()) {
                dropHeld(lease, establish(lease).entries().in(JournalEntry.State.HELD), why);
                lease.finish(why);
            }
        }
    }

    /** Drops the changes that a team holds for a push. Returns how many there were. */
    public int cancelHeld(String id, Predicate<Key> chosen, String why) {
        try (Lease lease = takeOver(id)) {
            List<JournalEntry> all = journal.entries(lease.header().id()).in(JournalEntry.State.HELD);
            List<JournalEntry> held =
                    all.stream().filter(entry -> chosen.test(entry.key())).toList();
            if (held.stream().anyMatch(JournalEntry::move)) {
                // Half of a move must never be delivered.
                held = all.stream()
                        .filter(entry -> entry.move() || chosen.test(entry.key()))
                        .toList();
            }
            boolean reopens = lease.header().finished() && !held.isEmpty();
            if (reopens) {
                lease.reopen();
            }
            dropHeld(lease, held, why);
            if (reopens) {
                lease.finish(why);
            }
            return held.size();
        }
    }

    private static void dropHeld(Lease lease, List<JournalEntry> held, String why) {
        lease.amend(held.stream()
                .map(entry -> entry.with(JournalEntry.State.DROPPED, Reason.STOPPED, why))
                .toList());
    }

    /** @throws DendroException if the push is still running */
    Lease takeOver(String id) {
        String whole = journal.push(id).id();
        Lease lease = tryTakeOver(whole);
        if (lease == null) {
            throw new DendroException("Push " + whole + " is still running"
                    + (journal.isInRealm() ? ". If its Dendro has just stopped, try again in 15 s" : ""));
        }
        return lease;
    }

    /** Null while the push is running. */
    @SuppressWarnings("try")
    @Nullable
    Lease tryTakeOver(String wholeId) {
        try (Journal.Turn turn = journal.lock()) {
            return journal.lease(wholeId);
        }
    }

    List<BrokenPush> brokenWhileLocked() {
        List<BrokenPush> broken = new ArrayList<>();
        for (PushHeader header : journal.unfinished()) {
            try (Lease lease = journal.lease(header.id())) {
                if (lease == null || lease.header().finished()) {
                    continue;
                }
                BrokenPush push = establish(lease);
                if (isDone(push)) {
                    lease.finish("The push was reverted before it was finished");
                } else {
                    broken.add(push);
                }
            }
        }
        return broken;
    }

    /** Records at once what a read of the saves can tell, because later play would make it impossible to. */
    BrokenPush establish(Lease lease) {
        BrokenPush push = BrokenPush.read(journal, lease.header());
        Map<Integer, List<JournalEntry>> doubted = push.entries().open().stream()
                .filter(entry -> entry.state() == JournalEntry.State.SENT
                        || entry.reason() == Reason.NO_ANSWER
                        || entry.reason() == Reason.DAMAGED_RECORD)
                .filter(entry -> store.covers(entry.key()))
                .collect(Collectors.groupingBy(JournalEntry::batch));
        boolean amended = false;
        for (List<JournalEntry> batch : doubted.values()) {
            List<JournalEntry> found = new ArrayList<>();
            Scan.chunks(List.copyOf(withChanges(batch)).iterator(), BatchWriter.BATCH_SIZE)
                    .forEachRemaining(some -> found.addAll(look(some)));
            found.removeAll(Set.copyOf(batch));
            lease.amend(found);
            amended |= !found.isEmpty();
        }
        return amended ? BrokenPush.read(journal, lease.header()) : push;
    }

    /** None if the batch can't be read. Its saves then stay unknown. */
    private List<Map.Entry<JournalEntry, Change>> withChanges(List<JournalEntry> batch) {
        try {
            List<Change> changes = journal.changes(batch);
            return IntStream.range(0, batch.size())
                    .mapToObj(i -> Map.entry(batch.get(i), changes.get(i)))
                    .toList();
        } catch (DendroException e) {
            warnings.accept("Push " + batch.get(0).pushId() + " has saves whose outcome can't be determined. "
                    + e.getMessage());
            return List.of();
        }
    }

    private List<JournalEntry> look(List<Map.Entry<JournalEntry, Change>> some) {
        List<Change> changes =
                some.stream().map(each -> each.getValue().loaded()).toList();
        FreshSaves fresh = new FreshSaves(store, changes);
        Map<Key, Store.Stamp> stamps = store.stamps(changes.stream()
                .map(change -> Store.bundleOf(change.keyAfter()))
                .collect(Collectors.toSet()));
        List<JournalEntry> found = new ArrayList<>();
        for (int i = 0; i < changes.size(); i++) {
            JournalEntry entry = some.get(i).getKey();
            JournalEntry.State state = fresh.state(changes.get(i));
            if (state == JournalEntry.State.WRITTEN) {
                found.add(entry.written(
                        "", stamps.get(Store.bundleOf(changes.get(i).keyAfter()))));
            } else if (entry.reason() == Reason.DAMAGED_RECORD) {
                // It was written long enough ago for a player to have spent it, so looking as before proves nothing.
                found.add(entry);
            } else if (state == JournalEntry.State.PENDING) {
                // A write that got no answer keeps its reason, and so is looked for again.
                found.add(entry.with(state, entry.reason(), entry.message()));
            } else {
                found.add(entry.with(state, Reason.UNRECOGNISED, NEITHER));
            }
        }
        return found;
    }

    private boolean isDone(BrokenPush push) {
        if (push.damage() != null) {
            return false;
        }
        List<JournalEntry> written = push.entries().in(JournalEntry.State.WRITTEN);
        Recipe recipe = push.recipe();
        // Format 1 recorded no plan for a revert, which may have had more batches to come.
        boolean endIsKnown = recipe != null
                ? recipe.kind() != Recipe.Kind.MIGRATION || push.header().planDone()
                : push.entries().all().stream().allMatch(entry -> entry.reverts() == null);
        if (endIsKnown && push.entries().open().isEmpty() && push.remaining().isEmpty()) {
            return true;
        }
        Reverts reverts = journal.reverts(push.header().id());
        return !written.isEmpty()
                && push.entries().all().stream().noneMatch(JournalEntry::isInDoubt)
                && written.stream().allMatch(entry -> reverts.of(entry.key()) != null);
    }
}

package dendro.model.journal;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.save.Key;
import dendro.model.save.Store;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The pushes to one source. Several processes, and several people, may share it, and it is safe for several threads.
 * Whatever a method writes is durable when it returns. {@code JournalContract} has the promises as tests.
 */
public interface Journal {
    /** Newest first. An unfinished push whose header can't be read is listed too. */
    List<PushHeader> pushes();

    /** Whether it is a team's, in the realm's database. Only that keeps held changes, and commits with the rows. */
    default boolean isInRealm() {
        return false;
    }

    /** Newest first: at least the pushes that have an entry for one of these saves. */
    default List<PushHeader> pushesTo(Collection<Key> keys) {
        return pushes();
    }

    /**
     * The pushes that a filter lets through, newest first.
     *
     * @param saves the keys that the filter's save stands for
     * @param after the last push of the page before; null for the first page
     */
    default List<PushHeader> search(PushFilter filter, List<Key> saves, @Nullable PushHeader after, int limit) {
        List<PushHeader> pushes = pushes().stream()
                .filter(push ->
                        filter.admits(push) && (after == null || PushHeader.NEWEST_FIRST.compare(push, after) > 0))
                .toList();
        Set<String> touching = saves.isEmpty()
                ? Set.of()
                : timeline(saves, pushes.stream().map(PushHeader::id).toList()).stream()
                        .filter(JournalEntry::isReached)
                        .map(JournalEntry::pushId)
                        .collect(Collectors.toSet());
        return pushes.stream()
                .filter(push -> saves.isEmpty() || touching.contains(push.id()))
                .limit(limit)
                .toList();
    }

    /** How many pushes {@link #search} would find. */
    default int count(PushFilter filter, List<Key> saves) {
        return search(filter, saves, null, Integer.MAX_VALUE).size();
    }

    /** The keys that read so, and that some push has an entry for. */
    default List<Key> keys(String key) {
        return keys().stream().filter(pushed -> pushed.toString().equals(key)).toList();
    }

    /** Every save that some push has an entry for. */
    default Set<Key> keys() {
        return pushes().stream()
                .flatMap(push -> entries(push.id()).all().stream())
                .map(JournalEntry::key)
                .collect(Collectors.toSet());
    }

    /** Takes a player's saves out of every push, and records that. It can be done again if it is cut short. */
    void erase(Erasure erasure);

    /** A line for each erasure, oldest first. */
    List<String> erasures();

    /** Equal to an earlier result only if the pushes are as they were. */
    default Object revision() {
        return pushes();
    }

    /**
     * The pushes that gave a label, in any letter case.
     *
     * @throws DendroException if that can't be told
     */
    List<String> labelled(String label);

    /** The changes that wait for their saves to go quiet, oldest push first. */
    default List<JournalEntry> held() {
        return List.of();
    }

    /**
     * @param id an id, or enough of its start or end
     * @return null if no push has it
     * @throws DendroException if several have it
     */
    @Nullable
    PushHeader find(String id);

    /** @throws DendroException unless {@link #find} finds it */
    default PushHeader push(String id) {
        PushHeader push = find(id);
        if (push == null) {
            throw new DendroException(
                    "No push to this source has the id " + id + ". See the source's history for the ids");
        }
        return push;
    }

    /** The pushes that are running or broke off, newest first. It doesn't read the finished ones. */
    List<PushHeader> unfinished();

    /**
     * Null for a push from a release that recorded none.
     *
     * @throws DendroException if it is damaged
     */
    @Nullable
    Recipe recipe(PushHeader push);

    /** The changes that came with the recipe. */
    List<Change> plannedChanges(String id);

    /** What became of each save that a push tried to write. Damage is reported in the result, and never thrown. */
    PushEntries entries(String id);

    /** The changes of one batch, with their saves as they were before. */
    List<Change> changes(String id, int batch);

    /** The change of each entry, in their order. */
    default List<Change> changes(List<JournalEntry> entries) {
        Map<List<Object>, List<Change>> batches = new HashMap<>();
        List<Change> changes = new ArrayList<>();
        for (JournalEntry entry : entries) {
            List<Change> batch = batches.computeIfAbsent(
                    List.of(entry.pushId(), entry.batch()), unused -> changes(entry.pushId(), entry.batch()));
            if (entry.index() < 0
                    || entry.index() >= batch.size()
                    || !batch.get(entry.index()).key().equals(entry.key())) {
                throw new DendroException("The record of push " + entry.pushId() + " is damaged: batch " + entry.batch()
                        + " has no change for " + entry.key());
            }
            changes.add(batch.get(entry.index()));
        }
        return changes;
    }

    /** The entries for some saves, in the order of the pushes. It reads only the batches that have them. */
    List<JournalEntry> timeline(Collection<Key> keys, List<String> pushIds);

    /** For each of these pushes, what has been reverted. A revert that was itself reverted doesn't count. */
    Map<String, Reverts> reverts(Collection<String> pushIds);

    default Reverts reverts(String pushId) {
        return requireNonNull(reverts(List.of(pushId)).get(pushId));
    }

    /** The bundles that are still as a push wrote them. */
    Set<Key> ownWrites(Map<Key, Store.Stamp> stamps);

    /** A text that changes with each batch that any push appends. */
    String lastBatch();

    /** Waits until no other push that shares this journal is writing to the source, and keeps it so. */
    Turn lock();

    /** The right to write to the source. */
    interface Turn extends AutoCloseable {
        @Override
        void close();
    }

    /** The same change, with as much of the work of appending it done as can be beforehand. For any thread. */
    default Change prepare(Change change) {
        return change;
    }

    /** Records a new push with its whole plan. */
    Lease begin(PushHeader header, Recipe recipe, List<Change> planned);

    /** Takes over a push. Null while another push has its lease, in this process or in another. */
    @Nullable
    Lease lease(String id);

    /**
     * Removes this user's finished pushes that are older than {@code retention}; zero keeps them all. A revert stays for
     * as long as the push that it reverted, and a push stays while its revert is unfinished, or if it
     * is {@linkplain Lease#keepForGood kept for good}. A team's journal goes by the team's retention instead.
     */
    void prune(Duration retention);
}

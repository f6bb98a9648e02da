package dendro.model.push;

import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.change.Rebase;
import dendro.model.journal.JournalEntry;
import dendro.model.json.Document;
import dendro.model.realm.RealmShape;
import dendro.model.save.Key;
import dendro.model.save.Save;
import dendro.model.save.Store;
import dendro.model.save.Write;
import java.util.Collection;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a store holds now of the saves that some changes concern. */
@Internal
public final class FreshSaves {
    private final Store store;
    private final Map<Key, Save> saves;

    public FreshSaves(Store store, Collection<Change> changes) {
        this.store = store;
        this.saves = store.read(changes.stream()
                .flatMap(change -> Stream.of(change.key(), change.keyAfter(), unmoved(change)))
                .collect(Collectors.toSet()));
    }

    /** The save that a change would be written over. */
    public @Nullable Save fresh(Change change) {
        return at(change.key(), change);
    }

    /** Whether a change would give an item the id of another. */
    boolean takesId(Change change) {
        return !unmoved(change).equals(change.key())
                && saves.containsKey(unmoved(change))
                && change.save().storedId() != null;
    }

    /** The save that a written change has become. Its map may have been renamed in the same push, or not. */
    public @Nullable Save landed(Change change) {
        Save save = at(change.keyAfter(), change);
        return save != null || change.renamesMap() ? save : at(unmoved(change), change);
    }

    /** Only a save that equals its after or its before is known to be written, or not. */
    public JournalEntry.State state(Change change) {
        if (holds(landed(change), change.after())
                && (change.after() != null || holds(fresh(change), null))
                && !isExactlyAsBefore(change)) {
            return change.renamesMap() && fresh(change) != null
                    ? JournalEntry.State.UNKNOWN
                    : JournalEntry.State.WRITTEN;
        }
        // An item that took another's id is found among its twins.
        if (takesId(change)
                && store.find(unmoved(change).toString()).stream().anyMatch(twin -> holds(twin, change.after()))) {
            return JournalEntry.State.WRITTEN;
        }
        boolean awaitsRename = change.renamesMap() && holds(fresh(change), change.after());
        return awaitsRename || holds(fresh(change), change.beforeDocument())
                ? JournalEntry.State.PENDING
                : JournalEntry.State.UNKNOWN;
    }

    /** A realm compares numbers as floats, and so may hold both states of a small change to a double. */
    private boolean isExactlyAsBefore(Change change) {
        Save now = fresh(change);
        if (now == null || now.root() == null || !now.origin().onRealm() || change.creates() || change.deletes()) {
            return false;
        }
        return !RealmShape.root(change.beforeDocument()).sameValue(change.lastParsed())
                && Rebase.hasOldValues(now, change);
    }

    private @Nullable Save at(Key key, Change change) {
        return change.isWholeMap() ? store.whole(key) : saves.get(key);
    }

    private boolean holds(@Nullable Save save, @Nullable Document document) {
        return save == null ? Write.same(null, document) : store.holds(save.key(), save.document(), document);
    }

    private static Key unmoved(Change change) {
        return change.intent().newPlace() == null
                ? change.keyAfter()
                : change.keyAfter().withPlace(change.key().place());
    }
}

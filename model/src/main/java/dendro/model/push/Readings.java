package dendro.model.push;

import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.journal.Line;
import dendro.model.json.Document;
import dendro.model.save.Key;
import dendro.model.save.Save;
import dendro.model.save.Store;
import java.util.Collection;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a store holds now of the saves that some changes concern. */
@Internal
public final class Readings {
    private final Store store;
    private final Map<Key, Save> saves;

    public Readings(Store store, Collection<Change> changes) {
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

    /** Only a save that equals its after or its before is settled. */
    public Line.State state(Change change) {
        if (holds(landed(change), change.after()) && (change.after() != null || holds(fresh(change), null))) {
            return change.renamesMap() && fresh(change) != null ? Line.State.UNKNOWN : Line.State.WRITTEN;
        }
        // An item that took another's id is found among its twins.
        if (takesId(change)
                && store.find(unmoved(change).toString()).stream().anyMatch(twin -> holds(twin, change.after()))) {
            return Line.State.WRITTEN;
        }
        boolean awaitsRename = change.renamesMap() && holds(fresh(change), change.after());
        return awaitsRename || holds(fresh(change), change.beforeDocument()) ? Line.State.PENDING : Line.State.UNKNOWN;
    }

    private @Nullable Save at(Key key, Change change) {
        return change.isWholeMap() ? store.whole(key) : saves.get(key);
    }

    private boolean holds(@Nullable Save save, @Nullable Document document) {
        return store.holds(save == null ? null : save.document(), document);
    }

    private static Key unmoved(Change change) {
        return change.intent().newPlace() == null
                ? change.keyAfter()
                : change.keyAfter().withPlace(change.key().place());
    }
}

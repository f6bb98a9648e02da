package dendro.model.workspace;

import dendro.model.DendroException;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.store.realm.RealmStore;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One side of a comparison: a source as it is stored, or a snapshot of it; whole, or one save. */
public final class Side {
    private final Core core;
    private final @Nullable Map<Key, Save> saves;
    private final boolean whole;

    Side(Core core, @Nullable Map<Key, Save> saves, boolean whole) {
        this.core = core;
        this.saves = saves;
        this.whole = whole;
    }

    /** @throws DendroException unless it has a save whose key reads so */
    public Side only(String key) {
        List<Save> found = saves == null
                ? core.store().find(key)
                : saves.values().stream()
                        .filter(save -> save.key().toString().equals(key))
                        .toList();
        if (found.isEmpty()) {
            throw new DendroException("There is no save " + key + " in "
                    + (saves == null ? core.store().identity() : "that snapshot"));
        }
        return new Side(core, found.stream().collect(Collectors.toMap(Save::key, save -> save)), false);
    }

    boolean isOnRealm() {
        return core.store() instanceof RealmStore;
    }

    /** Whether a save that it lacks is known not to exist. */
    boolean accountsFor(Key key) {
        if (saves == null && core.store() instanceof RealmStore realm) {
            return realm.lacks(key.kind()) == null;
        }
        return whole && Restoring.isRestorable(key);
    }

    void scan(Consumer<List<Save>> sink, Progress progress) {
        if (saves == null) {
            Scan.saves(core.store(), save -> save, sink, progress);
        } else {
            sink.accept(List.copyOf(new TreeMap<>(saves).values()));
        }
    }

    Map<Key, Save> read(Collection<Key> keys) {
        Map<Key, Save> known = saves;
        return known == null
                ? core.store()
                        .read(keys.stream()
                                .filter(key -> key.kind() == Kind.CHARACTER
                                        || key.kind() == Kind.WORLD
                                        || isOnRealm() != key.isInMapFile())
                                .toList())
                : keys.stream().filter(known::containsKey).distinct().collect(Collectors.toMap(key -> key, known::get));
    }
}

package dendro.model.home;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.save.Key;
import dendro.model.stored.ChangeFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot with those that it builds on.
 *
 * @param links newest first
 */
public record SnapshotChain(SnapshotStorage storage, List<SnapshotHeader> links) {
    /** @throws DendroException if one of them is gone, since the snapshot would then seem to lack saves */
    public static SnapshotChain of(SnapshotStorage storage, SnapshotHeader snapshot) {
        return of(storage, snapshot, snapshot.base().isEmpty() ? List.of() : storage.all());
    }

    static SnapshotChain of(SnapshotStorage storage, SnapshotHeader snapshot, List<SnapshotHeader> all) {
        List<SnapshotHeader> links = new ArrayList<>(List.of(snapshot));
        for (String base = snapshot.base();
                !base.isEmpty();
                base = links.get(links.size() - 1).base()) {
            String id = base;
            links.add(all.stream()
                    .filter(other -> other.id().equals(id) && !links.contains(other))
                    .findFirst()
                    .orElseThrow(() -> new DendroException("The snapshot " + snapshot.name()
                            + " is damaged: an earlier snapshot that has some of its saves is missing")));
        }
        return new SnapshotChain(storage, links);
    }

    /** Hands each save to {@code sink}, which must not act on them before this has returned. */
    public void forEach(Consumer<Change> sink) {
        Set<Key> newer = new HashSet<>();
        for (SnapshotHeader link : links) {
            boolean oldest = link.base().isEmpty();
            storage.readOwn(link, save -> {
                if ((oldest ? !newer.contains(save.key()) : newer.add(save.key())) && !save.deletes()) {
                    sink.accept(save);
                }
            });
        }
    }

    /** The digest of each save. Null if one of the snapshots has none. */
    @Nullable
    Map<Key, String> digests() {
        Map<Key, String> digests = new ConcurrentHashMap<>();
        for (SnapshotHeader link : links) {
            byte[] own = link.id().isEmpty() ? null : storage.digests(link);
            if (own == null) {
                return null;
            }
            ChangeFile.forEach(
                    own,
                    "The index of a snapshot",
                    save -> digests.putIfAbsent(save.key(), save.intent().note()));
        }
        digests.values().removeIf(String::isEmpty);
        return digests;
    }
}

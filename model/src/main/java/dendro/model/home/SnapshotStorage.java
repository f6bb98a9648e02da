package dendro.model.home;

import dendro.model.change.Change;
import dendro.model.save.Key;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Where the snapshots of one source are kept. Each is a list of changes that have only an after. One that builds on
 * another has only what differs from that, with an empty change for a save that has gone.
 */
public interface SnapshotStorage {
    /** Also those that are deleted, and kept only for others to build on. */
    List<SnapshotHeader> all();

    /** Null if there is none. */
    @Nullable
    SnapshotHeader find(String name);

    /** @throws DendroException if the user may not store one, which is better known before the source is read */
    default void requireWritable() {}

    /** @param digests see {@link #digests}; null if nothing is to build on it */
    void write(SnapshotHeader header, List<Change> saves, byte @Nullable [] digests, boolean replace);

    /** Hands what one snapshot stores by itself to {@code sink}, which must not act on it before this has returned. */
    void readOwn(SnapshotHeader header, Consumer<Change> sink);

    /** What one snapshot stores by itself of one save; null if nothing. */
    @Nullable
    Change findOwn(SnapshotHeader header, Key key);

    /** A file of changes with a digest of each save that it stores, as the note. Null if there is none. */
    byte @Nullable [] digests(SnapshotHeader header);

    /** Its saves stay stored for as long as another snapshot builds on it. */
    void delete(String name);

    /** Takes some saves out of every snapshot. A team's are erased with its journal instead. */
    default void erase(Set<Key> keys, boolean resetsDelete) {}
}

package dendro.model.home;

import dendro.model.change.Change;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where the snapshots of one source are kept. Each is a list of changes that have only an after. */
public interface SnapshotStorage {
    List<SnapshotHeader> list();

    /** Null if there is none. */
    @Nullable
    SnapshotHeader find(String name);

    /** @throws DendroException if the user may not store one, which is better known before the source is read */
    default void requireWritable() {}

    void write(SnapshotHeader header, List<Change> saves, boolean replace);

    /** Hands each save to {@code sink}, which must not act on them before this has returned. */
    SnapshotHeader read(String name, Consumer<Change> sink);

    void delete(String name);
}

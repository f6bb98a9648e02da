package dendro.model.save;

import dendro.model.Internal;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where saves are kept. It is safe for use from several threads. */
@Internal
public interface Store {

    /** Saves that are read together and written with one write: a character's file, or a map's. */
    interface Bundle {
        /** The key of its first save. */
        Key key();

        /** Something that changes whenever reading it again could give another result. */
        Object mark();

        /** A save that can't be read comes back unreadable. One that has gone is left out. */
        List<Save> read();
    }

    /** When a bundle was last written, and how large it is. */
    record Stamp(Instant modified, long size) {}

    /** The same text however the source was named. */
    String identity();

    /** False for a save outside the part of the source that was opened. */
    boolean covers(Key key);

    /** Every bundle in key order, without reading any. */
    List<Bundle> list();

    /** The saves whose key reads so: none, one, or several that share an id. */
    List<Save> find(String key);

    /** The saves that exist, as they are now. */
    Map<Key, Save> read(Collection<Key> keys);

    /** A map's whole file, under the key of its world data; null if there is no such map. */
    @Nullable
    Save whole(Key bundle);

    /** A bundle that doesn't exist has no stamp. */
    Map<Key, Stamp> stamps(Collection<Key> bundles);

    /** Removes what a process that died in the middle of a write left behind. */
    void sweep(long pid);

    /** Each write is atomic, and happens only if the save is still as expected. One failure stops no other. */
    Map<Key, Write.Result> write(List<Write> writes);

    /** The key of the bundle that holds a save. */
    static Key bundleOf(Key key) {
        return key.kind() == Kind.CHARACTER ? key : key.world();
    }
}

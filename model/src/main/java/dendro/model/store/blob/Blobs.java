package dendro.model.store.blob;

import dendro.model.save.Store;
import dendro.model.save.Write;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Bytes by their keys. Safe for several threads. */
public interface Blobs extends AutoCloseable {
    /**
     * @param stamp null where no times are kept
     * @param tag changes with the content, where the server has one; otherwise empty
     */
    record Entry(String key, Store.@Nullable Stamp stamp, String tag) {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
    record Content(Entry entry, byte[] bytes) {}

    /** Where a key's bytes are, for people to read. With an empty key, where all of them are. */
    String location(String key);

    /** Whether blobs can be listed and deleted, and not only be read and written by key. */
    default boolean isBrowsable() {
        return true;
    }

    /** Whether listing costs so little that it can be done several times a second. */
    default boolean isCheapToList() {
        return false;
    }

    /** The entries whose keys start so, fetched as they are asked for. */
    Stream<Entry> list(String prefix);

    /** Null if there is no such blob, or no way to look at one without reading it. */
    @Nullable
    Entry peek(String key);

    /**
     * Null if there is no such blob.
     *
     * @throws Unreachable if there is no answer; any other {@code DendroException} is about this blob alone
     */
    @Nullable
    Content get(String key);

    /** Why a key can't be written with so many bytes; null if it can. */
    default @Nullable String objection(String key, long size) {
        return null;
    }

    /**
     * @param old what {@link #get} has just given
     * @param bytes null to delete the blob
     */
    Write.Result put(String key, @Nullable Content old, byte @Nullable [] bytes);

    /** Removes what a process that died in the middle of a write left behind. */
    default void sweep(long pid) {}

    @Override
    default void close() {}
}

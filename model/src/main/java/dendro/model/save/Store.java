package dendro.model.save;

import dendro.model.Internal;
import dendro.model.json.Document;
import dendro.model.json.JsonString;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Where saves are kept. It is safe for use from several threads. The defaults are those of a store of files. */
@Internal
public interface Store extends AutoCloseable {
    /** Saves that are read together and written with one write: a character's file, a map's file, or one row. */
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

    /**
     * Bundles that may be fetched as they are asked for.
     *
     * @param expected about how many there are
     */
    record Walk(Iterator<Bundle> bundles, int expected) {
        public static Walk of(List<Bundle> bundles) {
            return new Walk(bundles.iterator(), bundles.size());
        }

        public Stream<Bundle> stream() {
            return StreamSupport.stream(
                    java.util.Spliterators.spliteratorUnknownSize(bundles, java.util.Spliterator.ORDERED), false);
        }
    }

    /** The same text however the source was named. */
    String identity();

    boolean can(Capability capability);

    /** Whether any saves of a kind can be read, so that one that isn't found doesn't exist. */
    default boolean serves(Kind kind) {
        return true;
    }

    /** Whether {@link #walk} gives every save of a kind that the source has in the part that is open. */
    default boolean walksAll(Kind kind) {
        return true;
    }

    /** The kinds that have more saves than {@link #list} gave. */
    default Set<Kind> unlisted() {
        return Set.of();
    }

    /** The saves that a server finds by key, id, name or player. Empty if there is no server to ask. */
    default List<Save> search(String text) {
        return List.of();
    }

    /** Hands each save of a kind whose top-level member is one of some texts to {@code sink}. Without a database, that reads them all. */
    default void having(Kind kind, String member, Set<String> texts, Consumer<Save> sink) {
        walk(new ScanHint(Set.of(kind))).stream()
                .flatMap(bundle -> bundle.read().stream())
                .filter(save -> save.key().kind() == kind
                        && save.root() != null
                        && save.root().get(member) instanceof JsonString text
                        && texts.contains(text.value()))
                .forEach(sink);
    }

    /** Whether {@link #playing} would get an answer now. It never waits. */
    default boolean canAskWhoPlays() {
        return false;
    }

    /** False for a save outside the part of the source that was opened. */
    boolean covers(Key key);

    /** The bundles to browse, without reading any: all of a folder, in key order, and the first pages of a realm. */
    List<Bundle> list();

    /** Every bundle that can be wanted, in the store's order. */
    default Walk walk(ScanHint hint) {
        return Walk.of(list().stream()
                .filter(bundle -> bundle.key().kind() == Kind.CHARACTER
                        ? hint.kinds().contains(Kind.CHARACTER)
                        : !Collections.disjoint(hint.kinds(), ScanHint.MAPS.kinds()))
                .toList());
    }

    /** The saves whose key reads so: none, one, or several that share an id. */
    List<Save> find(String key);

    /** The saves that exist, as they are now. */
    Map<Key, Save> read(Collection<Key> keys);

    /** A map's whole file, under the key of its world data; null if there is no such map. */
    default @Nullable Save whole(Key bundle) {
        return null;
    }

    /** For each bundle that has one, the {@link Write#layout} that brings its present text back. */
    default Map<Key, Document> layouts(Collection<Key> bundles) {
        Map<Key, Document> layouts = new HashMap<>();
        for (Key bundle : bundles) {
            if (bundle.kind() == Kind.WORLD) {
                Save map = whole(bundle);
                // An empty text says that there is no such map yet.
                layouts.put(bundle, map == null ? Document.read(new byte[0]) : map.document());
            }
        }
        return layouts;
    }

    /** A bundle that doesn't exist, or whose store keeps no times, has no stamp. */
    Map<Key, Stamp> stamps(Collection<Key> bundles);

    /**
     * The blobs whose keys have a character's id.
     *
     * @param everywhere false to look only among those that are listed, and under {@code characters/}
     */
    default List<Key> blobsOf(Key character, boolean everywhere) {
        return List.of();
    }

    /** For each blob among some keys, the characters whose id is in its key. */
    default Map<Key, List<Key>> owners(Collection<Key> keys) {
        return Map.of();
    }

    /** Removes what a process that died in the middle of a write left behind. */
    default void sweep(long pid) {}

    /** Whether a stored save is this state of it, but for what the store sets or respells by itself. */
    default boolean holds(Key key, @Nullable Document stored, @Nullable Document state) {
        return Write.same(stored, state);
    }

    /** Why this store can't make a write, and what to add so that it can; null if it can. */
    default @Nullable String objection(Write write) {
        return null;
    }

    /** Why the login has no right to make a write; null if it has. It may still preview the write. */
    default @Nullable String denial(Write write) {
        return null;
    }

    /** Whether a write goes to the database that has the team's journal, and so can take a {@link CommitNote}. */
    default boolean takesNote(Write write) {
        return false;
    }

    /** Asks whether any game server runs. If that fails, the answer says why. */
    default Servers servers() {
        return Servers.unknown("There is no Director to ask");
    }

    /** What to know before a write that it can make; empty if nothing. */
    default String caution(Write write) {
        return "";
    }

    /** The bundles that a server says are in play, each with where. One that it leaves out may be in play too. */
    default Map<Key, String> playing(Collection<Key> bundles) {
        return Map.of();
    }

    /**
     * Each write is atomic, and never overwrites what differs from its expected state. One failure stops no other.
     *
     * @throws Unreachable only if none of them was written
     */
    Map<Key, Write.Result> write(List<Write> writes);

    /** Makes all the writes or none, in one transaction. Null, with nothing done, if the store has none for them. */
    default @Nullable Map<Key, Write.Result> writeTogether(List<Write> writes) {
        return null;
    }

    @Override
    default void close() {}

    /** The key of the bundle that holds a save. */
    static Key bundleOf(Key key) {
        return key.isInMapFile() ? key.world() : key;
    }
}

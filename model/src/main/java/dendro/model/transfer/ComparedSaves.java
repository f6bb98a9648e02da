package dendro.model.transfer;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.home.SnapshotHeader;
import dendro.model.home.StoredSnapshots;
import dendro.model.json.JsonObject;
import dendro.model.save.Capability;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Origin;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.save.Store;
import dendro.model.scan.OpenSource;
import dendro.model.scan.Scan;
import dendro.model.stored.Spool;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One side of a comparison: a source as it is stored, or a snapshot of it; whole, or one save. */
public final class ComparedSaves {
    private final Store store;
    private final @Nullable NavigableMap<Key, Supplier<Save>> saves;
    private final boolean whole;
    private final boolean hasAllFiles;
    private final boolean bundle;

    private ComparedSaves(
            Store store,
            @Nullable NavigableMap<Key, Supplier<Save>> saves,
            boolean whole,
            boolean hasAllFiles,
            boolean bundle) {
        this.bundle = bundle;
        this.hasAllFiles = hasAllFiles;
        this.store = store;
        this.saves = saves;
        this.whole = whole;
    }

    /** @param bundle whether the store is a bundle's */
    public static ComparedSaves stored(Store store, boolean bundle) {
        return new ComparedSaves(store, null, true, true, bundle);
    }

    /** @throws DendroException if the source has no such snapshot */
    public static ComparedSaves snapshot(OpenSource source, StoredSnapshots snapshots, String name) {
        Origin origin = new Origin(
                "the snapshot " + name, null, -1, false, null, source.store().can(Capability.ROW_SHAPE));
        Spool spool = source.newSpool();
        NavigableMap<Key, Supplier<Save>> saves = new TreeMap<>();
        SnapshotHeader header = snapshots.read(name, then -> {
            Change kept = spool.keep(then);
            saves.put(kept.key(), () -> new Save(kept.key(), kept.save().document(), origin));
        });
        return new ComparedSaves(
                source.store(),
                saves,
                header.whole(),
                header.allSaveGames() || (header.whole() && source.store().walksAll(Kind.BLOB)),
                false);
    }

    /** @throws DendroException unless it has a save whose key reads so */
    public ComparedSaves only(String key) {
        NavigableMap<Key, Supplier<Save>> found = new TreeMap<>();
        if (saves == null) {
            store.find(key).forEach(save -> found.put(save.key(), () -> save));
        } else {
            found.putAll(saves);
            found.keySet().removeIf(each -> !each.toString().equals(key));
        }
        if (found.isEmpty()) {
            throw new DendroException(
                    "There is no save " + key + " in " + (saves == null ? store.identity() : "that snapshot"));
        }
        return new ComparedSaves(store, found, false, false, false);
    }

    boolean holdsRows() {
        return store.can(Capability.ROW_SHAPE);
    }

    /** Whether a save that it lacks is known not to exist. */
    boolean accountsFor(Key key) {
        if (key.kind().isBytes()) {
            return saves == null ? store.walksAll(key.kind()) : hasAllFiles;
        }
        if (saves == null && holdsRows()) {
            return store.serves(key.kind());
        }
        return whole && StoredSnapshots.isRestorable(key);
    }

    void scan(Consumer<List<Save>> sink, Progress progress) {
        if (saves == null) {
            Scan.<Save>saves(
                    store,
                    save -> save,
                    some -> sink.accept(some.stream().filter(this::has).toList()),
                    progress);
        } else {
            SavePairs.inBatches(
                    List.copyOf(saves.keySet()),
                    progress,
                    keys -> sink.accept(List.copyOf(new TreeMap<>(read(keys)).values())));
        }
    }

    @Nullable
    Save read(@Nullable Key key) {
        return key == null ? null : read(List.of(key)).get(key);
    }

    Map<Key, Save> read(Collection<Key> keys) {
        Map<Key, Supplier<Save>> known = saves;
        if (known == null) {
            Map<Key, Save> read = new HashMap<>(store.read(keys.stream()
                    .filter(key -> key.kind() == Kind.CHARACTER
                            || key.kind().isBytes()
                            || key.kind() == Kind.WORLD
                            || holdsRows() != key.isInMapFile())
                    .toList()));
            read.values().removeIf(save -> !has(save));
            return read;
        }
        return keys.stream()
                .filter(known::containsKey)
                .distinct()
                .collect(Collectors.toMap(
                        key -> key, key -> requireNonNull(known.get(key)).get()));
    }

    /** An item's map file gives a bundle empty world and zone data, which nobody has put into it. */
    private boolean has(Save save) {
        Kind kind = save.key().kind();
        return !bundle || (kind != Kind.WORLD && kind != Kind.ZONE) || !JsonObject.EMPTY.equals(save.root());
    }
}

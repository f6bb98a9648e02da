package dendro.model.workspace;

import static java.util.Objects.requireNonNull;

import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.game.SaveSummary;
import dendro.model.json.Document;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonObject;
import dendro.model.realm.RealmShape;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.save.ScanHint;
import dendro.model.save.Store;
import dendro.model.store.realm.RealmStore;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares a snapshot with its source as that is now. */
final class Restoring {

    private static final Intent RESTORE = Intent.EDIT.withPurpose(Intent.Purpose.RESTORE);

    private final Core core;
    private final List<Change> kept;
    private final boolean whole;
    private final Map<Key, Save> now = new TreeMap<>();
    private final Map<Key, Change> changes = new TreeMap<>();

    private Restoring(Core core, List<Change> snapshot, boolean whole) {
        this.core = core;
        this.whole = whole;
        kept = snapshot.stream()
                .filter(change -> core.store().covers(change.key()))
                .toList();
    }

    /** @param whole whether the snapshot is of the whole source, so that what it lacks has come since */
    static ResetPlan plan(Core core, List<Change> snapshot, boolean whole, Progress progress) {
        return new Restoring(core, snapshot, whole).plan(progress);
    }

    /** Player data can't be written, and global data has versions of its own to go back to. */
    static boolean isRestorable(Key key) {
        return key.kind() != Kind.PLAYER && key.kind() != Kind.GLOBAL;
    }

    private ResetPlan plan(Progress progress) {
        Set<String> places = kept.stream()
                .map(Change::key)
                .filter(key -> key.kind() == Kind.ITEM)
                .map(Key::place)
                .collect(Collectors.toSet());
        if (whole) {
            Scan.saves(core.store(), save -> save, some -> some.forEach(save -> now.put(save.key(), save)), progress);
        } else {
            now.putAll(core.store()
                    .read(kept.stream()
                            .flatMap(change -> Stream.of(change.key(), Store.bundleOf(change.key())))
                            .toList()));
        }
        if (core.store() instanceof RealmStore realm) {
            compareRows(realm);
        } else {
            compareFiles();
        }
        Map<Key, Save> state = new TreeMap<>();
        if (!whole && !places.isEmpty()) {
            // The snapshot's items may be attached to ones that it lacks.
            Scan.saves(
                    core.store().walk(ScanHint.MAPS),
                    save -> save,
                    some -> some.stream()
                            .filter(save -> places.contains(save.key().place()))
                            .forEach(save -> state.put(save.key(), save)),
                    progress);
        }
        kept.forEach(then -> state.put(then.key(), then.save()));
        return ResetPlan.of(
                changes.values().stream().filter(Change::writes).toList(),
                state.values(),
                core.rules().checker());
    }

    /** No row is deleted: an item that came since is marked destroyed, and a character that came since stays. */
    private void compareRows(RealmStore realm) {
        for (Change then : kept) {
            Save stored = now.get(then.key());
            Document state = requireNonNull(then.after());
            if (!SaveSummary.isDestroyed(then.save()) || (stored != null && !SaveSummary.isDestroyed(stored))) {
                changes.put(
                        then.key(),
                        new Change(
                                then.key(),
                                stored,
                                stored == null
                                        ? state
                                        : RealmShape.restored(then.key().kind(), stored.document(), state),
                                then.intent()));
            }
        }
        // A zone whose sidecar was added to the connection since was never seen, so nothing in it is known to be new.
        Set<Key> known = kept.stream().map(Change::key).collect(Collectors.toSet());
        Set<String> seen = known.stream().map(Key::place).collect(Collectors.toSet());
        for (Save save : whole ? now.values() : List.<Save>of()) {
            Key key = save.key();
            JsonObject root = save.root();
            if (key.kind() == Kind.ITEM
                    && root != null
                    && !known.contains(key)
                    && !SaveSummary.isDestroyed(save)
                    && (realm.walksAll(Kind.ITEM) || seen.contains(key.place()))) {
                changes.put(
                        key,
                        new Change(
                                key, save, save.document().withRoot(root.with("destroyed", JsonBool.TRUE)), RESTORE));
            }
        }
    }

    private void compareFiles() {
        Set<Key> wholeMaps = new HashSet<>();
        for (Change then : kept) {
            Key bundle = Store.bundleOf(then.key());
            Save map = then.key().kind() == Kind.CHARACTER ? null : now.get(bundle);
            // A map that is unreadable on either side can't be split into saves, and goes back as one file.
            if (then.isWholeMap() || (map != null && map.document().hasBytes())) {
                if (wholeMaps.add(bundle)) {
                    changes.put(
                            bundle,
                            new Change(
                                    bundle,
                                    core.store().whole(bundle),
                                    then.intent().layout(),
                                    then.intent()));
                }
            } else {
                changes.put(then.key(), new Change(then.key(), now.get(then.key()), then.after(), then.intent()));
            }
        }
        if (whole) {
            Map<Key, Intent> maps = new HashMap<>();
            kept.forEach(then -> maps.put(Store.bundleOf(then.key()), then.intent()));
            // An empty layout says that there was no such map, so its file goes with its last save.
            Intent noMap = RESTORE.withLayout(-1, Document.read(new byte[0]));
            now.values().stream()
                    .filter(save -> !wholeMaps.contains(Store.bundleOf(save.key())))
                    .forEach(save -> changes.putIfAbsent(
                            save.key(),
                            new Change(save.key(), save, null, maps.getOrDefault(Store.bundleOf(save.key()), noMap))));
        }
    }
}

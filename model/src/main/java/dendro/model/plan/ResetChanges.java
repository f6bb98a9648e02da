package dendro.model.plan;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.check.Checker;
import dendro.model.game.RestoreOrder;
import dendro.model.game.SaveSummary;
import dendro.model.home.SnapshotHeader;
import dendro.model.home.StoredSnapshots;
import dendro.model.json.Document;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.push.PushPlan;
import dendro.model.realm.RealmShape;
import dendro.model.save.Capability;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.save.ScanHint;
import dendro.model.save.Store;
import dendro.model.scan.OpenSource;
import dendro.model.scan.Scan;
import dendro.model.schema.GameSpec;
import dendro.model.stored.Spool;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares a snapshot with its source as that is now, a few saves at a time, and keeps the changes that restore it. */
public final class ResetChanges {
    private static final Intent RESTORE = Intent.EDIT.withPurpose(Intent.Purpose.RESTORE);

    private final Store store;
    private final Checker checker;
    private final Spool spool;
    private final Set<Key> captured = new HashSet<>();
    private final Set<String> capturedPlaces = new HashSet<>();
    private final List<Change> pending = new ArrayList<>();
    private final List<Change> inMapFiles = new ArrayList<>();
    private final Map<Key, Change> changes = new TreeMap<>();
    private final Map<Key, RestoreOrder.Item> items = new TreeMap<>();

    /** @param keys the saves to reset, as their keys read; none for all that the snapshot accounts for */
    public ResetChanges(
            OpenSource source, StoredSnapshots snapshots, String name, Collection<String> keys, Progress progress) {
        store = source.store();
        checker = source.rules().checker();
        spool = source.newSpool();
        Set<String> chosen = Set.copyOf(keys);
        Predicate<Key> wanted = key -> store.covers(key) && (chosen.isEmpty() || chosen.contains(key.toString()));
        int total = snapshots.header(name).saves();
        SnapshotHeader header = snapshots.read(name, then -> {
            captured.add(then.key());
            capturedPlaces.add(then.key().place());
            if (wanted.test(then.key())) {
                (isInMapFile(then.key()) ? inMapFiles : pending).add(then);
                noteItem(then.save());
            }
            if (pending.size() >= PushPlan.PART_SIZE) {
                comparePending(progress);
                progress.update(captured.size(), total);
            }
        });
        comparePending(progress);
        compareMapFiles();
        if (header.whole() || header.allSaveGames()) {
            removeWhatCameSince(
                    wanted.and(key -> key.kind().isBytes() ? header.allSaveGames() : header.whole()), progress);
        }
        if (header.whole() && chosen.isEmpty() && store.can(Capability.ROW_SHAPE)) {
            source.warnings()
                    .accept(
                            "On a realm, characters, zones and blobs created after the snapshot are not changed, and neither are player data and global data. Items created after the snapshot are marked as destroyed.");
        }
        requireKnown(chosen, name);
        if (!header.whole() || !chosen.isEmpty()) {
            noteOtherItems(progress);
        }
    }

    /** In key order. */
    public List<Change> changes() {
        return List.copyOf(changes.values());
    }

    /** The order of the items as they are after the reset. */
    public RestoreOrder order() {
        return new RestoreOrder(List.copyOf(items.values()), checker.project().game());
    }

    private void requireKnown(Set<String> chosen, String name) {
        Set<String> unknown = new TreeSet<>(chosen);
        if (!unknown.isEmpty()) {
            Stream.concat(captured.stream(), changes.keySet().stream())
                    .map(Key::toString)
                    .forEach(unknown::remove);
        }
        if (!unknown.isEmpty()) {
            throw new DendroException("The snapshot " + name + " doesn't have " + String.join(", ", unknown));
        }
    }

    private boolean isInMapFile(Key key) {
        return ScanHint.MAPS.kinds().contains(key.kind()) && store.can(Capability.MAP_FILES);
    }

    private void comparePending(Progress progress) {
        if (progress.cancelled()) {
            throw new CancellationException();
        }
        Map<Key, Save> now = store.read(pending.stream().map(Change::key).toList());
        for (Change then : pending) {
            Save stored = now.get(then.key());
            Document state = requireNonNull(then.after());
            if (!store.can(Capability.ROW_SHAPE) || then.key().kind().isBytes()) {
                add(new Change(then.key(), stored, state, then.intent()));
            } else if (!SaveSummary.isDestroyed(then.save()) || (stored != null && !SaveSummary.isDestroyed(stored))) {
                add(new Change(
                        then.key(),
                        stored,
                        stored == null ? state : RealmShape.restored(then.key().kind(), stored.document(), state),
                        then.intent()));
            }
        }
        pending.clear();
    }

    private void compareMapFiles() {
        Map<Key, Save> now = store.read(inMapFiles.stream()
                .flatMap(then -> Stream.of(then.key(), Store.bundleOf(then.key())))
                .toList());
        for (Change then : inMapFiles) {
            Key bundle = Store.bundleOf(then.key());
            Save map = now.get(bundle);
            // A map that is unreadable on either side can't be split into saves, and goes back as one file.
            if (!then.isWholeMap() && (map == null || !map.document().hasBytes())) {
                add(new Change(then.key(), now.get(then.key()), then.after(), then.intent()));
            } else if (!changes.containsKey(bundle)) {
                add(new Change(bundle, store.whole(bundle), then.intent().layout(), then.intent()));
            }
        }
    }

    /** On a realm no row is deleted: an item that came since is marked destroyed, and a character that came since stays. */
    private void removeWhatCameSince(Predicate<Key> wanted, Progress progress) {
        Map<Key, Intent> maps = new HashMap<>();
        inMapFiles.forEach(then -> maps.put(Store.bundleOf(then.key()), then.intent()));
        // An empty layout says that there was no such map, so its file goes with its last save.
        Intent noMap = RESTORE.withLayout(-1, Document.read(new byte[0]));
        boolean deletes = store.can(Capability.MAP_FILES);
        Scan.<List<Save>>run(
                store.walk(deletes ? ScanHint.ALL : new ScanHint(Set.of(Kind.ITEM))),
                bundle -> captured.contains(bundle.key()) && !isInMapFile(bundle.key()) ? List.of() : bundle.read(),
                some -> some.stream()
                        .flatMap(List::stream)
                        .filter(save -> !captured.contains(save.key()) && wanted.test(save.key()))
                        .forEach(save -> {
                            Key bundle = Store.bundleOf(save.key());
                            if (!deletes) {
                                destroy(save);
                            } else if (!changes.containsKey(bundle)
                                    || !changes.get(bundle).isWholeMap()) {
                                add(new Change(
                                        save.key(),
                                        save,
                                        null,
                                        bundle.kind().isBytes() ? RESTORE : maps.getOrDefault(bundle, noMap)));
                            }
                        }),
                progress);
    }

    private void destroy(Save item) {
        JsonObject root = item.root();
        // A zone whose sidecar was added to the connection since was never seen, so nothing in it is known to be new.
        boolean isNew =
                store.walksAll(Kind.ITEM) || capturedPlaces.contains(item.key().place());
        if (root != null && isNew && !SaveSummary.isDestroyed(item)) {
            add(new Change(item.key(), item, item.document().withRoot(root.with("destroyed", JsonBool.TRUE)), RESTORE));
        }
    }

    /** The items that are reset may be attached to ones that aren't. */
    private void noteOtherItems(Progress progress) {
        Set<String> places = items.keySet().stream().map(Key::place).collect(Collectors.toSet());
        if (!places.isEmpty()) {
            Scan.<Save>saves(
                    store.walk(ScanHint.MAPS),
                    save -> save,
                    some -> some.stream()
                            .filter(save -> places.contains(save.key().place())
                                    && !items.containsKey(save.key())
                                    && !changes.containsKey(save.key()))
                            .forEach(this::noteItem),
                    progress);
        }
    }

    private void noteItem(Save save) {
        if (save.key().kind() != Kind.ITEM || SaveSummary.isDestroyed(save)) {
            return;
        }
        String type = checker.project().currentType(save.typeId());
        GameSpec.Attachment attachment = checker.project().game().attachment(type);
        boolean ranked = attachment.parent() != null || attachment.priority() != null;
        items.put(
                save.key(),
                new RestoreOrder.Item(
                        save.key(), type, ranked ? JsonPath.of("data").get(checker.afterSteps(save)) : null));
    }

    private void add(Change change) {
        if (change.writes()) {
            changes.put(change.key(), spool.keep(change.with(change.intent().withPurpose(Intent.Purpose.RESET))));
        }
    }
}

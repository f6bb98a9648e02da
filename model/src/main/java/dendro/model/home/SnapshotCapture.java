package dendro.model.home;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.json.Document;
import dendro.model.json.JsonObject;
import dendro.model.push.PushPlan;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Progress;
import dendro.model.save.Revision;
import dendro.model.save.Save;
import dendro.model.save.ScanHint;
import dendro.model.save.Store;
import dendro.model.scan.OpenSource;
import dendro.model.scan.Scan;
import dendro.model.stored.ChangeFile;
import dendro.model.stored.Spool;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the saves for a new snapshot, and keeps those that differ from the snapshot that it builds on. */
final class SnapshotCapture {
    private static final int DIGEST_BYTES = 12;

    private final OpenSource source;
    private final Spool spool;
    /** The base's digests. A save leaves it when it is seen, so what remains has gone. */
    private final Map<Key, String> unseen;

    private final List<Change> changed = new ArrayList<>();
    private final List<Change> digests = new ArrayList<>();
    private @Nullable Key first;
    private int saves;

    /** @param change null if the base has the save as it is */
    private record Captured(
            Key key, String digest, @Nullable Change change) {}

    /** @param base the digests of the snapshot to build on; a map for several threads, which this empties */
    SnapshotCapture(OpenSource source, Map<Key, String> base) {
        this.source = source;
        spool = source.newSpool();
        unseen = base;
    }

    /** @param keys none for the whole source */
    void run(Collection<Key> keys, Progress progress) {
        Store store = source.store();
        if (keys.isEmpty()) {
            Scan.<List<Captured>>run(
                    store.walk(ScanHint.VERDICTS),
                    bundle -> captured(bundle.read()),
                    some -> some.forEach(this::add),
                    progress);
        } else {
            Scan.<List<Key>, List<Captured>>parts(
                    Scan.chunks(new TreeSet<>(keys).iterator(), PushPlan.PART_SIZE),
                    Scan.usualLead(),
                    some -> captured(new TreeMap<>(store.read(some)).values()),
                    this::add,
                    progress);
        }
        for (Key gone : unseen.keySet()) {
            changed.add(new Change(gone, null, null, Intent.EDIT));
            digests.add(new Change(gone, null, null, Intent.EDIT));
        }
    }

    int saves() {
        return saves;
    }

    /** That of the first save; empty if there is none. */
    String release() {
        return first == null ? "" : first.release();
    }

    List<Change> changed() {
        return changed;
    }

    byte[] digests() {
        return new ChangeFile(JsonObject.EMPTY, digests).bytes();
    }

    private void add(List<Captured> some) {
        for (Captured each : some) {
            saves++;
            first = first == null ? each.key : first;
            if (each.change != null) {
                changed.add(each.change);
                digests.add(new Change(each.key, null, null, Intent.EDIT.withNote(each.digest)));
            }
        }
    }

    private List<Captured> captured(Collection<Save> read) {
        List<Save> kept = read.stream().filter(save -> isRestorable(save.key())).toList();
        Set<Key> bundles = kept.stream()
                .filter(save -> save.origin().revision() == null)
                .map(save -> Store.bundleOf(save.key()))
                .collect(Collectors.toSet());
        Map<Key, Document> layouts =
                bundles.isEmpty() ? Map.of() : source.store().layouts(bundles);
        Map<Key, String> mapDigests = new HashMap<>();
        List<Captured> captured = new ArrayList<>();
        for (Save save : kept) {
            if (!save.document().hasText()) {
                throw requireNonNull(save.document().error());
            }
            Revision revision = save.origin().revision();
            Key bundle = Store.bundleOf(save.key());
            Document layout = revision != null ? revision.layout() : layouts.get(bundle);
            Change change = new Change(
                    save.key(),
                    null,
                    save.document(),
                    Intent.EDIT
                            .withPurpose(Intent.Purpose.RESTORE)
                            .withLayout(save.origin().position(), layout));
            // The saves of a map's file change together, since each has the whole file as its layout.
            String digest = layout != null && !save.origin().onRealm()
                    ? mapDigests.computeIfAbsent(bundle, unused -> digest(layout, null))
                    : digest(save.document(), layout);
            captured.add(new Captured(
                    save.key(), digest, digest.equals(unseen.remove(save.key())) ? null : spool.keep(change)));
        }
        return captured;
    }

    /** Player data can't be written, and global data has versions of its own to go back to. */
    static boolean isRestorable(Key key) {
        return key.kind() != Kind.PLAYER && key.kind() != Kind.GLOBAL;
    }

    private static String digest(Document save, @Nullable Document layout) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            for (Document part : layout == null ? List.of(save) : List.of(save, layout)) {
                digest.update(
                        part.hasBytes()
                                ? part.bytes()
                                : part.requireRoot().toString().getBytes(UTF_8));
            }
            return Base64.getEncoder().encodeToString(Arrays.copyOf(digest.digest(), DIGEST_BYTES));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }
}

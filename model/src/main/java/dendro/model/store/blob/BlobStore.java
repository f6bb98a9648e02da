package dendro.model.store.blob;

import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.json.Document;
import dendro.model.realm.Link;
import dendro.model.realm.PasswordNeeded;
import dendro.model.save.BlobKeys;
import dendro.model.save.Capability;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.LoneSave;
import dendro.model.save.Origin;
import dendro.model.save.Outcome;
import dendro.model.save.Prefilter;
import dendro.model.save.Reason;
import dendro.model.save.Save;
import dendro.model.save.ScanHint;
import dendro.model.save.Store;
import dendro.model.save.Unreachable;
import dendro.model.save.Write;
import java.lang.ref.SoftReference;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Blobs as saves of one kind. Each is a bundle of its own. */
public final class BlobStore implements Store {
    /** The window reads every blob that it lists, so on a realm it lists a page at a time. */
    private static final int PAGE = 200;

    private static final Duration RELIST_PAUSE = Duration.ofSeconds(3);
    private static final int LARGE = 256 * 1024;

    private final Key start;
    private final Blobs blobs;
    private final long mostBytes;
    private final Set<String> followed = Collections.synchronizedSet(new LinkedHashSet<>());
    private volatile SoftReference<@Nullable Document> lastLarge = new SoftReference<>(null);
    private volatile @Nullable String trouble;
    private volatile boolean partial;
    private List<Bundle> listed = List.of();
    private Instant relistAt = Instant.MIN;
    private long pages = 1;

    private BlobStore(String release, Kind kind, Blobs blobs, long mostBytes) {
        this.start = new Key(release, kind, "", "", 0);
        this.blobs = blobs;
        this.mostBytes = mostBytes;
    }

    public static BlobStore ofSaveGames(String release, Blobs files) {
        return new BlobStore(release, Kind.SAVEGAME, files, Document.MAX_BYTES);
    }

    /** @param mostBytes the backend's limit for one blob */
    public static BlobStore ofRealm(Blobs blobs, long mostBytes) {
        return new BlobStore("", Kind.BLOB, blobs, mostBytes);
    }

    /** How the last listing went. It never waits. */
    public Link link() {
        String failure = trouble;
        return new Link("Blobs", failure == null, requireNonNullElse(failure, identity()));
    }

    public synchronized void listMore() {
        pages++;
        relistAt = Instant.MIN;
    }

    /** Makes {@link #list} include a blob, in place of the one that was asked for longest ago. */
    public synchronized void follow(Key key) {
        if (covers(key) && followed.add(key.id())) {
            followed.removeAll(
                    followed.stream().limit(Math.max(0, followed.size() - PAGE)).toList());
            relistAt = Instant.MIN;
        }
    }

    @Override
    public String identity() {
        return blobs.location("");
    }

    @Override
    public boolean can(Capability capability) {
        return false;
    }

    @Override
    public boolean serves(Kind kind) {
        return kind == start.kind();
    }

    @Override
    public boolean walksAll(Kind kind) {
        return serves(kind) && blobs.isBrowsable();
    }

    @Override
    public Set<Kind> unlisted() {
        return partial ? Set.of(start.kind()) : Set.of();
    }

    /** Whether a key is of this store's kind and release, whatever its name. */
    boolean isFor(Key key) {
        return serves(key.kind()) && key.release().equals(start.release());
    }

    @Override
    public boolean covers(Key key) {
        return isFor(key) && blobs.objection(key.id(), 0) == null;
    }

    /** While the blobs can't be listed, the last listing serves, and {@link #link} says why. */
    @Override
    public synchronized List<Bundle> list() {
        if (blobs.isCheapToList()) {
            return blobs.list("").map(this::bundle).toList();
        }
        Instant now = Instant.now();
        if (now.isAfter(relistAt)) {
            try {
                listed = firstPages();
                trouble = null;
            } catch (DendroException e) {
                trouble = e.getMessage();
            }
            relistAt = Instant.now()
                    .plus(RELIST_PAUSE)
                    .plus(Duration.between(now, Instant.now()).multipliedBy(10));
        }
        return listed;
    }

    @Override
    public Walk walk(ScanHint hint) {
        if (!hint.kinds().contains(start.kind()) || Prefilter.NONE.equals(hint.prefilter(start.kind()))) {
            return Walk.of(List.of());
        }
        return blobs.isCheapToList()
                ? Walk.of(list())
                : new Walk(blobs.list("").map(this::bundle).iterator(), 0);
    }

    @Override
    public List<Save> find(String text) {
        Key key = BlobKeys.parse(start.release(), start.kind(), text);
        return key == null ? List.of() : List.copyOf(read(List.of(key)).values());
    }

    @Override
    public Map<Key, Save> read(Collection<Key> keys) {
        Map<Key, Save> saves = new HashMap<>();
        for (Key key : keys) {
            Save save = isFor(key) ? save(key.id()) : null;
            if (save != null) {
                saves.put(key, save);
            }
        }
        return saves;
    }

    @Override
    public Map<Key, Document> layouts(Collection<Key> bundles) {
        return Map.of();
    }

    @Override
    public Map<Key, Stamp> stamps(Collection<Key> bundles) {
        Map<Key, Stamp> stamps = new HashMap<>();
        for (Key key : bundles) {
            Blobs.Entry entry = isFor(key) ? blobs.peek(key.id()) : null;
            Stamp stamp = entry == null ? null : entry.stamp();
            if (stamp != null) {
                stamps.put(key, stamp);
            }
        }
        return stamps;
    }

    @Override
    public List<Key> blobsOf(Key character, boolean everywhere) {
        Stream<Key> candidates = everywhere
                ? blobs.list("").map(entry -> start.withId(entry.key()))
                : Stream.concat(
                        list().stream().map(Bundle::key),
                        partial
                                ? blobs.list("characters/" + character.id()).map(entry -> start.withId(entry.key()))
                                : Stream.empty());
        return candidates
                .filter(key -> BlobKeys.belongsTo(key, character))
                .distinct()
                .sorted()
                .toList();
    }

    @Override
    public void sweep(long pid) {
        blobs.sweep(pid);
    }

    @Override
    public @Nullable String objection(Write write) {
        Document content = write.content();
        if (content == null) {
            return blobs.isBrowsable()
                    ? null
                    : "A sidecar can't delete a blob. Add the blob folder or bucket to the connection";
        }
        String ofKey = start.kind() == Kind.BLOB && write.expected() == null
                ? BlobKeys.objection(write.key().id())
                : null;
        long size = content.bytes().length;
        if (ofKey == null && size > mostBytes) {
            return write.key() + " would have " + Words.count(size, "byte") + ", and a blob's limit is "
                    + (mostBytes >> 20) + " MiB. If your backend allows more, raise the connection's blob limit";
        }
        return ofKey != null ? ofKey : blobs.objection(write.key().id(), size);
    }

    @Override
    public Map<Key, Write.Result> write(List<Write> writes) {
        Map<Key, Write.Result> results = new HashMap<>();
        for (Write write : writes) {
            try {
                results.put(write.key(), write(write));
            } catch (DendroException e) {
                Reason reason = e instanceof Unreachable ? Reason.UNREACHABLE : Reason.WRITE_FAILED;
                results.put(write.key(), new Write.Result(Outcome.FAILED, reason, String.valueOf(e.getMessage())));
            }
        }
        synchronized (this) {
            relistAt = Instant.MIN;
        }
        return results;
    }

    @Override
    public void close() {
        blobs.close();
    }

    private Write.Result write(Write write) {
        String objection = objection(write);
        if (objection != null) {
            return Write.Result.failed(objection);
        }
        Document expected = write.expected();
        Document content = write.content();
        Blobs.Content old = blobs.get(write.key().id());
        if (!Arrays.equals(old == null ? null : old.bytes(), expected == null ? null : expected.bytes())) {
            return Write.Result.CHANGED;
        }
        if (content != null && !blobs.isBrowsable()) {
            follow(write.key());
        }
        return blobs.put(write.key().id(), old, content == null ? null : content.bytes());
    }

    private List<Bundle> firstPages() {
        List<Blobs.Entry> first = blobs.list("").limit(pages * PAGE + 1).toList();
        partial = first.size() > pages * PAGE;
        Map<String, Bundle> bundles = new LinkedHashMap<>();
        first.stream().limit(pages * PAGE).forEach(entry -> bundles.put(entry.key(), bundle(entry)));
        for (String key : List.copyOf(followed)) {
            Blobs.Entry entry =
                    bundles.containsKey(key) ? null : blobs.isBrowsable() ? blobs.peek(key) : peekByReading(key);
            if (entry != null) {
                bundles.put(key, bundle(entry));
            }
        }
        return List.copyOf(bundles.values());
    }

    private Blobs.@Nullable Entry peekByReading(String key) {
        Blobs.Content content = blobs.get(key);
        return content == null ? null : content.entry();
    }

    private Bundle bundle(Blobs.Entry entry) {
        return new LoneSave(start.withId(entry.key()), entry, () -> save(entry.key()));
    }

    private @Nullable Save save(String id) {
        Document document;
        Stamp stamp = null;
        try {
            Blobs.Content content = blobs.get(id);
            if (content == null) {
                return null;
            }
            document = document(content.bytes());
            stamp = content.entry().stamp();
        } catch (Unreachable | PasswordNeeded e) {
            throw e;
        } catch (DendroException e) {
            document = Document.missing(e);
        } catch (OutOfMemoryError e) {
            document = Document.missing(new DendroException(
                    blobs.location(id) + " needs more memory than Java was given; " + Words.MORE_MEMORY, e));
        }
        return new Save(
                start.withId(id),
                document,
                new Origin(blobs.location(id), stamp == null ? null : stamp.modified(), -1, false, null));
    }

    /** The save that is being edited is read again for each edit, and decoded only when its bytes have changed. */
    private Document document(byte[] bytes) {
        Document known = bytes.length < LARGE ? null : lastLarge.get();
        if (known != null && known.root() != null && Arrays.equals(known.bytes(), bytes)) {
            return known;
        }
        Document document = start.kind().read(bytes);
        if (bytes.length >= LARGE) {
            lastLarge = new SoftReference<>(document);
        }
        return document;
    }
}

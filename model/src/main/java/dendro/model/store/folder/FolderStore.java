package dendro.model.store.folder;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.file.AtomicFile;
import dendro.model.file.Pause;
import dendro.model.json.Document;
import dendro.model.json.ObjectPatterns;
import dendro.model.save.Capability;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.NaturalOrder;
import dendro.model.save.Save;
import dendro.model.save.Store;
import dendro.model.save.Write;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Redwood's no-backend persistence folder: a file for each character, and one for each map. */
public final class FolderStore implements Store {
    /** The game overwrites files in place, so one that doesn't parse and is this fresh may be half written. */
    private static final Duration FRESH = Duration.ofSeconds(1);

    private static final Duration REREAD_PAUSE = Duration.ofMillis(40);
    private static final int REREADS = 5;

    /** A map this large isn't read again for each of its items that is looked at, as long as its stamp stays. */
    private static final long LARGE_MAP = 4L << 20;

    /** A write within this time of the last may leave the stamp as it is, on a file system with coarse times. */
    private static final Duration COARSEST_TIME = Duration.ofSeconds(3);

    private final Map<String, PersistenceFolder> releases = new HashMap<>();
    private final Map<String, Listing> listings = new ConcurrentHashMap<>();
    private final Map<Path, SoftReference<Parsed>> parsedMaps = new ConcurrentHashMap<>();
    private final ObjectPatterns patterns = new ObjectPatterns();
    private final boolean whole;
    private final Path home;
    private final String identity;

    /** @param vouching the stamp that the file has while it still holds this map; null if only its bytes can tell */
    private record Parsed(MapFile map, @Nullable Stamp vouching) {}

    /** @throws DendroException if there is no persistence folder at this path */
    public FolderStore(Path source) {
        this(source, true);
    }

    /** @param whole false for a bundle, which has only some of a game's saves */
    public FolderStore(Path source, boolean whole) {
        this.whole = whole;
        List<PersistenceFolder> found =
                PersistenceFolder.at(source.toAbsolutePath().normalize());
        found.forEach(persistence -> releases.put(persistence.release(), persistence));
        PersistenceFolder first = found.get(0);
        home = first.release().isEmpty()
                ? first.home()
                : source.toAbsolutePath().normalize();
        try {
            // A project that has never been played has no persistence folder yet.
            Path owner = first.release().isEmpty() ? first.owner() : home;
            Path existing = owner;
            while (Files.notExists(existing)) {
                existing = requireNonNull(existing.getParent());
            }
            identity = existing.toRealPath().resolve(existing.relativize(owner)).toString();
        } catch (IOException e) {
            throw DendroException.of("open", home, e);
        }
    }

    /** The persistence folder, or the folder of releases. */
    public Path home() {
        return home;
    }

    /**
     * @param deep whether its subfolders count
     * @param only the one file that was asked for
     */
    public record SaveGameFolder(
            Path folder, boolean deep, @Nullable Path only) {}

    /** Where the source's {@code .sav} files are, by release. This store doesn't read them. */
    public Map<String, SaveGameFolder> saveGames() {
        Map<String, SaveGameFolder> folders = new TreeMap<>(NaturalOrder::compare);
        releases.forEach((release, persistence) -> {
            Path folder = persistence.saveGames();
            if (folder != null) {
                folders.put(release, new SaveGameFolder(folder, persistence.hasDeepSaveGames(), persistence.only()));
            }
        });
        return folders;
    }

    public boolean isEmpty() {
        return releases.values().stream().noneMatch(each -> each.hasSaves() || each.hasSaveGames());
    }

    public boolean hasOnlySaveGames() {
        return !isEmpty() && releases.values().stream().noneMatch(PersistenceFolder::hasSaves);
    }

    @Override
    public String identity() {
        return identity;
    }

    @Override
    public boolean can(Capability capability) {
        return capability == Capability.EDITOR_SLOTS || capability == Capability.MAP_FILES;
    }

    @Override
    public boolean covers(Key key) {
        PersistenceFolder persistence = releases.get(key.release());
        return persistence != null && persistence.covers(key);
    }

    @Override
    public List<Bundle> list() {
        List<Bundle> bundles = new ArrayList<>();
        for (PersistenceFolder persistence : releases.values()) {
            for (Listing.Entry entry : relist(persistence).entries()) {
                bundles.add(new FileBundle(entry));
            }
        }
        if (releases.size() > 1) {
            bundles.sort(Comparator.comparing(Bundle::key));
        }
        return Collections.unmodifiableList(bundles);
    }

    @Override
    public List<Save> find(String key) {
        return releases.values().stream()
                .flatMap(persistence -> relist(persistence).entries().stream())
                .filter(entry -> entry.key().kind() == Kind.CHARACTER
                        ? entry.key().toString().equals(key)
                        : key.contains("/" + entry.key().place()))
                .flatMap(entry -> saves(entry).values().stream())
                .filter(save -> save.key().toString().equals(key))
                .sorted(Comparator.comparing(Save::key))
                .toList();
    }

    @Override
    public Map<Key, Save> read(Collection<Key> keys) {
        Map<Key, List<Key>> wanted = keys.stream().collect(Collectors.groupingBy(Store::bundleOf));
        Map<Key, Save> found = new HashMap<>();
        entries(wanted.keySet()).forEach((bundle, entry) -> {
            Map<Key, Save> saves = saves(entry);
            requireNonNull(wanted.get(bundle)).forEach(key -> {
                Save save = saves.get(key);
                if (save != null) {
                    found.put(key, save);
                }
            });
        });
        return found;
    }

    @Override
    public @Nullable Save whole(Key bundle) {
        Listing.Entry entry = entries(Set.of(bundle)).get(bundle);
        MapFile map = entry == null ? null : map(entry);
        return map == null ? null : requireNonNull(map.saves().get(bundle)).with(map.document());
    }

    @Override
    public Map<Key, Stamp> stamps(Collection<Key> bundles) {
        Map<Key, Stamp> stamps = new HashMap<>();
        entries(bundles).forEach((bundle, entry) -> {
            Store.Stamp stamp = entry.stamp();
            if (stamp != null) {
                stamps.put(bundle, stamp);
            }
        });
        return stamps;
    }

    @Override
    public Map<Key, Write.Result> write(List<Write> writes) {
        Map<Key, Write.Result> results = new ConcurrentHashMap<>();
        Set<Path> folders = ConcurrentHashMap.newKeySet();
        Map<Key, List<Write>> bundles = writes.stream()
                .collect(Collectors.groupingBy(
                        write -> Store.bundleOf(write.key()), LinkedHashMap::new, Collectors.toList()));
        Map<Key, Listing.Entry> entries = entries(bundles.keySet());
        Consumer<Key> writeFile = bundle -> {
            List<Write> own = requireNonNull(bundles.get(bundle));
            try {
                folders.add(requireNonNull(
                        write(bundle, entries.get(bundle), own, results).getParent()));
            } catch (DendroException e) {
                own.forEach(
                        write -> results.putIfAbsent(write.key(), Write.Result.failed(String.valueOf(e.getMessage()))));
            }
        };
        Predicate<Key> isCharacter = bundle -> bundle.kind() == Kind.CHARACTER;
        WriteBatch.run(bundles.keySet().stream().filter(isCharacter).toList(), writeFile);
        // One map may be renamed to the name that another gives up, so maps keep their order.
        bundles.keySet().stream().filter(isCharacter.negate()).forEach(writeFile);
        folders.forEach(AtomicFile::sync);
        return results;
    }

    @Override
    public void sweep(long pid) {
        releases.values().stream()
                .flatMap(persistence -> Stream.of(persistence.characters(), persistence.maps()))
                .flatMap(Stream::ofNullable)
                .forEach(folder -> AtomicFile.sweep(folder, pid));
    }

    private Path write(Key bundle, Listing.@Nullable Entry entry, List<Write> writes, Map<Key, Write.Result> results) {
        PersistenceFolder persistence = releases.get(bundle.release());
        if (persistence == null) {
            throw new DendroException("The release " + bundle.release() + " is not part of this source");
        }
        boolean character = bundle.kind() == Kind.CHARACTER;
        Path file = entry != null
                ? entry.file()
                : character
                        ? persistence.newFile(persistence.characters(), bundle.id())
                        : persistence.newFile(persistence.maps(), bundle.place());
        try {
            if (character) {
                results.put(bundle, FileWrites.character(file, writes.get(0)));
            } else {
                // A write goes by the bytes, since a tool can change them and keep the stamp.
                parsedMaps.computeIfPresent(
                        file,
                        (unused, kept) -> Stream.ofNullable(kept.get())
                                .map(known -> new SoftReference<>(new Parsed(known.map, null)))
                                .findFirst()
                                .orElse(null));
                FileWrites.map(persistence, file, bundle, entry == null ? null : map(entry), writes, results);
            }
        } catch (IOException e) {
            throw DendroException.of("write", file, e);
        }
        if (entry == null || !Files.exists(file)) {
            listings.remove(bundle.release());
        }
        return file;
    }

    private Listing relist(PersistenceFolder persistence) {
        Listing listing = Listing.of(persistence, whole, listings.get(persistence.release()));
        listings.put(persistence.release(), listing);
        return listing;
    }

    /** Lists a folder again, once, if a file is wanted that the last listing didn't have. */
    private Map<Key, Listing.Entry> entries(Collection<Key> bundles) {
        Map<Key, Listing.Entry> found = new HashMap<>();
        Set<String> relisted = new HashSet<>();
        for (Key bundle : bundles) {
            PersistenceFolder persistence = releases.get(bundle.release());
            Listing listing = listings.get(bundle.release());
            Listing.Entry entry = listing == null ? null : listing.get(bundle);
            if (entry == null && persistence != null && relisted.add(persistence.release())) {
                entry = relist(persistence).get(bundle);
            }
            if (entry != null) {
                found.put(bundle, entry);
            }
        }
        return found;
    }

    private Map<Key, Save> saves(Listing.Entry entry) {
        if (entry.key().kind() != Kind.CHARACTER) {
            MapFile map = map(entry);
            return map == null ? Map.of() : map.saves();
        }
        Save save = character(entry);
        return save == null ? Map.of() : Map.of(entry.key(), save);
    }

    private @Nullable Save character(Listing.Entry entry) {
        Path file = entry.file();
        Stamp stamp = Listing.Entry.stamp(file);
        Document document = Document.read(file, stamp == null ? 0 : stamp.size(), patterns);
        if (stamp == null || document.root() == null) {
            document = rereadIfHalfWritten(entry, document);
            stamp = entry.stamp();
        }
        return stamp == null ? null : new Save(entry.key(), document, entry.origin(file, stamp));
    }

    /** A map may be many megabytes, so it is parsed again only when its bytes have changed. */
    private @Nullable MapFile map(Listing.Entry entry) {
        SoftReference<Parsed> kept = parsedMaps.get(entry.file());
        Parsed known = kept == null ? null : kept.get();
        Stamp before = entry.stamp();
        if (known != null && before != null && before.equals(known.vouching)) {
            return known.map;
        }
        boolean vouches = before != null
                && before.size() >= LARGE_MAP
                && before.modified().isBefore(Instant.now().minus(COARSEST_TIME));
        Document document = rereadIfHalfWritten(
                entry,
                known == null
                        ? Document.read(entry.file())
                        : known.map.document().reread(entry.file()));
        Stamp stamp = entry.stamp();
        if (stamp == null) {
            return null;
        }
        MapFile map = known != null && document == known.map.document()
                ? known.map
                : new MapFile(entry.key(), document, entry.origin(entry.file(), stamp));
        parsedMaps.put(
                entry.file(), new SoftReference<>(new Parsed(map, vouches && document.hasText() ? before : null)));
        return map;
    }

    private static Document rereadIfHalfWritten(Listing.Entry entry, Document first) {
        Document document = first;
        for (int attempt = 0; attempt < REREADS && document.root() == null; attempt++) {
            Stamp stamp = entry.stamp();
            if (stamp == null || stamp.modified().isBefore(Instant.now().minus(FRESH))) {
                return document.reread(entry.file());
            }
            Pause.of(REREAD_PAUSE);
            document = document.reread(entry.file());
        }
        return document;
    }

    private final class FileBundle implements Bundle {
        private final Listing.Entry entry;

        FileBundle(Listing.Entry entry) {
            this.entry = entry;
        }

        @Override
        public Key key() {
            return entry.key();
        }

        @Override
        public Object mark() {
            return Arrays.asList(entry, entry.stamp());
        }

        @Override
        public List<Save> read() {
            if (entry.key().kind() != Kind.CHARACTER) {
                return List.copyOf(saves(entry).values());
            }
            Save save = character(entry);
            return save == null ? List.of() : List.of(save);
        }
    }
}

package dendro.model.journal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.file.AtomicFile;
import dendro.model.file.FileLock;
import dendro.model.file.Folders;
import dendro.model.json.JsonString;
import dendro.model.save.Key;
import dendro.model.save.Save;
import dendro.model.save.Store;
import dendro.model.stored.ChangeFile;
import dendro.model.stored.Spool;
import dendro.model.stored.StoredJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A journal in a folder, with a folder for each push. */
public final class FileJournal implements Journal {
    /** A push holds the source for one batch at a time, but a batch may be a very large map. */
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    /** File times on a shared folder come from another clock. */
    private static final Duration CLOCK_SLACK = Duration.ofMinutes(2);

    private static final String ERASURES = "erasures";

    private final Path folder;
    private final String source;
    private final Supplier<Spool> spools;
    private final Consumer<String> warnings;
    private final Map<String, PushIndex> indexes = new ConcurrentHashMap<>();

    /** @param warnings hears of a record that can't be read, which keeps no other from being used */
    public FileJournal(Path root, String source, Supplier<Spool> spools, Consumer<String> warnings) {
        this.folder = root.resolve(Folders.nameFor(source));
        this.source = source;
        this.spools = spools;
        this.warnings = warnings;
    }

    /** The sources that have a journal under a folder. */
    public static List<String> sources(Path root) {
        List<String> sources = new ArrayList<>();
        for (Path journal : Folders.children(root)) {
            folders(journal).stream()
                    .map(FileJournal::recordedSource)
                    .filter(source -> Folders.nameFor(source).equals(Folders.name(journal)))
                    .findFirst()
                    .ifPresent(sources::add);
        }
        return sources;
    }

    /**
     * Takes over the pushes of another journal, as after the source was moved. It can be done again if it is cut short.
     *
     * @throws DendroException if one of them is running
     */
    @SuppressWarnings("try")
    public void adopt(FileJournal former) {
        try (Turn own = lock();
                Turn other = former.lock()) {
            for (PushFolder push : folders(former.folder)) {
                try (Lease lease = former.lease(push.id())) {
                    if (lease == null) {
                        throw new DendroException("Push " + push.id() + " to " + former.source + " is still running");
                    }
                }
                Files.move(push.path(), folder.resolve(push.id()), StandardCopyOption.ATOMIC_MOVE);
                PushFolder moved = push(folder, push.id());
                PushHeader header = moved.header();
                if (header.damage() == null) {
                    moved.write(header, moved.storedHeader().with("source", new JsonString(source)));
                }
            }
        } catch (IOException e) {
            throw DendroException.of("move the journal to", folder, e);
        }
    }

    @Override
    public List<PushHeader> pushes() {
        List<PushHeader> pushes = new ArrayList<>();
        for (PushFolder push : folders(folder)) {
            PushHeader header = push.header();
            if (header.damage() != null && header.finished()) {
                warnings.accept("The record of push " + push.id() + " is skipped. " + header.damage());
            } else if (header.damage() == null || push.isPush()) {
                pushes.add(header);
            }
        }
        pushes.sort(PushHeader.NEWEST_FIRST);
        return pushes;
    }

    @Override
    public @Nullable PushHeader find(String id) {
        List<PushFolder> found = (PushFolder.isId(id) ? List.of(push(folder, id)) : folders(folder))
                .stream()
                        .filter(push -> !id.isEmpty()
                                && (push.id().startsWith(id) || push.id().endsWith(id))
                                && push.isPush())
                        .toList();
        if (found.size() > 1) {
            throw new DendroException("Several pushes to " + source + " have the id " + id
                    + ". See the source's history for the full ids");
        }
        return found.isEmpty() ? null : found.get(0).header();
    }

    /** A finished push has an index. One from format 1 gets it here, together with the notes of what it reverts. */
    @Override
    public List<PushHeader> unfinished() {
        List<PushHeader> unfinished = new ArrayList<>();
        for (PushFolder push : folders(folder)) {
            if (Files.exists(push.indexFile()) || !push.isPush()) {
                continue;
            }
            PushHeader header = push.header();
            if (!header.finished()) {
                unfinished.add(header);
            }
            try {
                if (header.finished()) {
                    index(push).write();
                } else if (header.kind() == null) {
                    index(push).noteReverts();
                }
            } catch (DendroException e) {
                warnings.accept("Push " + push.id() + " could not be indexed. " + e.getMessage());
            }
        }
        unfinished.sort(PushHeader.NEWEST_FIRST);
        return unfinished;
    }

    @Override
    public @Nullable Recipe recipe(PushHeader push) {
        if (push.damage() != null) {
            throw new DendroException(push.damage());
        }
        return push.kind() == null ? null : push(folder, push.id()).recipe(push.kind());
    }

    @Override
    public List<Change> plannedChanges(String id) {
        return push(folder, id).planned(spools.get());
    }

    @Override
    public PushEntries entries(String id) {
        return push(folder, id).entries();
    }

    @Override
    public List<Change> changes(String id, int batch) {
        return push(folder, id).changes(batch, spools.get());
    }

    @Override
    public List<JournalEntry> timeline(Collection<Key> keys, List<String> pushIds) {
        Set<Key> wanted = Set.copyOf(keys);
        return entriesOfBundles(
                        wanted, pushIds.stream().map(id -> push(folder, id)).toList())
                .filter(entry -> wanted.contains(entry.key()))
                .toList();
    }

    @Override
    public Map<String, Reverts> reverts(Collection<String> pushIds) {
        // It notes the reverts that an earlier release made.
        unfinished();
        return new RevertSearch(
                        this::revertNotes,
                        this::entries,
                        id -> push(folder, id).header().damage() != null)
                .of(pushIds);
    }

    @Override
    public List<String> labelled(String label) {
        return folders(folder).stream()
                .filter(push -> push.labels().stream().anyMatch(label::equalsIgnoreCase))
                .map(PushFolder::id)
                .toList();
    }

    public List<String> labels(String id) {
        return push(folder, id).labels();
    }

    @Override
    public void erase(Erasure erasure) {
        for (PushFolder push : folders(folder)) {
            if (push.isPush() && push.erase(erasure, spools.get())) {
                indexes.remove(push.id());
                if (Files.exists(push.indexFile())) {
                    Folders.delete(push.indexFile());
                    index(push).batchesWith(Set.of());
                    index(push).write();
                }
            }
        }
        StoredJson.write(
                folder.resolve(ERASURES).resolve(PushHeader.newId() + ".json"),
                StoredJson.header(1)
                        .add("time", Instant.now().toString())
                        .add("user", PushHeader.currentUser())
                        .add("record", erasure.record())
                        .build());
    }

    @Override
    public List<String> erasures() {
        return Folders.children(folder.resolve(ERASURES)).stream()
                .filter(file -> Folders.name(file).endsWith(".json"))
                .sorted()
                .map(file -> StoredJson.read(file, 1))
                .map(stored -> Stream.of("time", "user", "record")
                        .map(member -> StoredJson.text(stored, member))
                        .collect(Collectors.joining("  ")))
                .toList();
    }

    /** Whether a push is exempt from pruning. */
    public boolean isKeptForGood(String id) {
        return Files.exists(push(folder, id).keepFile());
    }

    private RevertSearch.Notes revertNotes(String id) {
        if (!PushFolder.isId(id) || !Files.isDirectory(push(folder, id).path())) {
            return new RevertSearch.Notes(List.of(), id);
        }
        List<String> reverts =
                push(folder, id).revertIds().stream().filter(PushFolder::isId).toList();
        return new RevertSearch.Notes(reverts, null);
    }

    @Override
    public Set<Key> ownWrites(Map<Key, Store.Stamp> stamps) {
        long since = stamps.values().stream()
                .map(Store.Stamp::modified)
                .min(Comparator.naturalOrder())
                .orElse(Instant.now())
                .minus(CLOCK_SLACK)
                .toEpochMilli();
        List<PushFolder> recent = folders(folder).stream()
                .filter(push -> push.path().toFile().lastModified() >= since)
                .toList();
        Set<Key> own = new HashSet<>();
        entriesOfBundles(stamps.keySet(), recent).forEach(entry -> {
            Store.Stamp stamp = stamps.get(Store.bundleOf(entry.key()));
            if (stamp != null && stamp.modified().toEpochMilli() == entry.modified()) {
                own.add(Store.bundleOf(entry.key()));
            }
        });
        return own;
    }

    @Override
    public String lastBatch() {
        Path file = folder.resolve(FileLease.LAST_BATCH);
        try {
            return Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
        } catch (IOException e) {
            throw DendroException.of("read", file, e);
        }
    }

    @Override
    public Turn lock() {
        try {
            return FileLock.take(folder.resolve("source.lock"), PATIENCE)::close;
        } catch (IOException e) {
            throw DendroException.of("write the journal", folder, e);
        }
    }

    @Override
    public Change prepare(Change change) {
        // A push to a database is bound by the processor, and compressing would add a sixth to it. Files wait for the
        // disk.
        Save before = change.before();
        return ChangeFile.packed(change, before == null || before.origin().revision() == null);
    }

    /** The header comes last, so that a push which has one has its plan too. */
    @Override
    public Lease begin(PushHeader header, Recipe recipe, List<Change> planned) {
        PushFolder push = push(folder, header.id());
        FileLock lock = requireNonNull(tryLock(push));
        try {
            push.write(recipe, planned);
            push.write(
                    header,
                    StoredJson.header(RecordCodec.FORMAT).add("source", source).build());
            AtomicFile.sync(folder);
        } catch (RuntimeException e) {
            lock.close();
            push.delete();
            throw e;
        }
        return new FileLease(push, index(push), lock);
    }

    @Override
    public @Nullable Lease lease(String id) {
        PushFolder push = push(folder, id);
        FileLock lock = push.isPush() ? tryLock(push) : null;
        return lock == null ? null : new FileLease(push, index(push), lock);
    }

    @Override
    public void prune(Duration retention) {
        if (retention.isZero()) {
            return;
        }
        Instant limit = Instant.now().minus(retention);
        List<PushHeader> oldestFirst = new ArrayList<>(pushes());
        Collections.reverse(oldestFirst);
        Set<String> unfinished = oldestFirst.stream()
                .filter(push -> !push.finished())
                .map(PushHeader::id)
                .collect(Collectors.toSet());
        for (PushHeader header : oldestFirst) {
            PushFolder push = push(folder, header.id());
            if (header.finished()
                    && header.user().equals(PushHeader.currentUser())
                    && header.time().isBefore(limit)
                    && Files.notExists(push.keepFile())
                    && push.revertIds().stream().noneMatch(unfinished::contains)
                    && index(push).reverted().stream()
                            .map(push::sibling)
                            .noneMatch(target -> target != null && target.isPush())) {
                push.delete();
                indexes.remove(push.id());
            }
        }
    }

    private Stream<JournalEntry> entriesOfBundles(Set<Key> keys, List<PushFolder> pushes) {
        Set<Integer> hashes = keys.stream().map(PushIndex::hash).collect(Collectors.toSet());
        return pushes.stream().flatMap(push -> push.entries(index(push).batchesWith(hashes)).all().stream());
    }

    private PushIndex index(PushFolder push) {
        return indexes.computeIfAbsent(push.id(), id -> new PushIndex(push));
    }

    private static @Nullable FileLock tryLock(PushFolder push) {
        try {
            return FileLock.tryTake(push.leaseFile());
        } catch (IOException e) {
            throw DendroException.of("write the journal", push.path(), e);
        }
    }

    /** Empty if the header is damaged, so that another push's header is asked. */
    private static String recordedSource(PushFolder push) {
        return push.header().damage() == null ? StoredJson.text(push.storedHeader(), "source") : "";
    }

    private static PushFolder push(Path journal, String id) {
        return new PushFolder(journal.resolve(id));
    }

    private static List<PushFolder> folders(Path journal) {
        return Folders.children(journal).stream()
                .filter(child -> PushFolder.isId(Folders.name(child)))
                .map(PushFolder::new)
                .toList();
    }
}

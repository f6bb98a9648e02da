package dendro.model.home;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.file.FileLock;
import dendro.model.file.Folders;
import dendro.model.json.JsonObject;
import dendro.model.save.Key;
import dendro.model.stored.ChangeFile;
import dendro.model.stored.Spool;
import dendro.model.stored.StoredJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Snapshots in the home folder, a file for each. */
public final class SnapshotFiles implements SnapshotStorage {
    private static final String NAMED = ".snapshot.gz";
    private static final String DELETED = ".base.gz";
    private static final String DIGESTS = ".digests.gz";
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    private final Path folder;
    private final Consumer<String> warnings;

    public SnapshotFiles(Path home, String source, Consumer<String> warnings) {
        this.warnings = warnings;
        folder = home.resolve("snapshots").resolve(Folders.nameFor(source));
    }

    @Override
    public List<SnapshotHeader> all() {
        List<SnapshotHeader> snapshots = new ArrayList<>();
        for (Path file : files()) {
            try {
                snapshots.add(header(file));
            } catch (DendroException e) {
                warnings.accept("A snapshot is skipped. " + e.getMessage());
            }
        }
        return snapshots;
    }

    @Override
    public @Nullable SnapshotHeader find(String name) {
        return Files.exists(named(name)) ? header(named(name)) : null;
    }

    @Override
    public void write(SnapshotHeader header, List<Change> saves, byte @Nullable [] digests, boolean replace) {
        locked(() -> {
            if (!header.base().isEmpty()
                    && all().stream().noneMatch(other -> other.id().equals(header.base()))) {
                throw new DendroException("The snapshot that this one builds on has just been deleted. Take it again");
            }
            keepIfBuiltOn(header.name());
            if (digests != null) {
                StoredJson.write(byId(header.id(), DIGESTS), out -> out.write(digests));
            }
            new ChangeFile(toJson(header), saves).write(named(header.name()));
            sweep();
        });
    }

    @Override
    public void readOwn(SnapshotHeader header, Consumer<Change> sink) {
        if (!StoredJson.text(ChangeFile.forEach(file(header), sink), "id").equals(header.id())) {
            throw new DendroException("The snapshot " + header.name() + " has just been replaced. Try again");
        }
    }

    @Override
    public @Nullable Change findOwn(SnapshotHeader header, Key key) {
        return ChangeFile.find(file(header), key);
    }

    @Override
    public byte @Nullable [] digests(SnapshotHeader header) {
        Path file = byId(header.id(), DIGESTS);
        try {
            return Files.exists(file) ? Files.readAllBytes(file) : null;
        } catch (IOException e) {
            throw DendroException.of("read", file, e);
        }
    }

    @Override
    public void delete(String name) {
        locked(() -> {
            keepIfBuiltOn(name);
            Folders.delete(named(name));
            sweep();
        });
    }

    /** @param resetsDelete whether a reset deletes the saves that a whole snapshot lacks. The snapshots then stop being whole */
    @Override
    public void erase(Set<Key> keys, boolean resetsDelete) {
        if (files().isEmpty()) {
            return;
        }
        locked(() -> {
            Set<Path> having = files().stream()
                    .filter(file -> keys.stream().anyMatch(key -> ChangeFile.find(file, key) != null))
                    .collect(Collectors.toSet());
            // Newest first, so that a crash never leaves a whole snapshot on top of one that has lost a save.
            for (Path file : files().stream()
                    .sorted(Comparator.comparing((Path each) -> header(each).time())
                            .reversed())
                    .toList()) {
                if (having.contains(file) || (resetsDelete && !having.isEmpty())) {
                    SnapshotHeader old = header(file);
                    List<Change> kept = new ArrayList<>(
                            ChangeFile.read(file, new Spool(folder)::keep).changes());
                    int before = kept.size();
                    kept.removeIf(save -> keys.contains(save.key()));
                    Folders.delete(byId(old.id(), DIGESTS));
                    new ChangeFile(
                                    toJson(new SnapshotHeader(
                                            old.name(),
                                            old.time(),
                                            Math.max(0, old.saves() - before + kept.size()),
                                            old.whole() && !resetsDelete,
                                            old.allSaveGames() && !resetsDelete,
                                            old.id(),
                                            old.base())),
                                    kept)
                            .write(file);
                }
            }
        });
    }

    private void keepIfBuiltOn(String name) {
        List<SnapshotHeader> all = all();
        for (SnapshotHeader old : all) {
            if (!old.id().isEmpty()
                    && old.name().equals(name)
                    && all.stream().anyMatch(other -> other.base().equals(old.id()))) {
                try {
                    Files.move(named(name), byId(old.id(), DELETED), StandardCopyOption.ATOMIC_MOVE);
                } catch (IOException e) {
                    throw DendroException.of("move", named(name), e);
                }
            }
        }
    }

    /** Removes what no snapshot needs. While one can't be read, that is unknown. */
    private void sweep() {
        List<SnapshotHeader> all = all();
        if (all.size() < files().size()) {
            return;
        }
        Set<Path> needed = new HashSet<>();
        Map<String, String> bases = all.stream()
                .collect(Collectors.toMap(SnapshotHeader::id, SnapshotHeader::base, (first, second) -> first));
        for (SnapshotHeader snapshot : all) {
            for (String id = snapshot.name().isEmpty() ? "" : snapshot.id();
                    !id.isEmpty() && needed.add(byId(id, DELETED));
                    id = bases.getOrDefault(id, "")) {
                needed.add(byId(id, DIGESTS));
            }
        }
        Folders.children(folder).stream()
                .filter(file -> (Folders.name(file).endsWith(DELETED)
                                || Folders.name(file).endsWith(DIGESTS))
                        && !needed.contains(file))
                .forEach(Folders::delete);
    }

    @SuppressWarnings("try")
    private void locked(Runnable work) {
        try (FileLock lock = FileLock.take(folder.resolveSibling(Folders.name(folder) + ".lock"), PATIENCE)) {
            work.run();
        } catch (IOException e) {
            throw DendroException.of("write", folder, e);
        }
    }

    private List<Path> files() {
        return Folders.children(folder).stream()
                .filter(file ->
                        Folders.name(file).endsWith(NAMED) || Folders.name(file).endsWith(DELETED))
                .toList();
    }

    private static JsonObject toJson(SnapshotHeader header) {
        JsonObject.Builder stored = JsonObject.builder()
                .add("name", header.name())
                .add("time", header.time().toString())
                .add("saves", header.saves())
                .add("whole", header.whole())
                .add("allSaveGames", header.allSaveGames())
                .add("id", header.id());
        return (header.base().isEmpty() ? stored : stored.add(ChangeFile.BASE, header.base())).build();
    }

    private static SnapshotHeader header(Path file) {
        JsonObject stored = ChangeFile.readHeader(file);
        String name = StoredJson.text(stored, "name");
        try {
            return new SnapshotHeader(
                    Folders.name(file).endsWith(DELETED) ? "" : name,
                    Instant.parse(StoredJson.text(stored, "time")),
                    (int) StoredJson.number(stored, "saves", 0),
                    StoredJson.flag(stored, "whole"),
                    StoredJson.flag(stored, "allSaveGames"),
                    StoredJson.text(stored, "id"),
                    StoredJson.text(stored, ChangeFile.BASE));
        } catch (DateTimeException e) {
            throw new DendroException("The snapshot " + name + " is damaged: it has no time", e);
        }
    }

    private Path file(SnapshotHeader header) {
        return header.name().isEmpty() ? byId(header.id(), DELETED) : named(header.name());
    }

    private Path named(String name) {
        return folder.resolve(Folders.nameFor(name) + NAMED);
    }

    private Path byId(String id, String ending) {
        return folder.resolve(Folders.nameFor(id) + ending);
    }
}

package dendro.model.home;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.change.Stage;
import dendro.model.file.FileLock;
import dendro.model.file.Folders;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.save.Key;
import dendro.model.stored.ChangeFile;
import dendro.model.stored.Spool;
import dendro.model.stored.StoredJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Keeps a stage on disk. Each open window has a file of its own, and takes over those that no one holds. */
public final class StageFile implements AutoCloseable {
    private static final String SUFFIX = ".stage.gz";

    private final Stage stage;
    private final Function<String, Set<Key>> journaled;
    private final Spool spool;
    private final Path file;
    private final FileLock lock;
    private final List<String> notices = new ArrayList<>();
    private long saved = -1;

    /**
     * Puts what an earlier run left back on the stage.
     *
     * @param journaled the saves that a push has written or will on resuming. If a run died in mid-push, they are the
     *     journal's from then on: restored as well, an addition would land twice.
     */
    public StageFile(Path root, String source, Stage stage, Spool spool, Function<String, Set<Key>> journaled) {
        this.spool = spool;
        this.journaled = journaled;
        this.stage = stage;
        Path folder = root.resolve(Folders.nameFor(source));
        file = folder.resolve(UUID.randomUUID() + SUFFIX);
        lock = requireNonNull(lock(file));
        Folders.children(folder).stream()
                .filter(other -> Folders.name(other).endsWith(SUFFIX))
                .sorted()
                .forEach(this::adopt);
    }

    /** What could not be taken over, and why. */
    public List<String> notices() {
        return notices;
    }

    /** Writes the stage if it has changed. */
    public synchronized void flush() {
        if (stage.revision() == saved) {
            return;
        }
        Stage.State state;
        List<JsonObject> sending = new ArrayList<>();
        synchronized (stage) {
            state = stage.state();
            stage.sending()
                    .forEach((key, push) -> sending.add(
                            StoredJson.withKey(key).add("push", push).build()));
        }
        if (state.changes().isEmpty()) {
            Folders.delete(file);
        } else {
            List<JsonObject> held = new ArrayList<>();
            state.held()
                    .forEach((key, hold) -> held.add(StoredJson.withKey(key)
                            .add("message", hold.message())
                            .add("force", hold.force())
                            .build()));
            new ChangeFile(
                            JsonObject.builder()
                                    .add("held", JsonArray.of(held))
                                    .add("sending", JsonArray.of(sending))
                                    .build(),
                            state.changes())
                    .write(file);
        }
        saved = state.revision();
    }

    @Override
    public synchronized void close() {
        try (lock) {
            flush();
        }
        Folders.delete(lockOf(file));
    }

    private void adopt(Path other) {
        try (FileLock orphan = lock(other)) {
            if (orphan == null || !Files.exists(other)) {
                return;
            }
            ChangeFile left = ChangeFile.read(other, spool::keep);
            if (left.changes().stream().anyMatch(change -> stage.get(change.key()) != null)) {
                notices.add(
                        "Another window also left staged changes to these saves. Those changes are restored the next time you open this source while these saves have no other changes.");
                return;
            }
            Set<Key> taken = StoredJson.elements(left.header(), "sending", JsonObject.class).stream()
                    .map(save -> StoredJson.text(save, "push"))
                    .distinct()
                    .flatMap(push -> journaled.apply(push).stream())
                    .collect(Collectors.toSet());
            // Read before the stage is touched, so that a damaged file restores nothing.
            Map<Key, Stage.Hold> holds = new LinkedHashMap<>();
            StoredJson.elements(left.header(), "held", JsonObject.class)
                    .forEach(hold -> holds.put(
                            StoredJson.key(hold),
                            new Stage.Hold(StoredJson.text(hold, "message"), StoredJson.flag(hold, "force"))));
            stage.restore(
                    "Restore staged changes",
                    left.changes().stream()
                            .filter(change -> !taken.contains(change.key()))
                            .toList(),
                    false);
            holds.forEach(stage::hold);
            // Renamed, so that no crash leaves the same changes in two files.
            Files.move(other, file, StandardCopyOption.ATOMIC_MOVE);
            saved = -1;
            flush();
        } catch (DendroException | IOException e) {
            notices.add("Staged changes could not be restored. " + e.getMessage());
            return;
        }
        Folders.delete(lockOf(other));
    }

    private static @Nullable FileLock lock(Path stageFile) {
        try {
            return FileLock.tryTake(lockOf(stageFile));
        } catch (IOException e) {
            throw DendroException.of("keep staged changes in", requireNonNull(stageFile.getParent()), e);
        }
    }

    private static Path lockOf(Path stageFile) {
        return stageFile.resolveSibling(Folders.name(stageFile) + ".lock");
    }
}

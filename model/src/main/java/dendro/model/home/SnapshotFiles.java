package dendro.model.home;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.file.Folders;
import dendro.model.json.JsonObject;
import dendro.model.stored.ChangeFile;
import dendro.model.stored.StoredJson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Snapshots in the home folder, a file for each. */
public final class SnapshotFiles implements SnapshotStorage {
    private static final String SUFFIX = ".snapshot.gz";

    private final Path folder;
    private final Consumer<String> warnings;

    public SnapshotFiles(Path home, String source, Consumer<String> warnings) {
        this.warnings = warnings;
        folder = home.resolve("snapshots").resolve(Folders.nameFor(source));
    }

    @Override
    public List<SnapshotHeader> list() {
        List<SnapshotHeader> snapshots = new ArrayList<>();
        for (Path file : Folders.children(folder)) {
            try {
                if (Folders.name(file).endsWith(SUFFIX)) {
                    snapshots.add(header(ChangeFile.readHeader(file)));
                }
            } catch (DendroException e) {
                warnings.accept("A snapshot is skipped. " + e.getMessage());
            }
        }
        return snapshots;
    }

    @Override
    public @Nullable SnapshotHeader find(String name) {
        return Files.exists(file(name)) ? header(ChangeFile.readHeader(file(name))) : null;
    }

    @Override
    public void write(SnapshotHeader header, List<Change> saves, boolean replace) {
        JsonObject stored = JsonObject.builder()
                .add("name", header.name())
                .add("time", header.time().toString())
                .add("saves", header.saves())
                .add("whole", header.whole())
                .add("allSaveGames", header.allSaveGames())
                .build();
        new ChangeFile(stored, saves).write(file(header.name()));
    }

    @Override
    public SnapshotHeader read(String name, Consumer<Change> sink) {
        return header(ChangeFile.forEach(file(name), sink));
    }

    @Override
    public void delete(String name) {
        Folders.delete(file(name));
    }

    private static SnapshotHeader header(JsonObject stored) {
        String name = StoredJson.text(stored, "name");
        try {
            return new SnapshotHeader(
                    name,
                    Instant.parse(StoredJson.text(stored, "time")),
                    (int) StoredJson.number(stored, "saves", 0),
                    StoredJson.flag(stored, "whole"),
                    StoredJson.flag(stored, "allSaveGames"));
        } catch (DateTimeException e) {
            throw new DendroException("The snapshot " + name + " is damaged: it has no time", e);
        }
    }

    private Path file(String name) {
        return folder.resolve(Folders.nameFor(name) + SUFFIX);
    }
}

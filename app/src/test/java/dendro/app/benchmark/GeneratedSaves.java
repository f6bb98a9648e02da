package dendro.app.benchmark;

import dendro.model.file.Folders;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Rows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.function.Supplier;

/** The characters of {@code make-saves.py --clean} at one size, as files and in PostgreSQL. */
final class GeneratedSaves implements AutoCloseable {
    private final Path root;
    private final Path home;
    private final int characters;
    private Rows rows;

    /** @param home is emptied with each fresh source, so that no run has the journal of an earlier one to read */
    GeneratedSaves(Path root, Path home, int characters) {
        this.root = root;
        this.home = home;
        this.characters = characters;
    }

    /** For the cases that only read, made at the first call. */
    Path folder() {
        return generated("folder");
    }

    Path freshFolder() {
        Folders.delete(home);
        Folders.delete(root.resolve("folder"));
        return folder();
    }

    /** For the cases that only read, loaded at the first call. */
    Rows realm() {
        return rows != null ? rows : freshRealm();
    }

    Rows freshRealm() {
        return fresh(() -> new Rows(Rows.Engine.POSTGRES, root));
    }

    /** In a database of its own, so that a team can be created in it. */
    Rows freshRealmForTeam() {
        return fresh(() -> Rows.inOwnDatabase(root));
    }

    private Rows fresh(Supplier<Rows> empty) {
        Folders.delete(home);
        try {
            close();
            rows = empty.get().load(generated("postgres").resolve("realm.sql"));
        } catch (IOException | SQLException e) {
            throw new IllegalStateException(e);
        }
        return rested(rows);
    }

    /** Leaves the server nothing to do in the background during a run. */
    static Rows rested(Rows rows) {
        return rows.run("VACUUM ANALYZE `PlayerCharacter`").run("CHECKPOINT");
    }

    static Path project() {
        return Fixtures.tool("example-game/dendro.json");
    }

    private Path generated(String to) {
        Path into = root.resolve(to);
        if (Files.exists(into)) {
            return into;
        }
        try {
            return Fixtures.generated(into, "--clean", "--to", to, "--characters", Integer.toString(characters));
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() throws SQLException {
        if (rows != null) {
            rows.close();
            rows = null;
        }
    }
}

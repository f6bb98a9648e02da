package dendro.app.benchmark;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import dendro.model.file.Folders;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Rows;
import dendro.model.json.Document;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The {@link Population} in each kind of store, and the {@link GeneratedSaves}, at one size. Closing it removes them. */
record Sources(Path root, int characters, Map<String, Rows> databases, GeneratedSaves generated)
        implements AutoCloseable {
    Sources(Path root, int characters) {
        this(
                root,
                characters,
                new HashMap<>(),
                new GeneratedSaves(root.resolve("generated"), root.resolve(HOME), characters));
    }

    static final String CHARACTERS = "Saved/Persistence/Characters";
    private static final String HOME = "home";

    /** A game's folder for the cases that only read, made at the first call. */
    Path folder() {
        Path game = root.resolve("read");
        return Files.exists(game) ? game : write(game);
    }

    /** A game's folder that is made anew at each call. */
    Path freshFolder() {
        Path game = root.resolve("written");
        Folders.delete(game);
        return write(game);
    }

    /** The address of a database that is made anew at each call. */
    String freshRealm(Rows.Engine engine) {
        Path folder = root.resolve("realm-" + databases.size());
        return databases
                .computeIfAbsent(folder.toString(), unused -> Databases.fill(engine, folder, characters, false))
                .address();
    }

    /** The address of a PostgreSQL realm of small characters, made at the first call. */
    String largeRealm() {
        return databases
                .computeIfAbsent("large", unused -> Databases.fill(Rows.Engine.POSTGRES, root, characters, true))
                .address();
    }

    /** The large realm, after the game has saved every tenth character again. */
    String afterADayOfPlay() {
        String address = largeRealm();
        databases
                .get("large")
                .run(
                        "UPDATE `PlayerCharacter` SET `updatedAt` = `updatedAt` + interval '1 second', metadata = jsonb_set(metadata, '{gold}', to_jsonb(floor(random() * 50000))) WHERE right(id, 1) = '7'");
        return address;
    }

    Sources withoutSnapshots() {
        Folders.delete(home().resolve("snapshots"));
        return this;
    }

    long snapshotBytes() {
        try (Stream<Path> files = Files.walk(home().resolve("snapshots"))) {
            return files.filter(Files::isRegularFile)
                    .mapToLong(file -> file.toFile().length())
                    .sum();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Path project() {
        return new Sources(root, 0).write(root.resolve("project")).resolve("dendro.json");
    }

    /** For Dendro's settings and journal. */
    Path home() {
        return root.resolve(HOME);
    }

    private Path write(Path game) {
        for (String name : List.of("dendro.json", "hundredths.js")) {
            try (InputStream in = Sources.class.getResourceAsStream(name)) {
                Fixtures.write(game.resolve(name), in.readAllBytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        IntStream.range(0, characters)
                .parallel()
                .forEach(number -> Fixtures.write(
                        game.resolve(CHARACTERS).resolve(Population.id(number) + ".json"),
                        asUnrealWrites(Document.of(Population.character(number)).text())));
        return game;
    }

    private static byte[] asUnrealWrites(String text) {
        return US_ASCII.newEncoder().canEncode(text) ? text.getBytes(US_ASCII) : ("\ufeff" + text).getBytes(UTF_16LE);
    }

    @Override
    public void close() throws SQLException {
        for (Rows rows : databases.values()) {
            rows.close();
        }
        generated.close();
        Folders.delete(root);
    }
}

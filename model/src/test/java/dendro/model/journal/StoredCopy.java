package dendro.model.journal;

import dendro.model.file.Folders;
import dendro.model.fixtures.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;

/** A fresh copy of a stored game and home, in which the folders called {@code source} belong to that game. */
final class StoredCopy {
    final Path game;
    final Path home;

    StoredCopy(String fixture, Path temp) throws IOException {
        this(fixture, temp, "");
    }

    /** @param source the source's place in the game's folder */
    StoredCopy(String fixture, Path temp, String source) throws IOException {
        game = temp.resolve("game");
        home = temp.resolve("home");
        List.of(game, home).forEach(Folders::delete);
        String name = Folders.nameFor(
                Files.createDirectory(game).toRealPath().resolve(source).toString());
        Fixtures.snapshot(Path.of("src/test/resources", fixture))
                .forEach((file, hex) -> Fixtures.write(
                        temp.resolve(file.replace("/source/", "/" + name + "/")),
                        HexFormat.of().parseHex(hex)));
    }

    /** Those of the home folder that hold JSON. */
    List<Path> files() {
        return Fixtures.snapshot(home).keySet().stream()
                .filter(name -> !name.endsWith("last-batch"))
                .map(home::resolve)
                .toList();
    }

    Path file(String ending) {
        return files().stream()
                .filter(file -> file.toString().endsWith(ending))
                .findFirst()
                .orElseThrow();
    }
}

package dendro.model.store.folder;

import static dendro.model.fixtures.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.change.Change;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.json.Document;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Save;
import dendro.model.save.Store;
import dendro.model.save.Write;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FolderStoreTest {
    private Game game;

    @BeforeEach
    void setUp(@TempDir Path temp) {
        game = new Game(temp)
                .character("000", "{'name':'Ash'}")
                .file("Game.uproject", "{}")
                .map("Town", "{'extra':1.50,'data':{'n':1},'persistentItems':[{'id':'a','n':1},{'id':'b/c','n':1}]}");
    }

    static Write set(Save save, String path, String value) {
        return new Write(
                save.key(),
                save.document(),
                save.document().withRoot(JsonPath.parse(path).replace(save.root(), json(value))),
                -1,
                null,
                null);
    }

    private static List<String> keys(Path source) {
        return new FolderStore(source)
                .list().stream()
                        .flatMap(bundle -> bundle.read().stream())
                        .map(save -> save.key().toString())
                        .toList();
    }

    @ParameterizedTest
    @CsvSource({
        ".,5",
        "Game.uproject,5",
        "Saved,5",
        "Saved/Persistence,5",
        "Saved/Persistence/Characters,1",
        "Saved/Persistence/Maps,4",
        "Saved/Persistence/Characters/000.json,1",
        "Saved/Persistence/Maps/Town.json,4"
    })
    void everyWayOfNamingASourceOpensIt(String source, int saves) {
        assertThat(keys(game.root().resolve(source))).hasSize(saves);
        assertThat(new FolderStore(game.root().resolve(source)).identity())
                .isEqualTo(new FolderStore(game.root()).identity());
    }

    @Test
    void aLargeMapThatChangedUnderAnUnchangedStampIsStillNotOverwritten() throws IOException {
        game.map("Big", "{'pad':'" + "x".repeat(5 << 20) + "','persistentItems':[{'id':'a','n':1}]}");
        FolderStore big = new FolderStore(game.root());
        Save item = big.find("item/Big/a").get(0);
        FileTime written = Files.getLastModifiedTime(game.mapFile("Big"));
        game.play(game.mapFile("Big"), "persistentItems[0].n", "2");
        Files.setLastModifiedTime(game.mapFile("Big"), written);

        assertThat(big.write(List.of(Change.of(item).withAfter(null).toWrite())).values())
                .containsExactly(Write.Result.CHANGED);

        assertThat(big.find("item/Big/a").get(0).value(JsonPath.of("n"))).hasToString("2");
    }

    @Test
    void aFolderOfReleasesPrefixesItsKeysAndStrayFilesAreIgnored() {
        game.file("Old/1.10/Characters/000.JSON", "{}")
                .file("Old/1.9/Saved/Persistence/Characters/000.json", "{}")
                .file("Old/1.9/Saved/Persistence/Characters/000.json.bak", "x")
                .file("Old/notes.txt", "");

        assertThat(keys(game.root().resolve("Old"))).containsExactly("1.9/character/000", "1.10/character/000");
    }

    @Test
    void aProjectWithoutSavesIsNotMistakenForItsContentFolder() {
        game.file("Other/Content/Characters/Hero.json", "{}");

        assertThatThrownBy(() -> keys(game.root().resolve("Other"))).hasMessageContaining("There are no saves in");
    }

    @Test
    void savesThatShareAMapAreSplicedIntoItWithOneWrite() {
        Store store = new FolderStore(game.root());
        String before = Fixtures.text(game.mapFile("Town"));

        Map<Key, Write.Result> results = store.write(List.of(
                set(store.find("item/Town/b/c").get(0), "n", "7"),
                set(store.find("world/Town").get(0), "data.n", "8")));

        assertThat(results.values()).containsExactly(Write.Result.WRITTEN, Write.Result.WRITTEN);
        assertThat(Fixtures.text(game.mapFile("Town")))
                .isEqualTo(before.replaceFirst("\"n\": 1", "\"n\": 8").replaceFirst("(b/c\",\\s*\"n\": )1", "$17"));
    }

    @Test
    void aSaveThatChangedMeanwhileIsNeverOverwrittenButItsNeighbourIsWritten() {
        Store store = new FolderStore(game.root());
        List<Write> writes = Stream.of("character/000", "item/Town/a", "item/Town/b/c")
                .map(key -> set(store.find(key).get(0), key.startsWith("item") ? "n" : "name", "2"))
                .toList();
        game.play(game.characterFile("000"), "name", "'Played'")
                .play(game.mapFile("Town"), "persistentItems[0].n", "5");

        Map<Key, Write.Result> results = store.write(writes);

        assertThat(writes)
                .map(write -> results.get(write.key()).outcome())
                .containsExactly(Outcome.CONFLICT, Outcome.CONFLICT, Outcome.WRITTEN);
        assertThat(game.stored(game.characterFile("000"), "name")).isEqualTo("'Played'");
        assertThat(game.stored(game.mapFile("Town"), "persistentItems"))
                .isEqualTo("[{'id':'a','n':5},{'id':'b/c','n':2}]");
    }

    @Test
    @org.junit.jupiter.api.condition.DisabledOnOs(org.junit.jupiter.api.condition.OS.WINDOWS)
    void aWriteGoesThroughALinkAndKeepsThePermissions() throws IOException {
        Path real = Files.move(game.characterFile("000"), game.root().resolve("real.json"));
        Fixtures.link(game.characterFile("000"), real);
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-rw----"));
        Store store = new FolderStore(game.root());

        store.write(List.of(set(store.find("character/000").get(0), "name", "'Bryn'")));

        assertThat(game.characterFile("000")).isSymbolicLink();
        assertThat(game.stored(real, "name")).isEqualTo("'Bryn'");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-rw----");
    }

    @Test
    void noKeyReachesOutsideItsFolder() {
        Map<String, String> before = Fixtures.snapshot(game.root());
        Key outside = Key.character("", "../../evil");

        Write.Result result = new FolderStore(game.root())
                .write(List.of(new Write(outside, null, Document.of(JsonObject.EMPTY), -1, null, null)))
                .get(outside);

        assertThat(result.message()).contains("can't be a file's name");
        assertThat(Fixtures.snapshot(game.root())).isEqualTo(before);
    }
}

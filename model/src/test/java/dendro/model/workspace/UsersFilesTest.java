package dendro.model.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.json.Document;
import dendro.model.push.PushOptions;
import dendro.model.realm.Connection;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.schema.ItemCatalog;
import dendro.model.schema.ProjectFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A game as Notepad, PowerShell and git leave it. */
class UsersFilesTest extends RealmBench {
    private static final String SAVE = "{\n\"name\": \"Zoë\",\n\"metadata\": {\"schemaVersion\": 0, \"gold\": 1}\n}\n";

    @ParameterizedTest
    @CsvSource({
        "UTF-8, false, CRLF",
        "UTF-8, true, CRLF",
        "UTF-16LE, true, CRLF",
        "UTF-16BE, true, LF",
        "windows-1252, false, CRLF",
        "UTF-8, false, CR"
    })
    void everyFileIsReadInAnyEncodingAndASaveKeepsItsOwn(String charset, boolean marked, String ends) {
        Function<String, byte[]> saved = text -> ((marked ? "\ufeff" : "")
                        + text.replace("\n", ends.replace("CR", "\r").replace("LF", "\n")))
                .getBytes(Charset.forName(charset));
        Path root = temp.resolve("My Game (old) #2 100%");
        Path save = Fixtures.write(root.resolve("Characters/000.JSON"), saved.apply(SAVE));
        Fixtures.write(
                root.resolve("dendro.json"),
                saved.apply(
                        "{\n\"character\":{\"metadata\":{\"latest\":1,\"migrations\":[{\"to\":1,\"step\":\"script\",\"file\":\"my steps\\\\m.js\"}]}},\n\"catalog\":{\"file\":\"items.json\",\"label\":\"Title\"}}\n"));
        Fixtures.write(
                root.resolve("my steps/m.js"),
                saved.apply("// é\nfunction migrate(data) {\n data.gold = 'é'.charCodeAt(0)\n}\n"));
        Fixtures.write(root.resolve("items.json"), saved.apply("[\n{\"Name\":\"épée\"}]\n"));
        Path ids = Fixtures.write(root.resolve("ids.txt"), saved.apply("000\n\nZoë\n"));
        Fixtures.write(
                temp.resolve("home/connections.json"),
                saved.apply("{\"connections\":[\n{\"name\":\"Pré\",\"database\":\"realm.db\"}]}\n"));
        workspace = kept(Workspace.open(root, null, settings()));

        assertThat(Bench.outcomes(migrate(PushOptions.APPLY))).containsExactly(Outcome.WRITTEN);

        assertThat(save).hasBinaryContent(saved.apply(SAVE.replace("1}", "233}").replace(": 0", ": 1")));
        assertThat(workspace.projectFile().project().game().catalog().rows())
                .extracting(ItemCatalog.Row::id)
                .containsExactly("épée");
        assertThat(workspace.bulk().named(Fixtures.text(ids)))
                .isEqualTo(new Bulk.Named(List.of(Bench.ASH), List.of("Zoë")));
        assertThat(settings().connections().named("pré").name()).isEqualTo("Pré");
    }

    @Test
    void whatGitAndPowerShellLeaveInTheirPlaceIsNamed() {
        assertThat(Document.read("{\r\n<<<<<<< HEAD\r\n\"a\":1\r\n=======\r\n".getBytes(UTF_8))
                        .error())
                .hasMessageContainingAll("line 2", "merge conflict");
        assertThat(Document.read("version https://git-lfs.github.com/spec/v1\nsize 7\n".getBytes(UTF_8))
                        .error())
                .hasMessageContaining("git lfs pull");
        assertThat(Document.read(("\ufeff" + SAVE).getBytes(Charset.forName("UTF-32LE")))
                        .error())
                .hasMessageContaining("UTF-32");
    }

    @Test
    void aLoneConnectionAndACatalogsNumbersAsTextAreReadAsPowerShellMeantThem() {
        Fixtures.write(
                temp.resolve("home/connections.json"),
                "{\"connections\":{\"name\":\"dev\",\"database\":\"realm.db\"}}");
        Game game = new Game(temp)
                .project("{'catalog':{'file':'items.json','maxStack':'Stack'}}")
                .file("items.json", "[{\"Name\":\"rope\",\"Stack\":\"5\"}]");

        assertThat(settings().connections().list()).extracting(Connection::name).containsExactly("dev");
        assertThat(ProjectFile.read(game.root().resolve("dendro.json"))
                        .project()
                        .game()
                        .catalog()
                        .describe("rope")
                        .maxStack())
                .isEqualTo(5);
    }

    @Test
    void strayFilesAndFoldersAreNoSavesAndTakeNoSlot() {
        Game game = new Game(temp).character("000", ASH);
        Stream.of("Thumbs.db", ".gitkeep", "000.json.orig", "000.json~", "old/001.json", "0 backup.json/001.json")
                .forEach(name -> game.file("Saved/Persistence/Characters/" + name, "{}"));
        workspace = kept(game.open());

        assertThat(keys()).containsExactly("character/000");
        assertThat(workspace.read(Bench.ASH).origin().position()).isZero();
    }

    @Test
    void aReadOnlySaveOpensAndIsLeftAsItIs() {
        Game game = new Game(temp).character("000", ASH);
        assertThat(game.characterFile("000").toFile().setReadOnly()).isTrue();
        workspace = kept(game.open());

        assertReceipt(push("character/000", Bench.add("metadata.gold", 1)), Outcome.FAILED, "read-only");
        assertThat(value("character/000", "metadata.gold")).isEqualTo("100");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Links need a privilege there")
    void aLinkedGameSharesItsHistoryAndALinkToNoFileIsUnreadable() throws IOException {
        Game game = new Game(temp).character("000", ASH);
        Fixtures.link(game.characterFile("001"), Path.of("gone.json"));
        Fixtures.link(game.characterFile("002"), Path.of("002.json"));
        Fixtures.link(game.characterFile("003"), Path.of("/dev/zero"));
        workspace = kept(Workspace.open(Fixtures.link(temp.resolve("link"), game.root()), null, settings()));

        assertThat(push("character/000", Bench.add("metadata.gold", 1)).outcome())
                .isEqualTo(Outcome.WRITTEN);

        assertThat(kept(game.open()).history().pushes()).hasSize(1);
        assertThat(Stream.of("001", "002", "003"))
                .allSatisfy(id -> assertThat(
                                workspace.read(Key.character("", id)).document().error())
                        .hasMessageStartingWith("Can't read"));
    }
}

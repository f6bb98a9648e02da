package dendro.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.save.Progress;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InitTest {
    private Path temp;
    private Game game;
    private Path file;

    private record Result(int code, String out, String err) {}

    @BeforeEach
    void makeGame(@TempDir Path folder) {
        temp = folder;
        game = new Game(temp);
        file = game.root().resolve("dendro.json");
    }

    @Test
    void initThenCheckFindsNoErrorInTheGeneratedFolder() throws Exception {
        Fixtures.generated(game.root(), "--clean");
        Files.delete(file);
        Map<String, String> before = Fixtures.snapshot(game.root());

        assertThat(run("init", game.root()).out()).isEqualTo("Wrote " + file + ".\n");
        assertThat(Fixtures.changed(before, Fixtures.snapshot(game.root()))).containsExactly("dendro.json");
        assertThat(run("check", game.root()).code()).isZero();
        assertThat(run("init", game.root()).out()).contains("up to date");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Saved", "Saved/Persistence/Characters", "Saved/Persistence/Characters/000.json"})
    void theFileGoesToTheUnrealProjectsRoot(String source) {
        assertThat(run("init", hero(0, "").root().resolve(source)).code()).isZero();
        assertThat(file).exists();
    }

    @ParameterizedTest
    @ValueSource(strings = {"copy", "copy/Characters", "copy/Characters/000.json"})
    void withoutAnUnrealProjectTheFileGoesBesideCharacters(String source) {
        Fixtures.write(temp.resolve("copy/Characters/000.json"), "{}");

        assertThat(run("init", temp.resolve(source), "--apply").code()).isZero();
        assertThat(Fixtures.snapshot(temp.resolve("copy"))).containsOnlyKeys("Characters/000.json", "dendro.json");
    }

    @Test
    void aNamedProjectFileNeedNotExistButMayNotLieAmongTheSaves() {
        Path named = temp.resolve("config/saves.json");
        Result result = run("init", hero(0, "").root(), "--project", named);

        assertThat(result).isEqualTo(new Result(0, "Wrote " + named + ".\n", ""));
        assertThat(file).doesNotExist();
        assertThat(run("init", game.root(), "--project", game.characterFile("dendro"))
                        .code())
                .isEqualTo(2);
        assertThat(game.characterFile("dendro")).doesNotExist();
    }

    @Test
    void anExistingFileIsPreviewedAndChangesOnlyWithApply() {
        run("init", hero(0, "").root());
        String before = Fixtures.text(file);
        hero(0, ",'luck':0.5");

        assertThat(run("init", game.root(), "--from", "character/000").out())
                .contains(
                        "-    \"Metadata\": { \"level\": \"int32\" }\n",
                        "+    \"Metadata\": { \"level\": \"int32\", \"luck\": \"float\" }\n",
                        "no new version",
                        "--apply");
        assertThat(file).hasContent(before);
        assertThat(run("init", game.root(), "--apply").out()).contains("Updated");
        assertThat(Fixtures.text(file)).contains("luck");
    }

    @Test
    void jsonIsOneObject() {
        List<String> outcomes = new ArrayList<>();
        for (int version : List.of(0, 0, 1)) {
            String out = run("init", hero(version, "").root(), "--json").out();
            assertThat(out).hasLineCount(1);
            outcomes.add(((JsonObject) Json.parse(out)).string("outcome"));
        }

        assertThat(outcomes).containsExactly("written", "unchanged", "preview");
    }

    @Test
    void headersGiveTheStructAndItsVersion() {
        hero(0, "")
                .file(
                        "Source/Game/Hero.h",
                        "USTRUCT() struct FHero { UPROPERTY() int32 SchemaVersion = 3; UPROPERTY() uint8 Level; };");
        run("init", game.root(), "--headers", game.root().resolve("Source"));

        assertThat(game.stored(file, "character.metadata")).isEqualTo("{'struct':'Hero','latest':3}");
    }

    @Test
    void badUsageAndABrokenFileWriteNothing() {
        hero(0, "");

        assertThat(run("init", game.root(), "--from", "character/999").code()).isEqualTo(2);
        assertThat(run("init", game.root(), "--headers", temp.resolve("none")).code())
                .isEqualTo(2);
        assertThat(file).doesNotExist();

        game.project("{'strcts':{}}");
        assertThat(run("init", game.root(), "--apply").code()).isEqualTo(2);
        assertThat(file).hasContent("{\"strcts\":{}}");
    }

    private Game hero(int version, String more) {
        return game.character("000", "{'metadata':{'schemaVersion':" + version + ",'level':1" + more + "}}");
    }

    private Result run(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = Dendro.run(
                Arrays.stream(arguments).map(Object::toString).toArray(String[]::new),
                new Dendro.Streams(
                        InputStream.nullInputStream(), new PrintWriter(out), new PrintWriter(err), Progress.NONE),
                game.home(),
                (settings, passwords, source, project) -> {});
        return new Result(code, out.toString(), err.toString());
    }
}

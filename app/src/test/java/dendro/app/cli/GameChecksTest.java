package dendro.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.file.Folders;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.json.JsonObject;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a CI job runs, on a copy of the sample. */
class GameChecksTest {
    private static final String DATA = "Source/Saltmarsh/SailorData.h";

    private Game game;
    private Cli cli;

    @BeforeEach
    void copy(@TempDir Path temp) {
        game = new Game(temp);
        Fixtures.sample(game.root());
        cli = new Cli(game);
    }

    @Test
    void aComparisonWithSavesThatTheGameHasNotMigratedFails(@TempDir Path played) {
        Fixtures.sample(played);

        assertThat(cli.run("migrate", "--compare-with", played.toString()).exit())
                .isEqualTo(1);
    }

    @Test
    void typesLintAndInitNeedNoSaves() {
        Folders.delete(game.root().resolve("Saved"));
        Folders.delete(game.root().resolve("dendro.json"));

        Cli.Result types =
                cli.raw("types", game.root().resolve("Saltmarsh.uproject").toString(), "--json");

        assertThat(types.lines())
                .contains(
                        (JsonObject)
                                Fixtures.json(
                                        "{'name':'ESky','kind':'enum','origin':'Source/Saltmarsh/SaltmarshWorld.h:10','members':[],'values':['Fair','Mist','Squall']}"));
        assertThat(types.out()).contains("{\"name\":\"level\",\"type\":\"int32\",\"default\":1,");
        Cli.Result init = cli.run("init");
        assertThat(init.exit()).isZero();
        assertThat(init.out()).contains("To have item ids and stack sizes checked");
        assertThat(cli.run("lint").exit()).isZero();
    }

    @Test
    void lintFailsOnAFindingAndNamesItsLine() {
        game.edit(DATA, "Renown", "Fame");

        Cli.Result json = cli.run("lint", "--json");

        assertThat(json.exit()).isEqualTo(1);
        assertThat(json.each("kind")).containsOnly("SchemaDrift");
        assertThat(json.each("file")).containsOnly(DATA);
        assertThat(Fixtures.text(game.root().resolve(DATA))
                        .lines()
                        .toList()
                        .get(Integer.parseInt(json.each("line").get(0)) - 1))
                .contains("Fame");
        assertThat(cli.run("lint", "--format", "github").out())
                .containsPattern(
                        "(?m)^::error file=.*SailorData.h,line=\\d+,title=SchemaDrift::The game has Sailor.fame");
    }

    @ParameterizedTest
    @ValueSource(strings = {"missing", "conflict", "unmarked UTF-16"})
    void lintIsNotGreenWithoutTheHeaderOfAStruct(String state) {
        Path header = game.root().resolve(DATA);
        String text = Fixtures.text(header);
        switch (state) {
            case "missing" -> Folders.delete(header);
            case "conflict" -> Fixtures.write(header, text + "\n<<<<<<< HEAD\n=======\n>>>>>>> theirs\n");
            default -> Fixtures.write(header, text.getBytes(StandardCharsets.UTF_16LE));
        }

        Cli.Result lint = cli.run("lint", "--json");

        assertThat(lint.exit()).isEqualTo(1);
        assertThat(lint.each("kind")).contains("NotChecked");
        assertThat(cli.run("check").out()).contains("saves");
    }

    @Test
    void aStrictCheckThatFailsOnTheProjectFailsInJunitToo() {
        game.project("{'catalog':{'file':'gone.csv'}}");
        Path xml = game.root().resolve("saves.xml");

        cli.run("check", "--strict", "--junit", xml.toString());

        assertThat(Fixtures.text(xml)).containsPattern("name=\"dendro.json\"><failure message=\"[^\"]*gone.csv");
    }

    @Test
    void lintIsNotGreenWhenItFoundNothingToCheck() {
        Folders.delete(game.root().resolve("Source"));

        assertThat(cli.run("lint"))
                .matches(result -> result.exit() == 2 && result.err().contains("Nothing was checked"));
    }

    @Test
    void aStrictCheckFailsOnAWarningUnlessTheBaselineHasIt() {
        keepOnlyMaren();
        game.edit(DATA, "Renown", "Fame");
        String baseline = game.root().resolve("known.json").toString();
        Path junit = game.root().resolve("saves.xml");
        assertThat(cli.run("check").exit()).isZero();

        Cli.Result strict = cli.run("check", "--strict", "--junit", junit.toString());
        assertThat(strict.exit()).isEqualTo(1);
        assertThat(strict.out())
                .containsPattern("1 save +The game differs from dendro.json \\(SchemaDrift\\) at metadata.renown");
        assertThat(Fixtures.text(junit)).contains("failures=\"1\"", "<failure type=\"SchemaDrift\"");

        assertThat(cli.run("check", "--strict", "--baseline", baseline).exit()).isEqualTo(2);
        assertThat(cli.run("check", "--strict", "--baseline", baseline, "--update-baseline")
                        .exit())
                .isZero();
        assertThat(cli.run("check", "--strict", "--baseline", baseline, "--json")
                        .each("passes"))
                .containsExactly("true");

        game.edit(DATA, "bWanted", "bHunted");
        assertThat(cli.run("check", "--strict", "--baseline", baseline))
                .matches(result -> result.exit() == 1 && !result.out().contains("renown"));
    }

    @Test
    void aBaselineOfFormatOneAcceptsWarningsButNoErrorAndNoOtherFileIsOverwritten() {
        Cli.Result result = cli.run("check", "--strict", "--baseline", "src/test/resources/dendro/app/baseline-1.json");

        assertThat(result.out()).doesNotContain("character/008").contains("FAILED  character/005");
        assertThat(cli.run(
                                "check",
                                "--baseline",
                                game.root().resolve("dendro.json").toString(),
                                "--update-baseline")
                        .exit())
                .isEqualTo(2);
        assertThat(cli.run("lint").exit()).isZero();
    }

    @Test
    void annotationsKeepASavesTextOnOneLine() {
        keepOnlyMaren();
        game.character("001", "{'id':'001','metadata':{'schemaVersion':2,'trade':'50%\\n::error::x'}}");

        assertThat(cli.run("check", "--format", "github").out().lines().filter(line -> line.startsWith("::")))
                .singleElement()
                .asString()
                .containsPattern("^::error file=.*001.json,line=\\d+,title=InvalidValue::")
                .contains("50%25");
    }

    @Test
    void aReleaseIsAnExactCopyThatIsNeverOverwritten() {
        assertThat(cli.run("release", "1.1").exit()).isZero();

        Map<String, String> saved = new TreeMap<>();
        Fixtures.snapshot(game.root().resolve("Saved"))
                .forEach((name, hex) -> saved.put(name.replace("Persistence/", ""), hex));
        assertThat(Fixtures.snapshot(game.root().resolve("OldSaves/1.1"))).isEqualTo(saved);
        assertThat(cli.raw("ls", game.root().resolve("OldSaves").toString()).out())
                .contains("1.1");
        assertThat(cli.run("release", "1.1").err()).contains("already exists");
        assertThat(cli.run("release", "../out").exit()).isEqualTo(2);
    }

    private void keepOnlyMaren() {
        Folders.delete(game.root().resolve("Saved/SaveGames"));
        Folders.delete(game.root().resolve("Saved/Persistence/Maps"));
        Folders.children(game.characterFile("000").getParent()).stream()
                .filter(file -> !file.equals(game.characterFile("000")))
                .forEach(Folders::delete);
        game.play(game.characterFile("000"), "data.mooredAt", "''");
    }
}

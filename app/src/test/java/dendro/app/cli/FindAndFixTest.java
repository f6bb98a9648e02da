package dendro.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.workspace.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** ls, the bulk edits, diff and copy, on the generated folder and on its twin in SQLite. */
class FindAndFixTest {
    private Game game;
    private Cli cli;
    private String database;
    private Path temp;

    @BeforeEach
    void generate(@TempDir Path temp) throws Exception {
        this.temp = temp;
        game = new Game(temp);
        cli = new Cli(game);
        Fixtures.generated(game.root(), "--clean");
        database = Fixtures.generated(temp.resolve("realm"), "--clean", "--to", "sqlite")
                .resolve("realm-dev.db")
                .toString();
        Settings.in(game.home()).setSafety("", Duration.ZERO, Duration.ZERO);
    }

    @Test
    void lsFiltersAndShowsMigratedValuesInEachForm() {
        assertThat(cli.run(
                                "ls",
                                "--where",
                                "metadata.gold = 79618",
                                "--column",
                                "metadata.gold",
                                "--column",
                                "missing",
                                "--csv")
                        .out())
                .matches("key,name,verdict,metadata.gold,missing\ncharacter/001,[^,]+,outdated,79618,\n");
        assertThat(cli.run("ls", "--where", "metadata.gold = 79618", "--column", "metadata.gold", "--json")
                        .each("columns"))
                .containsExactly("{\"metadata.gold\":79618}");
        assertThat(cli.raw("ls", database, "--where", "metadata.level >= 30 and verdict = outdated", "--json")
                        .each("key"))
                .isNotEmpty()
                .isEqualTo(cli.run("ls", "--where", "metadata.level >= 30 and verdict = outdated", "--json")
                        .each("key"));
        assertThat(cli.run("ls", "--where", "metadata.levl > 1").err())
                .contains("0 saves", "did you mean metadata.level?");
        Cli.Result mistake = cli.run("ls", "--where", "metadata.level >");
        assertThat(mistake.exit() + mistake.err()).startsWith("2").contains("column 17");
    }

    @Test
    void whereStandsForTheKey() {
        Map<String, String> before = Fixtures.snapshot(game.root());
        Cli.Result refused = cli.run("add", "--where", "metadata.level > 0", "metadata.gold", "-1", "--json");
        assertThat(refused.exit()).isOne();
        assertThat(refused.each("outcome")).containsOnly("preview", "refused");
        assertThat(cli.run(
                                "set",
                                "--where",
                                "metadata.level > 0",
                                "metadata.title",
                                "Hero",
                                "--string",
                                "--migrate",
                                "--apply",
                                "--json")
                        .each("outcome"))
                .hasSize(29)
                .containsOnly("written");
        assertThat(cli.run("ls", "--where", "metadata.title = Hero", "--json").lines())
                .hasSize(29);
        assertThat(cli.run("revert", cli.run("history", "--json").each("id").get(0), "--apply")
                        .exit())
                .isZero();
        assertThat(Fixtures.snapshot(game.root())).isEqualTo(before);
        assertThat(cli.run("add", "character/000", "--where", "kind = item", "metadata.gold", "1")
                        .exit())
                .isEqualTo(2);
        assertThat(cli.run(
                                "add",
                                "--ids",
                                Fixtures.write(temp.resolve("ids.txt"), "000\n404")
                                        .toString(),
                                "metadata.gold",
                                "1",
                                "--apply")
                        .err())
                .contains("Nothing was changed", "404");
    }

    @Test
    void aFolderAndItsRealmAreTheSameUntilOneChangesAndThePatchMendsThat() {
        assertThat(cli.run("diff", database))
                .extracting(Cli.Result::exit, Cli.Result::out)
                .containsExactly(0, "");
        cli.raw("set", database, "character/000", "metadata.gold", "1", "--apply");
        cli.raw("set", database, "item/proxy1/town/door-gate", "data.bOpen", "true", "--apply");
        Cli.Result differs = cli.run("diff", database);
        assertThat(differs.exit()).isOne();
        assertThat(differs.out()).contains("metadata.gold: 18254 -> 1", "and item/proxy1/town/door-gate: 1 difference");
        cli.run("snapshot", "before");
        Path patch = Fixtures.write(
                temp.resolve("fix.patch"),
                cli.run("diff", database, "--key", "character/000", "--patch").out());
        assertThat(cli.run("patch", "character/000", patch.toString(), "--apply")
                        .exit())
                .isZero();
        assertThat(cli.run("diff", database, "--key", "character/000").exit()).isZero();
        assertThat(cli.run("diff", "--snapshot", "before", "--json").each("key"))
                .containsExactly("character/000");
        assertThat(cli.run("diff", "--other-snapshot", "befor").err()).contains("did you mean before?");
    }

    @Test
    void aRealmsCharacterGoesIntoASlotAndStartsWhereItStood() {
        Map<String, String> before = Fixtures.snapshot(game.root());
        Cli.Result copied =
                cli.raw("copy", database, "character/001", game.root().toString(), "--slot", "0", "--apply");
        assertThat(copied.exit() + copied.err()).startsWith("0").contains("the character's blobs", "replaces");
        Path file = game.characterFile("000");
        assertThat(Stream.of("id", "characterId", "redwoodData.lastLocation.zoneName")
                        .map(path -> game.stored(file, path)))
                .containsExactly("'000'", "'000'", "''");
        assertThat(game.stored(file, "redwoodData.lastLocation.transform.location"))
                .isEqualTo(cli.raw(
                                "get",
                                database,
                                "character/001",
                                "redwoodData.lastLocation.transform.location",
                                "--json")
                        .out()
                        .strip()
                        .replace('"', '\''));
        assertThat(cli.run("diff", "--key", "character/000", "--other-key", "character/001")
                        .exit())
                .isZero();
        cli.run("revert", cli.run("history", "--json").each("id").get(0), "--apply");
        assertThat(Fixtures.snapshot(game.root())).isEqualTo(before);
        assertThat(cli.raw("copy", database, "character/001", game.root().toString(), "--slot", "99")
                        .err())
                .contains("slots are 0 to 30");
        assertThat(cli.raw("copy", database, "character/001", game.root().toString(), "--json")
                        .each("key"))
                .containsExactly("character/030");
    }

    @Test
    void aBugReportNamesNoOneAndStillLoads() throws IOException {
        String name = cli.run("ls", "--json").each("name").get(0);
        String player = game.stored(game.characterFile("000"), "playerId").replace("'", "");
        cli.raw(
                "set",
                database,
                "character/000",
                "metadata.title",
                "Friend of " + name + " (" + player + ")",
                "--string",
                "--apply");
        Path report = temp.resolve("bug report.json");
        assertThat(cli.raw("copy", database, "character/000", report.toString(), "--anonymise")
                        .exit())
                .isZero();
        assertThat(report).doesNotExist();
        cli.raw("copy", database, "character/000", report.toString(), "--anonymise", "--apply");
        assertThat(Fixtures.text(report)).contains("Friend of Anonymous").doesNotContain(name, player);
        assertThat(cli.raw("copy", database, "character/001", report.toString(), "--apply")
                        .out())
                .startsWith("refused");
        assertThat(cli.raw(
                                "check",
                                report.toString(),
                                "--project",
                                game.root().resolve("dendro.json").toString())
                        .exit())
                .isZero();
        Path project = Files.createDirectories(temp.resolve("fresh"));
        assertThat(cli.raw("copy", database, "character/000", project.toString(), "--slot", "0", "--apply")
                        .exit())
                .isZero();
        assertThat(project.resolve("Saved/Persistence/Characters/000.json")).exists();
    }

    @Test
    void aFoldersSavesGoToARealmInItsShape() {
        String key = cli.run("copy", "character/002", database, "--apply", "--json")
                .each("key")
                .get(0);
        assertThat(cli.raw("get", database, key, "redwoodData.lastLocation.zoneName")
                        .out())
                .contains("town");
        assertThat(cli.run("diff", database, "--key", "character/002", "--other-key", key)
                        .exit())
                .isZero();
        String door =
                cli.run("ls", "--where", "id = door-gate", "--json").each("key").get(0);
        assertThat(cli.run("copy", door, database, "--as", "item/proxy1/mines/door-2", "--apply")
                        .exit())
                .isZero();
        assertThat(cli.raw(
                                "copy",
                                database,
                                "item/proxy1/mines/door-2",
                                game.root().toString(),
                                "--apply",
                                "--json")
                        .each("key"))
                .containsExactly(door.replace("gate", "2"));
    }
}

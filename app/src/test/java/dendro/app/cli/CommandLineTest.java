package dendro.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

class CommandLineTest {
    private static final String MAREN = "character/000";

    private Game game;
    private Cli cli;

    @BeforeEach
    void setUp(@TempDir Path temp) {
        game = new Game(temp);
        Fixtures.sample(game.root());
        cli = new Cli(game);
    }

    @Test
    void lsAndCheckPrintTheSameJsonLineForEverySave() {
        Cli.Result listed = cli.run("ls", "--json");
        Cli.Result checked = cli.run("check", "--json");

        assertThat(List.of(listed.exit(), checked.exit())).containsExactly(0, 1);
        assertThat(listed.out()).isEqualTo(checked.out()).hasLineCount(36);
        assertThat(listed.out().lines().toList().get(4).replace('"', '\''))
                .startsWith(
                        "{'key':'character/004','name':'Ilse Marrow','loads':false,'loadsAfterMigration':true,'fields':{")
                .contains(
                        "'metadata':{'version':1,'latest':2,'verdict':'outdated'}",
                        "'abilitySystem':{'version':null,'latest':0,'verdict':'ignored'}")
                .contains(
                        "'problems':[{'severity':'error','kind':'NeedsMigration','path':'metadata.trade','message':'");
    }

    @Test
    void checkTakesAFolderOfReleasesWritesJunitAndNeverTheSource(@TempDir Path temp) throws Exception {
        String releases = game.root().resolve("OldSaves").toString();
        Fixtures.write(
                game.root().resolve("OldSaves/1.0/Maps/M.json"),
                "{\"items\":[{\"id\":\"<\\u001b[31m&\",\"typeId\":\"signal-lamp\"}]}");
        Map<String, String> before = Fixtures.snapshot(game.root());
        Path junit = temp.resolve("reports/saves.xml");

        Cli.Result result = cli.raw("check", releases, "--junit", junit.toString());

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out())
                .doesNotContain("\u001b")
                .hasLineCount(12)
                .contains("By cause:")
                .startsWith("FAILED  0.9/character/002: NeedsMigration at metadata.trade")
                .endsWith("15 saves: 12 load (3 with warnings), 3 only after migration, 0 fail\n");
        Element report = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(junit.toFile())
                .getDocumentElement();
        assertThat(Stream.of("testsuite", "testcase", "failure")
                        .map(tag -> report.getElementsByTagName(tag).getLength()))
                .containsExactly(2, 15, 3);
        assertThat(cli.raw("check", releases, "--after-migration").exit()).isZero();
        assertThat(Fixtures.snapshot(game.root())).isEqualTo(before);
    }

    @Test
    void getPrintsValuesAsTheyAreStored() {
        assertThat(cli.run("get", "character/001", "METADATA.shillings").out()).isEqualTo("41.349998474121094\n");
        assertThat(cli.run("get", "character/002", "name").out()).isEqualTo("\"Søren Kjær\"\n");
        assertThat(cli.run("get", MAREN, "equippedInventory.containers[*].maxSlots", "--json")
                        .out())
                .isEqualTo("[4,12]\n");
        assertThat(cli.run("get", "zone/UEDPIE_0_L_Harbor", "data.weather").out())
                .isEqualTo("\"Mist\"\n");
        assertThat(cli.run("get", MAREN, "metadata.purs.x"))
                .isEqualTo(new Cli.Result(1, "", "character/000 has no metadata.purs; did you mean purse?\n"));
        assertThat(cli.run("get", "character/010").err()).contains("line 47, column 15");
    }

    @Test
    void setPreviewsUnlessAppliedAndAnUnchangedSaveGetsNoLine() {
        String before = Fixtures.text(game.characterFile("000"));

        assertThat(cli.run("set", MAREN, "metadata.level", "15", "--json").out())
                .isEqualTo(
                        "{'key':'character/000','outcome':'preview','changes':[{'path':'metadata.level','before':14,'after':15}],'problems':[]}\n"
                                .replace('\'', '"'));
        assertThat(Fixtures.text(game.characterFile("000"))).isEqualTo(before);
        assertThat(cli.run("set", MAREN, "metadata.level", "15", "--json", "--apply")
                        .each("outcome"))
                .containsExactly("written");
        assertThat(Fixtures.text(game.characterFile("000")))
                .isEqualTo(before.replace("\"level\": 14", "\"level\": 15"));
        assertThat(cli.run("set", MAREN, "metadata.level", "15", "--json", "--apply"))
                .isEqualTo(new Cli.Result(0, "", "Nothing to change.\n"));
    }

    @Test
    void aChangeThatCannotBeMadeExitsWithOne() {
        assertThat(Stream.of(
                                cli.run("set", MAREN, "metadata.trade", "Pirate", "--string", "--apply", "--json"),
                                cli.run("add", MAREN, "metadata.purse", "3000000000", "--json"),
                                cli.run("add", MAREN, "name", "1", "--json"),
                                cli.run("set", "character/010", "name", "1", "--json"))
                        .map(result -> result.exit() + " " + result.each("outcome")))
                .containsExactly("1 [refused]", "1 [refused]", "1 [failed]", "1 [failed]");
    }

    @Test
    void addAndPatchEditAndAnEmptyFieldIsFilledFirst() {
        Path patch = Fixtures.write(
                game.home().resolve("p.json"), "\ufeff[{\"op\":\"replace\",\"path\":\"/metadata/level\",\"value\":3}]");

        assertThat(cli.run("add", MAREN, "metadata.purse", "-38", "--apply").exit())
                .isZero();
        assertThat(cli.run("patch", "character/003", patch.toString(), "--apply")
                        .err())
                .contains("skip its creation function");

        assertThat(game.stored(game.characterFile("000"), "metadata.purse")).isEqualTo("1000");
        assertThat(game.stored(game.characterFile("003"), "metadata")).startsWith("{'schemaVersion':2,'level':3,");
    }

    @Test
    void badUsageABadProjectFileAndAMissingOrEmptySourceExitWithTwo() throws IOException {
        Path empty = Files.createDirectories(game.home().resolve("Characters"));
        List<Cli.Result> results = new ArrayList<>(List.of(
                cli.raw("chek"),
                cli.raw("ls"),
                cli.raw("ls", "nowhere"),
                cli.raw("ls", empty.toString()),
                cli.run("set", MAREN, "name", "Bob"),
                cli.run("add", MAREN, "metadata.purse", "3,5"),
                cli.run("get", MAREN, "a..b"),
                cli.run("revert", "nope"),
                cli.run("check", "--junit", game.characterFile("000").toString())));
        game.project("{'worlds':{}}");
        results.add(cli.run("check"));

        assertThat(results)
                .allSatisfy(result -> assertThat(result.exit() + result.out()).isEqualTo("2"));
        assertThat(results)
                .map(Cli.Result::err)
                .zipSatisfy(
                        List.of(
                                "did you mean check?",
                                "SOURCE",
                                "doesn't exist",
                                "no saves",
                                "--string",
                                "with a point: 3.5",
                                "column 3",
                                "No push",
                                "ends in .xml",
                                "line 1, column 2, worlds"),
                        (err, hint) -> assertThat(err).contains(hint));
    }

    @Test
    void withNoCommandItOpensTheWindow() {
        assertThat(cli.raw(game.root().toString())).isEqualTo(new Cli.Result(0, "window " + game.root(), ""));
    }

    @Test
    void migrateListsWhatFailsOrIsLeftAloneAndASecondRunWritesNothing() {
        Map<String, String> before = Fixtures.snapshot(game.root());
        assertThat(cli.run("migrate").err()).contains("metadata: shillings renamed to purse in 1 save");
        assertThat(Fixtures.snapshot(game.root())).isEqualTo(before);

        Cli.Result first = cli.run("migrate", "--apply", "--json");

        assertThat(first.exit()).isEqualTo(1);
        assertThat(first.each("outcome"))
                .containsExactly(
                        "written", "written", "written", "failed", "failed", "failed", "refused", "failed", "failed",
                        "written", "failed", "written");
        assertThat(Fixtures.changed(before, Fixtures.snapshot(game.root()))).hasSize(5);
        assertThat(cli.run("migrate", "--apply", "--json").each("outcome")).doesNotContain("written");
    }

    @Test
    void historyListsPushesNewestFirstAndRevertTakesOneBack() {
        Map<String, String> before = Fixtures.snapshot(game.root());
        cli.run("set", "character/002", "name", "\"Sören\"", "--apply", "--message", "Typo");
        Cli.Result history = cli.run("history", "--json");
        assertThat(history.lines().get(0).toMap()).containsOnlyKeys("id", "time", "user", "message", "saves");

        assertThat(cli.run("revert", history.each("id").get(0), "--json").each("outcome"))
                .containsExactly("preview");
        assertThat(cli.run("revert", history.each("id").get(0), "--apply").exit())
                .isZero();

        assertThat(Fixtures.snapshot(game.root())).isEqualTo(before);
        assertThat(cli.run("history", "--json").each("message"))
                .containsExactly("Revert " + history.each("id").get(0), "Typo");
        assertThat(cli.run("history", "--key", "character/002").out()).contains("name: \"Søren Kjær\" -> \"Sören\"");
    }

    @Test
    void resetRestoresASnapshotMissingSavesFirst() throws IOException {
        Map<String, String> before = Fixtures.snapshot(game.root());
        assertThat(cli.run("snapshot", "start", "--json").each("saves")).containsExactly("36");
        game.play(game.characterFile("000"), "metadata.level", "30");
        Files.delete(game.characterFile("005"));

        assertThat(cli.run("reset", "start", "--apply", "--json").each("key")).containsExactly("character/005", MAREN);
        assertThat(Fixtures.snapshot(game.root())).isEqualTo(before);
    }
}

package dendro.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.fixtures.Hostile;
import dendro.model.json.JsonString;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class HostileTextTest {
    private Path temp;
    private Game game;
    private Cli cli;

    @BeforeEach
    void create(@TempDir Path folder) {
        temp = folder;
        game = new Game(temp)
                .project(
                        "{'character':{'metadata':{'struct':'M'}},'structs':{'M':{'class':'E'}},'enums':{'E':['Mage']},'items':{}}");
        cli = new Cli(game);
        List<String> items = new ArrayList<>();
        for (String name : Hostile.NAMES) {
            JsonString text = new JsonString(name);
            Fixtures.write(
                    game.characterFile("00" + items.size()),
                    "{\"name\":" + text + ",\"metadata\":{\"schemaVersion\":0,\"class\":" + text + "," + text + ":1}}");
            items.add("{\"id\":" + text + ",\"typeId\":" + text + "}");
        }
        Fixtures.write(game.mapFile("Town"), "{\"persistentItems\":" + items + "}");
    }

    @Test
    void noCommandHandsTheTerminalAControl() {
        String name = Hostile.NAMES.get(6);
        assertThat(List.of(
                        cli.run("ls", "--column", "metadata.class"),
                        cli.run("ls", "--json"),
                        cli.run("check"),
                        cli.run("get", "character/" + name),
                        cli.run("set", "character/006", "name", "\"N\"", "--apply", "--message", name),
                        cli.run("history"),
                        cli.run("history", "--json"),
                        cli.run("snapshot", name),
                        cli.run("reset", name + "?")))
                .allSatisfy(result -> assertThat(result.out() + result.err())
                        .contains("\\u001b", "\\u202e")
                        .doesNotContainPattern(Hostile.CONTROLS));
    }

    @Test
    void jsonLinesGiveBackEachNameExactly() {
        assertThat(cli.run("ls", "--json", "--where", "kind = character").each("name"))
                .isEqualTo(Hostile.NAMES);
    }

    @Test
    void aCsvCellIsNeverAFormulaAndNeverTwoCells() {
        assertThat(cli.run("ls", "--csv", "--where", "kind = character").out())
                .contains(
                        "000,\"'; DROP TABLE \"\"PlayerCharacter\"\"; --\",",
                        "003,'=1+1,",
                        "004,\"'@SUM(1,2)\r\n-2\",",
                        "006,\\u001b[2J\\u0007\\u009b31m");
    }

    @Test
    void junitXmlParsesAndHasOneCaseForEachSave() throws Exception {
        Path report = temp.resolve("junit.xml");
        cli.run("check", "--junit", report.toString());

        NodeList cases = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(report.toFile())
                .getElementsByTagName("testcase");

        assertThat(IntStream.range(0, cases.getLength()).mapToObj(i -> ((Element) cases.item(i)).getAttribute("name")))
                .hasSameSizeAs(cli.run("ls", "--json").lines())
                .contains("item/Town/" + Hostile.NAMES.get(5));
    }
}

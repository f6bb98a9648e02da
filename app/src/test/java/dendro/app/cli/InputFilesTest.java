package dendro.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Values and filters that come from a file or from standard input. */
class InputFilesTest {
    private Game game;
    private Cli cli;

    @BeforeEach
    void setUp(@TempDir Path temp) {
        game = new Game(temp)
                .character("000", "{'name':'Zoë','metadata':{'schemaVersion':0,'gold':1,'tags':[]}}")
                .character("001", "{'name':'Ash','metadata':{'schemaVersion':0,'gold':2,'tags':[]}}");
        cli = new Cli(game);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "x-UTF-16LE-BOM", "UTF-16", "windows-1252"})
    void aValueArrivesWithoutItsLastLineBreakInAnyEncoding(String charset) {
        Cli.Result result = piped(
                "Grüße * créée\r\n".getBytes(Charset.forName(charset)),
                "set",
                "character/000",
                "name",
                "--string",
                "--value-file",
                "-",
                "--apply");

        assertThat(result.exit()).isZero();
        assertThat(game.stored(game.characterFile("000"), "name")).isEqualTo("'Grüße * créée'");
    }

    @Test
    void aListWithSemicolonsHasDecimalCommasAndServesAsAListOfIds() {
        game.character("002", "{'name':'A;B','metadata':{'schemaVersion':0,'gold':2.5}}");
        String csv = cli.run("ls", "--where", "metadata.gold > 2", "--column", "metadata.gold", "--csv", "--semicolons")
                .out();

        assertThat(csv).isEqualTo("key;name;verdict;metadata.gold\ncharacter/002;\"A;B\";current;2,5\n");
        assertThat(piped(csv.getBytes(UTF_8), "set", "--ids", "-", "metadata.gold", "7", "--json")
                        .each("key"))
                .containsExactly("character/002");
    }

    @Test
    void aSaveThatWontLoadIsListedAndFoundByThoseWords() {
        game.character("002", "{'name':'Bad','metadata':{'gold':2}}");

        assertThat(cli.run("ls", "--where", "verdict = \"won't load\"").out())
                .matches("character/002 +won't load +Bad\\s*");
        assertThat(cli.run("ls", "--where", "verdict = kicked", "--csv").out()).contains("Bad,kicked");
    }

    @Test
    void aFilterOfSeveralLinesChoosesTheSavesForEveryCommandThatTakesOne() {
        String filter = Fixtures.write(
                        game.root().resolve("filter.txt"), "\ufeffname = \"Zoë\"\r\nand metadata.gold = 1\r\n")
                .toString();

        assertThat(cli.run("ls", "--where-file", filter, "--json").each("key")).containsExactly("character/000");
        assertThat(cli.run("stats", "metadata.gold", "--where-file", filter, "--json")
                        .each("sum"))
                .containsExactly("1");
        assertThat(piped(
                                "{\"a\": 1}".getBytes(UTF_8),
                                "append",
                                "--where-file",
                                filter,
                                "metadata.tags",
                                "--value-file",
                                "-",
                                "--json")
                        .each("key"))
                .containsExactly("character/000");
    }

    @Test
    void emptyGarbledOrDoubledInputIsRefusedAndNothingIsWritten() {
        Map<String, String> before = Fixtures.snapshot(game.root());
        byte[] filter = "metadata.gold > 0".getBytes(UTF_8);

        assertThat(List.of(
                        setName(new byte[0]),
                        setName("Sir\r\nB\0o\0b\0".getBytes(UTF_8)),
                        setName(new byte[] {'\n'}),
                        piped(new byte[] {'\n'}, "add", "--where-file", "-", "metadata.gold", "1", "--apply"),
                        piped(filter, "set", "--where-file", "-", "metadata.gold", "--value-file", "-", "--apply"),
                        piped(
                                filter,
                                "add",
                                "--where-file",
                                "-",
                                "--where",
                                "name = \"Ash\"",
                                "metadata.gold",
                                "1",
                                "--apply"),
                        piped(
                                new byte[] {'1'},
                                "set",
                                "character/000",
                                "metadata.gold",
                                "5",
                                "--value-file",
                                "-",
                                "--apply")))
                .extracting(Cli.Result::exit)
                .containsOnly(2);
        assertThat(Fixtures.snapshot(game.root())).isEqualTo(before);
    }

    private Cli.Result piped(byte[] input, String command, String... arguments) {
        return Cli.piped(
                input,
                game.home(),
                Stream.concat(Stream.of(command, game.root().toString()), Stream.of(arguments))
                        .toArray(String[]::new));
    }

    private Cli.Result setName(byte[] input) {
        return piped(input, "set", "character/000", "name", "--string", "--value-file", "-", "--apply");
    }
}

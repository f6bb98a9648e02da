package dendro.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.json.JsonString;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No key or name reaches a file outside its folder. */
class StaysInsideTest {
    private static final String SAVE = "{'id':'000','name':'Ash','metadata':{'schemaVersion':0,'gold':1}}";

    private Path temp;
    private Game game;
    private Cli cli;
    private Map<String, String> before;

    static Stream<String> names() {
        return Stream.of(
                "../outside", "../../../../outside", "..\\outside", "C:outside", "a\0b", "a\ud800", "NUL", "con.old");
    }

    @BeforeEach
    void create(@TempDir Path folder) {
        temp = folder;
        game = new Game(temp)
                .character("000", SAVE)
                .map("Town", "{'data':{'schemaVersion':0,'n':1},'persistentItems':[{'id':'a'}]}")
                .file("Saved/Persistence/outside.json", SAVE.replace('\'', '"'))
                .file("../outside.json", SAVE.replace('\'', '"'));
        cli = new Cli(game);
        before = Fixtures.snapshot(temp);
    }

    private Stream<String> changed() {
        return Fixtures.changed(before, Fixtures.snapshot(temp)).stream()
                .filter(name -> !name.startsWith("home/journal/"));
    }

    @ParameterizedTest
    @MethodSource("names")
    void aKeyNeitherReadsNorWritesThere(String name) {
        String target = game.root().toString();
        String ids = Fixtures.write(temp.resolve("ids.txt"), name + "\ncharacter/" + name)
                .toString();

        assertThat(List.of(
                        cli.run("get", "character/" + name),
                        cli.run("add", "--ids", ids, "metadata.gold", "1", "--apply"),
                        cli.run("copy", "character/000", target, "--as", "character/" + name, "--apply"),
                        cli.run("copy", "world/Town", target, "--as", "world/" + name, "--apply"),
                        cli.run("revert", name, "--apply")))
                .allSatisfy(result -> {
                    assertThat(result.exit()).as("%s", result).isNotZero();
                    assertThat(result.err()).doesNotContain("Exception");
                });
        assertThat(changed()).containsExactly("ids.txt");
    }

    @ParameterizedTest
    @MethodSource("names")
    void aWorldMigrationRenamesNoMapToThere(String name) {
        game.project("{'gameDataVersion':1,'worldMigrations':[{'to':1,'step':'renameMap','old':'Town','new':"
                + new JsonString(name) + "}]}");

        Cli.Result result = cli.run("migrate", "--apply");

        assertThat(result.out() + result.err()).contains("can't be a file's name");
        assertThat(changed()).containsExactly("game/dendro.json");
    }

    @ParameterizedTest
    @MethodSource("names")
    void aSnapshotMayBeCalledAnything(String name) {
        assertThat(cli.run("snapshot", name).exit()).isZero();

        assertThat(changed())
                .isNotEmpty()
                .allMatch(file -> file.matches("home/snapshots/[\\w-]+(\\.lock.*|/[\\w-]+\\.(snapshot|digests)\\.gz)"));
        assertThat(cli.run("reset", name, "--apply").exit()).isZero();
    }
}

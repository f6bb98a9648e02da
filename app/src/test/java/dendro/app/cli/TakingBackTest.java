package dendro.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reverts and resets that meet conflicts, and a history that was left behind. */
class TakingBackTest {
    private Game game;
    private Cli cli;

    @BeforeEach
    void makeGame(@TempDir Path temp) {
        game = new Game(temp);
        Stream.of("000", "001", "002")
                .forEach(id ->
                        game.character(id, "{'id':'" + id + "','name':'N','metadata':{'schemaVersion':0,'gold':1}}"));
        cli = new Cli(game);
    }

    @Test
    void aRevertNamesItsConflictsAndThenResolvesThemAllOrForOneSave() {
        cli.run("set", "--where", "kind = character", "metadata.gold", "5", "--apply");
        String id = cli.run("history", "--json").each("id").get(0);
        Stream.of("001", "002").forEach(played -> game.play(game.characterFile(played), "metadata.gold", "9"));

        Cli.Result preview = cli.run("revert", id, "--json");
        assertThat(preview.each("reason")).containsExactly("null", "clash", "clash");
        assertThat(preview.each("message").get(1)).contains("--prefer theirs");

        assertThat(cli.run("revert", id, "--key", "character/002", "--prefer", "mine", "--apply")
                        .exit())
                .isZero();
        Cli.Result rest = cli.run("revert", id, "--prefer", "theirs", "--apply");
        assertThat(rest.exit()).isZero();
        assertThat(rest.err()).contains("1 written, 1 kept as stored");
        assertThat(gold()).containsExactly("1", "9", "1");
        assertThat(cli.run("revert", id, "--prefer", "ours").exit()).isEqualTo(2);
    }

    @Test
    void aResetIsLimitedToItsKeys() {
        cli.run("snapshot", "start");
        cli.run("add", "--where", "kind = character", "metadata.gold", "5", "--apply");

        assertThat(cli.run("reset", "start", "--key", "character/001", "--apply")
                        .exit())
                .isZero();
        assertThat(gold()).containsExactly("6", "1", "6");
    }

    @Test
    void historyNamesTheOldPathOfARenamedProjectAndAdoptsIt() throws IOException {
        cli.run("add", "character/000", "metadata.gold", "5", "--apply");
        String old = game.root().toRealPath().toString();
        String renamed =
                Files.move(game.root(), game.root().resolveSibling("renamed")).toString();

        assertThat(cli.raw("history", renamed).err()).contains(old, "--adopt");
        assertThat(cli.raw("history", renamed, "--adopt", old, "--json").each("saves"))
                .containsExactly("1");
    }

    private List<String> gold() {
        return Stream.of("000", "001", "002")
                .map(id -> game.stored(game.characterFile(id), "metadata.gold"))
                .toList();
    }
}

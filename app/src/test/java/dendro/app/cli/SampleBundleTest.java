package dendro.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleBundleTest {
    @Test
    void itemsKeepTheirMapAndTheirKeys(@TempDir Path temp) {
        Game game = new Game(temp);
        Fixtures.sample(game.root());
        Cli cli = new Cli(game);
        List<String> items =
                cli.run("ls", "--where", "kind = item", "--json").each("key").subList(0, 2);
        String bundle = temp.resolve("bug.zip").toString();

        assertThat(cli.run("export", items.get(0), items.get(1), bundle).exit()).isZero();

        assertThat(cli.raw("ls", bundle, "--where", "kind = item", "--json").each("key"))
                .isEqualTo(items);
        assertThat(cli.raw("get", bundle, items.get(1))).isEqualTo(cli.run("get", items.get(1)));
        Path headers = game.root().resolve("Source");
        game.edit("Source/Saltmarsh/SailorData.h", "Renown", "Fame");
        assertThat(cli.run("diff", bundle, "--json").out()).doesNotContain("\"path\":\"data\"");
        assertThat(cli.raw("init", bundle, "--headers", headers.toString(), "--apply")
                        .err())
                .contains("The dendro.json in bug.zip can't be changed");
        assertThat(cli.raw("get", bundle, "character/9").err()).contains("no save character/9 in bug.zip");
    }
}

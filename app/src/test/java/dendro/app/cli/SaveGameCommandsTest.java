package dendro.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.fixtures.Gvas;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveGameCommandsTest {
    @TempDir
    Path temp;

    private Game game;
    private Cli cli;

    @BeforeEach
    void copySample() {
        game = new Game(temp);
        Fixtures.sample(game.root());
        cli = new Cli(game);
    }

    @Test
    void aLoneFileIsEditedAndCheckedWithoutBeingCalledGreen() {
        String file = Fixtures.write(
                        temp.resolve("Slot1.sav"),
                        Gvas.UE4_27.file("/Game/BP_Save.BP_Save_C", Gvas.UE4_27.integer("Coins", 1)))
                .toString();
        assertThat(cli.raw("set", file, "savegame/Slot1", "data.Coins", "500", "--apply")
                        .exit())
                .isZero();
        assertThat(cli.raw("get", file, "savegame/Slot1", "data.Coins").out()).isEqualTo("500\n");
        assertThat(cli.raw("set", file, "savegame/Slot1", "data.Coins", "0.5", "--apply", "--force")
                        .exit())
                .isEqualTo(1);
        Cli.Result check = cli.raw("check", file, "--json");
        assertThat(check.exit()).isZero();
        assertThat(check.out()).contains("\"content\":\"BP_Save\",\"verdict\":\"unchecked\"");
        assertThat(check.err()).contains("1 not checked", "no Unreal project");
        cli.raw("check", file, "--junit", temp.resolve("saves.xml").toString());
        assertThat(temp.resolve("saves.xml")).content().contains("<skipped/>");
    }

    @Test
    void aFileIsExportedAndImportedUnderAnotherKey() {
        Path out = temp.resolve("out.sav");
        assertThat(cli.run("export", "savegame/Charts", out.toString()).exit()).isZero();
        assertThat(cli.run("export", "savegame/Logbook", out.toString()).err()).contains("already exists");
        assertThat(cli.run("import", "savegame/Backup/Charts", out.toString(), "--apply")
                        .exit())
                .isZero();
        assertThat(game.root().resolve("Saved/SaveGames/Backup/Charts.sav"))
                .hasSameBinaryContentAs(game.root().resolve("Saved/SaveGames/Charts.sav"));
        assertThat(cli.run("import", "savegame/../Charts", out.toString(), "--apply")
                        .exit())
                .isEqualTo(2);
        assertThat(cli.run("export", "character/000", out.toString()).err()).contains("not a SaveGame or a blob");
    }
}

package dendro.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Game;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reverting a migration after the older build's project file is back. */
class RollbackTest {
    private static final String SHARED = """
            'structs':{'M':{'job':'Job','bag':'Bag'},'Bag':{'maxSlots':'int32','entryArray':'array<Entry>'},
              'Entry':{'instanceId':'name','itemId':'name','count':'int32','slot':'int32'}},
            'containers':{'Bag':{}}""";
    private static final String OLDER =
            "{'character':{'metadata':{'struct':'M'}},'enums':{'Job':['Mage']}," + SHARED + "}";
    private static final String NEWER = """
            {'character':{'metadata':{'struct':'M','latest':1}},'enums':{'Job':['Mage','Paladin']},'gameDataVersion':1,
             'worldMigrations':[{'to':1,'step':'replaceItem','old':'red','new':'health'}],""" + SHARED + "}";

    private Game game;
    private Cli cli;
    private Path save;
    private String push;

    @BeforeEach
    void migrate(@TempDir Path temp) {
        game = new Game(temp)
                .project(NEWER)
                .character("000", "{'metadata':{'schemaVersion':0,'job':'Mage','bag':{'maxSlots':3,'entryArray':[]}}}");
        cli = new Cli(game);
        save = game.characterFile("000");
        Cli.Result migrated = cli.run("migrate", "--apply");
        assertThat(migrated.exit()).as(migrated.err()).isZero();
        push = cli.run("history", "--json").each("id").get(0);
        game.project(OLDER);
    }

    @Test
    void aRenamedItemIsMappedBackThoughTheSaveHadNoneAtTheMigration() {
        game.play(save, "metadata.bag.entryArray", "[{'instanceId':'a','itemId':'health','count':1,'slot':0}]");

        assertThat(cli.run("revert", push, "--apply").exit()).isZero();
        assertThat(game.stored(save, "metadata.bag.entryArray[0].itemId")).isEqualTo("'red'");
    }

    @Test
    void aSaveThatTheOlderBuildCannotLoadFailsTheRevert() {
        game.play(save, "metadata.job", "'Paladin'");

        assertThat(cli.run("revert", push, "--apply").exit()).isEqualTo(1);
        assertThat(game.stored(save, "metadata.schemaVersion")).isEqualTo("0");
    }
}

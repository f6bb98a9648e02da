package dendro.views.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.ChangingGame;
import dendro.model.fixtures.Game;
import java.util.Map;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Ordinary changes in the window, each from the header edit to the push, and back after play. */
class MigrationRoundTripTest extends Window {
    private Map<String, String> olderBuild;

    @Override
    Game makeGame() {
        return ChangingGame.in(temp);
    }

    @BeforeEach
    void open() {
        olderBuild = ChangingGame.build(game);
        openSample();
        click("#go-migrations");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    Coins => Gold            | metadata.gold | 40       | 55     | metadata.coins | 55
    float Fame => int32 Fame | metadata.fame | 8        | 12     | metadata.fame  | 12
    Wizard, Mage => Mage     | metadata.path | 'Knight' | 'Mage' | metadata.path  | 'Mage'
    UPROPERTY() int32 Health = 100; => & Mana = 0; => Mana = 0; UPROPERTY() int32 Health = 100; | metadata.vitals.health | 80 | 60 | metadata.health | 60
    UPROPERTY() int32 BossKills = 0; => & Trophies; => Trophies; UPROPERTY() int32 BossKills = 0; | progress.bossKills | 2 | 3 | metadata.bossKills | 3
    TArray<FSkill> Skills => TMap<FName, int32> Skills | metadata.skills | {'fire':2,'ice':1} | {'fire':3} | metadata.skills | [{'id':'fire','rank':3}]
    """)
    void aChangeThatNeedsNoScript(
            String edits, String path, String migrated, String played, String oldPath, String rolledBack) {
        acceptProposalsFor(edits);
        migrate();
        assertThat(stored("000", path)).isEqualTo(migrated);

        playAndRollBack(path, played);

        assertThat(stored("000", oldPath)).isEqualTo(rolledBack);
    }

    @Test
    void aSplitInTwo() {
        acceptProposalsFor("FString FullName; => FString FirstName; UPROPERTY() FString LastName;");
        click("#steps", "script migrations/metadata-fullName.js");
        CodeArea script = lookup("#script").query();
        interact(() -> script.replaceText("""
    function migrate(d) { [d.firstName, d.lastName = ''] = (d.fullName ?? '').split(' '); delete d.fullName }
    function revert(d) { d.fullName = `${d.firstName} ${d.lastName}`.trim(); delete d.firstName; delete d.lastName }
    """));
        sees("#changes", "firstName");
        migrate();
        assertThat(stored("000", "metadata.lastName")).isEqualTo("'Voss'");

        playAndRollBack("metadata.lastName", "'Holt'");

        assertThat(stored("000", "metadata.fullName")).isEqualTo("'Ada Holt'");
    }

    @Test
    void aRenamedItemId() {
        game.edit("Items.csv", "iron-sword", "steel-sword");
        tab("Dry run");
        sees("#dry-run", "UnknownItem");
        click(
                "#dry-run",
                texts("#dry-run .summary-line")
                        .lines()
                        .filter(line -> line.startsWith("UnknownItem"))
                        .findFirst()
                        .orElseThrow());
        click(".button", "Add a step: replace iron-sword by steel-sword");
        migrate();
        assertThat(stored("000", "metadata.bag")).isEqualTo("[{'item':'steel-sword','count':1}]");

        playAndRollBack("metadata.bag", "[{'item':'steel-sword','count':2}]");

        assertThat(stored("000", "metadata.bag")).isEqualTo("[{'item':'iron-sword','count':2}]");
    }

    private void acceptProposalsFor(String edits) {
        ChangingGame.editHeader(game, edits);
        ChangingGame.raiseVersion(game);
        sees("#game-banner", "v1");
        click("#game-banner", "Update dendro.json…");
        sees("#proposals", "metadata");
        click("#submit");
    }

    private void migrate() {
        click("#save-project");
        tab("Dry run");
        sees("#dry-run", "Migrates cleanly");
        click("#stage-all");
        sees("#review", "Review");
        pushAll();
    }

    /** The older build is deployed again, with its project file. */
    private void playAndRollBack(String path, String played) {
        game.play(game.characterFile("000"), path, played).play(game.characterFile("000"), "metadata.level", "4");
        olderBuild.forEach(game::file);
        await(
                "the older project file",
                () -> shell.session()
                        .source()
                        .projectFile()
                        .get()
                        .document()
                        .text()
                        .equals(olderBuild.get("dendro.json")));
        // Until the older header is noticed too, a banner shifts the screen.
        awaitIdle();
        await(
                "the older header",
                () -> shell.session().source().game().get().findings().isEmpty());
        click("#go-history");
        click("#revert-push");
        sees("#review", "Review");
        pushAll();
        assertThat(stored("000", "metadata.level") + " v" + stored("000", "metadata.schemaVersion"))
                .isEqualTo("4 v0");
    }
}

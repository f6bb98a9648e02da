package dendro.views.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MigrationsScreenTest extends Window {
    private Path project;

    @BeforeEach
    void open() {
        project = game.root().resolve("dendro.json");
        openSample();
        click("#go-migrations");
    }

    @Test
    void aStepIsAddedInAFormWithItsMistakesInPlaceAndTheDiffFollowsTheTyping() {
        String before = Fixtures.text(project);
        sees(".version-chart", "v0 3 saves v1 2 saves v2 latest 3 saves v3 newer 1 save");
        click("#add-step");
        clickOn("rename: Renames a member in place.");
        sees("#mistake-path", "give \"path\"");
        enter("renown");
        click("#step-newName");
        enter("renown");
        sees("#mistake-newName", "to itself");
        enter("fame");
        sees("#changes", "fame");

        keys(KeyCode.CONTROL, KeyCode.S);

        await("the file", () -> Fixtures.text(project).contains("fame"));
        assertThat(Fixtures.text(project))
                .isEqualTo(
                        before.replace(
                                "\"keep\" }\n",
                                "\"keep\" },\n        { \"to\": 2, \"step\": \"rename\", \"path\": \"renown\", \"newName\": \"fame\" }\n"));
    }

    @Test
    void aScriptIsEditedWithALiveDiffAndStepsAreReordered() {
        click("#steps", "script migrations/purse-to-pence.js");
        CodeArea script = lookup("#script").query();
        interact(() -> {
            script.requestFocus();
            script.selectRange(
                    script.getText().indexOf("* 12"), script.getText().indexOf("* 12") + 4);
        });
        write("* 100");
        sees("#changes", "4135");

        click("#steps", "script migrations/purse-to-pence.js");
        keys(KeyCode.ALT, KeyCode.DOWN);
        click("#save-project");

        assertThat(Fixtures.text(game.root().resolve("migrations/purse-to-pence.js")))
                .contains("* 100");
        assertThat(Fixtures.text(project)).containsSubsequence("\"move\"", "\"script\"");
    }

    @Test
    void aRemovedStepComesBackWithUndo() {
        click("#steps", "remove seenIntro");
        keys(KeyCode.DELETE);
        assertThat(texts("#steps")).doesNotContain("seenIntro");

        keys(KeyCode.CONTROL, KeyCode.Z);

        sees("#steps", "remove seenIntro");
        assertThat(lookup("#save-project").query().isDisabled()).isTrue();
    }

    @Test
    void theFileIsReloadedWhenItChangesOnDiskAndItsMistakesAreListed() {
        Fixtures.write(project, Fixtures.text(project).replace("\"renown\": \"int64\"", "\"renown\": \"int46\""));

        sees("#mistake-count", "1 error");
        click("#mistake-count");

        sees("#mistakes", "unknown type \"int46\"");
        sees("#project-text", "int46");
    }

    @Test
    void aDryRunOpensIntoDiffsMendsInOneClickAndStagesSomeOrAll() {
        tab("Dry run");
        sees("#dry-run", "Migrates cleanly 5 saves");
        sees("#dry-run", "metadata: shillings renamed to purse 1 save");
        click("#dry-run", "metadata: seenIntro removed");
        keys(KeyCode.DOWN);
        click(".button", "Add a step: remove nickname");
        // The step needs v3, which the game doesn't have yet.
        sees("#dry-run", "Migrates cleanly 2 saves");
        assertThat(Fixtures.text(project)).doesNotContain("nickname");
        keys(KeyCode.CONTROL, KeyCode.S);
        await("the file", () -> Fixtures.text(project).contains("nickname"));
        raiseTheGamesVersion();
        sees("#dry-run", "metadata: v2 raised to v3");
        tab("Steps");
        sees("#steps", "remove nickname");
        tab("Dry run");

        click("#dry-run", "Migrates cleanly");
        click("#dry-run-saves", "character/002");
        sees("#changes", "purse");
        click("#stage-selected");
        sees("#review", "Review 1 change");
        click("#go-migrations");
        click("#stage-all");
        pushAll();

        assertThat(stored("002", "metadata.purse") + stored("008", "metadata.nickname"))
                .isEqualTo("147null");
    }

    @Test
    void thePredictionIsHeldAgainstWhatTheGameSaved() {
        Game played = new Game(temp.resolve("played"));
        Fixtures.sample(played.root());
        played.play(played.characterFile("002"), "metadata.schemaVersion", "2");
        tab("Check against the game");

        click("#played-folder");
        enter(played.root().toString());
        keys(KeyCode.ENTER);

        sees("#comparisons", "character/002 · metadata disagrees with the steps");
        sees("#disagreements", "metadata.purse 147 12");
    }

    @Test
    void aHeaderEditBecomesAProposedStepAndThenTheGamesFunction() {
        game.edit("Source/Saltmarsh/SailorData.h", "Renown", "Fame");
        raiseTheGamesVersion();
        sees("#game-banner", "v3");
        click("#game-banner", "Update dendro.json…");
        sees("#proposals", "metadata.renown likely");
        click("#submit");
        click("#steps", "rename renown → fame");
        sees("#step-matches", "Matches");
        sees("#step-in-game", "The game can do this step");
        click("#save-project");

        click("#generate");
        click("#submit");

        sees("#toasts", "Wrote the game's code");
        assertThat(Fixtures.text(game.root().resolve("Source/Saltmarsh/SaltmarshCharacter.dendro.cpp")))
                .contains("Value.Fame = Migrated.Fame;");
    }

    private void raiseTheGamesVersion() {
        game.edit("Source/Saltmarsh/SailorData.h", "SchemaVersion = 2", "SchemaVersion = 3")
                .edit(
                        "Source/Saltmarsh/SaltmarshCharacter.cpp",
                        "LatestMetadataSchemaVersion = 2",
                        "LatestMetadataSchemaVersion = 3");
    }
}

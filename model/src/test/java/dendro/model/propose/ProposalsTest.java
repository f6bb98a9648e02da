package dendro.model.propose;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.check.Report;
import dendro.model.edit.ProblemFix;
import dendro.model.edit.ProjectDraft;
import dendro.model.fixtures.ChangingGame;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.json.JsonObject;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.schema.Mistake;
import dendro.model.schema.ProjectFile;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProposalsTest {
    private Game game;

    @BeforeEach
    void makeGame(@TempDir Path folder) {
        game = ChangingGame.in(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    Coins => Gold                                            | metadata.coins: Rename to gold (likely, 1)
    int32 Coins => float Gold                                | metadata.coins: Rename to gold (likely, 1)
    float Fame => int32 Renown                               | metadata.fame: Rename to renown (likely, 1); metadata.fame: Convert to int32, rounding to the nearest (likely, 1)
    int32 Coins => int64 Coins                               |
    int32 Coins => FString Coins                             | metadata.coins: Convert to string (certain, 1)
    Bag; => Bag; UPROPERTY() int32 Luck;                     |
    UPROPERTY() int32 Coins = 0; =>                          | metadata.coins: Remove the value (likely, 1)
    UPROPERTY() int32 Health = 100; => & Mana = 0; => Mana = 0; UPROPERTY() int32 Hp; | metadata.health: Move to metadata.vitals.hp (guess, 1)
    FVitals Vitals => int32 Mana                             | metadata.vitals.mana: Move to metadata.mana (likely, 1); metadata.vitals: Remove the empty struct (likely, 1)
    FVitals Vitals => FVitals Body & Mana => Magic           | metadata.vitals: Rename to body (likely, 1); metadata.vitals.mana: Rename to magic (likely, 1)
    Rank => Tier                                             | metadata.skills[*].rank: Rename to tier (likely, 1)
    Count => Amount                                          | Slot.count: Rename to amount (likely, 1)
    Wizard => Warlock                                        | metadata.path = "Wizard": Replace by Warlock (likely, 1)
    TArray<FSkill> Skills => TMap<FName, FSkill> Skills      | metadata.skills: Turn into a map by id (guess, 1)
    TArray<FSkill> Skills => int32 Skills                    | metadata.skills: Write a script to migrate skills (likely, 1)
    """)
    void eachChangeGetsAStepWithItsSurenessAndItsSaves(String edits, String expected) {
        ChangingGame.editHeader(game, edits);

        assertThat(proposed()).isEqualTo(Objects.toString(expected, ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"wizard", "EPath::Wizard"})
    void anotherSpellingOfARetiredNameIsReplacedFirst(String spelling) {
        ChangingGame.editHeader(game, "Wizard => Warlock");
        game.play(game.characterFile("001"), "metadata.path", "'" + spelling + "'");

        assertThat(proposed())
                .isEqualTo("metadata.path = \"" + spelling + "\": Replace " + spelling
                        + " by Wizard (certain, 1); metadata.path = \"Wizard\": Replace by Warlock (likely, 1)");
    }

    @Test
    void anInsertedEnumValueNeedsAStepOnlyForSavesThatHoldANumber() {
        ChangingGame.editHeader(game, "Knight, => Knight, Archer,");
        assertThat(proposed()).isEmpty();

        game.play(game.characterFile("001"), "metadata.path", "2");

        assertThat(proposed()).isEqualTo("metadata.path = 2: Replace the number by Mage (certain, 1)");
    }

    @Test
    void aCoreRedirectMakesARenameCertainEvenWhereTheOldNameIsUsedAgain() {
        ChangingGame.editHeader(
                game,
                "int32 Coins => int32 Purse & int32 BossKills => int32 Coins & Wizard => Sage & Mage => Mage, Warlock");
        game.file("Config/DefaultEngine.ini", """
    [CoreRedirects]
    +PropertyRedirects=(OldName="/Script/Tor.Sheet.Coins",NewName="/Script/Tor.Sheet.Purse")
    +EnumRedirects=(OldName="/Script/Tor.EPath",ValueChanges=(("EPath::Wizard","EPath::Warlock")))
    """);

        assertThat(proposed())
                .contains(
                        "metadata.coins: Rename to purse (certain, 1)",
                        "Replace by Warlock (certain, 1)",
                        "metadata.bossKills: Rename to coins (guess, 1)");
    }

    @Test
    void theVersionIsRaisedWhereTheGameForgotAndEachStepHasALine() {
        ChangingGame.editHeader(game, "Coins => Gold & float Fame => int32 Fame & Wizard => Warlock");
        try (Workspace workspace = game.open()) {
            ProposedMigration migration = workspace.projectSetup().proposeMigration(null, null, Progress.NONE);
            ProjectFile saved = workspace.saveProject(migration.draft(Map.of(0, 1)));

            assertThat(migration.notes(Map.of()))
                    .containsExactly(
                            "The steps raise character.metadata to v1, but the game is still at v0. Raise the version in the game too.");
            assertThat(saved.mistakes()).isEmpty();
            assertThat(saved.document().text().lines().filter(line -> line.contains("\"step\"")))
                    .hasSize(3)
                    .anyMatch(line -> line.contains("floor"));
        }
        assertThat(proposed()).isEmpty();
    }

    @Test
    void aSaveThatOnlyTheGamesCodeRefusesCountsAsFailing() {
        ChangingGame.editHeader(game, "Wizard => Warlock");

        try (Workspace workspace = game.open()) {
            Report report =
                    workspace.checker().check(workspace.find("character/000").get(0));

            assertThat(report.loads()).isFalse();
            assertThat(report.sentence()).contains("won't load", "in the game's code", "Wizard");
        }
    }

    @Test
    void aStepThatWasWrittenByHandIsNotProposedAgain() {
        try (Workspace workspace = game.open()) {
            workspace.saveProject(
                    ProjectDraft.of(workspace.projectFile()).addingStep("character.metadata", 1, "rename", (JsonObject)
                            Fixtures.json("{'path':'coins','newName':'gold'}")));
        }
        ChangingGame.editHeader(game, "Coins => Gold");
        ChangingGame.raiseVersion(game);

        assertThat(proposed()).isEmpty();
    }

    @Test
    void aDroppedValueIsOfferedItsMoveBeforeItsRemoval() {
        ChangingGame.editHeader(
                game,
                "UPROPERTY() int32 Health = 100; => & Mana = 0; => Mana = 0; UPROPERTY() int32 Health; & UPROPERTY() int32 BossKills = 0; => & Trophies; => Trophies; UPROPERTY() int32 BossKills;");
        try (Workspace workspace = game.open()) {
            workspace.projectSetup().write(workspace.projectSetup().propose(null, null, Progress.NONE));
            Save save = workspace.find("character/000").get(0);

            assertThat(workspace.checker().check(save).problems().stream()
                            .map(problem -> ProblemFix.of(problem, save, workspace.checker())
                                    .get(0)
                                    .label()))
                    .containsExactly("Add a step: move to vitals.health", "Add a step: move to progress.bossKills");
        }
    }

    @Test
    void aPathThatMatchesNothingSaysSoWithTheLikelyPath() {
        try (Workspace workspace = game.open()) {
            List<Report> reports = new ArrayList<>();
            workspace.check(reports::add, Progress.NONE);
            ProjectDraft draft = ProjectDraft.of(workspace.projectFile())
                    .addingStep("character.metadata", 1, "remove", (JsonObject)
                            Fixtures.json("{'path':'metadata.health'}"));

            StepHints hints = workspace.migrations().hints(draft, "character.metadata", 0, reports);

            assertThat(hints.matches()).startsWith("Matches 0 of 2 saves");
            assertThat(hints.likelyPath()).isEqualTo("health");
            assertThat(hints.suggestions().get("path")).contains("vitals.mana", "skills[*].rank");
            assertThat(draft.check().mistakes())
                    .singleElement()
                    .extracting(Mistake::message)
                    .asString()
                    .endsWith("write health");
        }
    }

    private String proposed() {
        try (Workspace workspace = game.open()) {
            return workspace.projectSetup().proposeMigration(null, null, Progress.NONE).proposals().stream()
                    .map(each -> each.subject() + ": " + each.options().get(0) + " (" + each.sureness() + ", "
                            + each.saves() + ")")
                    .collect(Collectors.joining("; "));
        }
    }
}

package dendro.model.propose;

import static dendro.model.fixtures.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.check.DryRun;
import dendro.model.check.MigrationPlan;
import dendro.model.edit.ProblemFix;
import dendro.model.edit.ProjectDraft;
import dendro.model.fixtures.ChangingGame;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.json.Clash;
import dendro.model.json.JsonObject;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.save.Outcome;
import dendro.model.save.ProblemKind;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ordinary changes, each from the header edit to the push, and back after play. */
class HeaderToRollbackTest {
    private Path temp;
    private Game game;
    private Path ada;
    private Map<String, String> olderBuild;

    @BeforeEach
    void makeGame(@TempDir Path folder) {
        temp = folder;
        game = ChangingGame.in(folder);
        ada = game.characterFile("000");
        olderBuild = ChangingGame.build(game);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    Coins => Gold                                                                   | metadata.gold        | 40       | 55       | metadata.coins       | 55
    float Fame => int32 Fame                                                        | metadata.fame        | 8        | 12       | metadata.fame        | 12
    float Fame => int32 Fame                                                        | metadata.fame        | 8        | 8        | metadata.fame        | 7.5
    UPROPERTY() int32 Health = 100; => & Mana = 0; => Mana = 0; UPROPERTY() int32 Health = 100; | metadata.vitals.health | 80 | 60 | metadata.health | 60
    UPROPERTY() int32 BossKills = 0; => & Trophies; => Trophies; UPROPERTY() int32 BossKills = 0; | progress.bossKills | 2 | 3  | metadata.bossKills   | 3
    Wizard, Mage => Mage & Knight, => Knight, Wizardess,                            | metadata.path        | 'Wizardess' | 'Wizardess' | metadata.path  | 'Wizard'
    Wizard, Mage => Mage                                                            | metadata.path        | 'Knight' | 'Mage'   | metadata.path        | 'Mage'
    TArray<FSkill> Skills => TMap<FName, int32> Skills                              | metadata.skills      | {'fire':2,'ice':1} | {'fire':3,'ice':1,'air':1} | metadata.skills | [{'id':'fire','rank':3},{'id':'ice','rank':1},{'id':'air','rank':1}]
    Count => Amount                                                                 | progress.trophies[0].amount | 9 | 10       | progress.trophies[0].count | 10
    """)
    void aChangeIsProposedPushedAndRolledBackWithWhatWasPlayed(
            String edits, String path, String migrated, String played, String oldPath, String rolledBack) {
        ChangingGame.editHeader(game, edits);
        ChangingGame.raiseVersion(game);
        if (path.contains("trophies")) {
            ChangingGame.raiseProgressVersion(game);
        }
        acceptProposals();
        String push = migrate();
        assertThat(game.stored(ada, path)).isEqualTo(migrated);

        game.play(ada, path, played).play(ada, "metadata.level", "4");
        rollBack(push);

        assertThat(game.stored(ada, oldPath)).isEqualTo(rolledBack);
        assertThat(game.stored(ada, "metadata.level") + " v" + game.stored(ada, "metadata.schemaVersion"))
                .isEqualTo("4 v0");
    }

    @Test
    void aMovedValueGetsTheRenameOfALaterRelease() {
        ChangingGame.editHeader(
                game, "UPROPERTY() int32 BossKills = 0; => & Trophies; => Trophies; UPROPERTY() int32 BossKills = 0;");
        ChangingGame.raiseVersion(game);
        acceptProposals();
        ChangingGame.editHeader(game, "BossKills => BossesKilled");
        ChangingGame.raiseProgressVersion(game);
        acceptProposals();

        migrate();

        assertThat(game.stored(ada, "progress.bossesKilled")).isEqualTo("2");
    }

    @ParameterizedTest
    @CsvSource({"BossKills,bossKills", "BossesKilled,bossesKilled"})
    void aMemberThatMovesBackKeepsItsValueInSavesThatNeverMovedIt(String member, String key) {
        ChangingGame.editHeader(
                game, "UPROPERTY() int32 BossKills = 0; => & Trophies; => Trophies; UPROPERTY() int32 BossKills = 0;");
        ChangingGame.raiseVersion(game);
        acceptProposals();
        ChangingGame.editHeader(
                game,
                "Trophies; UPROPERTY() int32 BossKills = 0; => Trophies; & FullName; => FullName; UPROPERTY() int32 "
                        + member + " = 0;");
        ChangingGame.raiseProgressVersion(game);
        acceptProposals();

        String push = migrate();

        assertThat(game.stored(ada, "metadata." + key)).isEqualTo("2");
        assertThat(game.stored(ada, "progress")).doesNotContain("bossKills");
        game.play(ada, "metadata." + key, "5");
        rollBack(push);
        assertThat(game.stored(ada, "metadata.bossKills")).isEqualTo("5");
    }

    @Test
    void aSplitGetsAScriptThatFailsUntilItIsWrittenAndRollsBackByItsRevert() {
        ChangingGame.editHeader(game, "FString FullName; => FString FirstName; UPROPERTY() FString LastName;");
        ChangingGame.raiseVersion(game);
        acceptProposals();
        try (Workspace workspace = game.open()) {
            assertThat(workspace
                            .migrations()
                            .dryRun(workspace.checker().project(), Progress.NONE)
                            .migrating())
                    .isEmpty();
        }
        game.file("migrations/metadata-fullName.js", """
    function migrate(d) { [d.firstName, d.lastName = ''] = (d.fullName ?? '').split(' '); delete d.fullName }
    function revert(d) { d.fullName = `${d.firstName} ${d.lastName}`.trim(); delete d.firstName; delete d.lastName }
    """);
        String push = migrate();
        game.play(ada, "metadata.lastName", "'Holt'");

        rollBack(push);

        assertThat(game.stored(ada, "metadata.fullName")).isEqualTo("'Ada Holt'");
        assertThat(game.stored(ada, "metadata")).doesNotContain("lastName");
    }

    @Test
    void aRenamedItemIsOfferedAsAStepAndComesBackWithItsNewCount() {
        game.edit("Items.csv", "iron-sword", "steel-sword");
        try (Workspace workspace = game.open()) {
            Save save = workspace.find("character/000").get(0);
            ProblemFix.OfProject fix = (ProblemFix.OfProject)
                    ProblemFix.of(workspace.checker().check(save).problems().get(0), save, workspace.checker())
                            .get(0);
            workspace.saveProject(fix.applyTo(ProjectDraft.of(workspace.projectFile())));
        }
        String push = migrate();
        assertThat(game.stored(ada, "metadata.bag")).isEqualTo("[{'item':'steel-sword','count':1}]");
        game.play(ada, "metadata.bag", "[{'item':'steel-sword','count':2},{'item':'steel-sword','count':1}]")
                .edit("Items.csv", "steel-sword", "iron-sword");

        rollBack(push);

        assertThat(game.stored(ada, "metadata.bag"))
                .isEqualTo("[{'item':'iron-sword','count':2},{'item':'iron-sword','count':1}]");
    }

    @Test
    void aRemovedValueComesBackFromTheJournal() {
        ChangingGame.editHeader(game, "UPROPERTY() FString FullName; =>");
        ChangingGame.raiseVersion(game);
        acceptProposals();
        String push = migrate();
        game.play(ada, "metadata.level", "4");

        rollBack(push);

        assertThat(game.stored(ada, "metadata.fullName") + game.stored(ada, "metadata.level"))
                .isEqualTo("'Ada Voss'4");
    }

    @Test
    void onlyTheValuesOfAScriptWithoutRevertAreInConflictAndTheDryRunSaysSo() {
        game.file("double.js", "function migrate(d) { d.coins *= 2 }");
        ChangingGame.raiseVersion(game);
        try (Workspace workspace = game.open()) {
            workspace.saveProject(ProjectDraft.of(workspace.projectFile())
                    .addingStep("character.metadata", 1, "script", (JsonObject) json("{'file':'double.js'}")));
            assertThat(workspace
                            .migrations()
                            .dryRun(workspace.checker().project(), Progress.NONE)
                            .rollback())
                    .contains("has conflicts", "revert(data)");
        }
        String push = migrate();
        game.play(ada, "metadata.coins", "81")
                .play(ada, "metadata.level", "4")
                .play(game.characterFile("001"), "metadata.level", "2");
        olderBuild.forEach(game::file);

        List<Receipt> receipts = revert(push);

        assertThat(receipts).extracting(Receipt::outcome).containsExactly(Outcome.CONFLICT, Outcome.WRITTEN);
        assertThat(receipts.get(0).message()).contains("metadata.coins").doesNotContain("level");
        assertThat(revert(push, PushOptions.PREVIEW.withPreference(Clash.Side.THEIRS))
                        .get(0)
                        .message())
                .contains("may misread it", "revert(data)");

        game.file(
                        "double.js",
                        "function migrate(d) { d.coins *= 2 } function revert(d) { d.coins = Math.floor(d.coins / 2) }")
                .play(ada, "metadata.coins", "90");
        revert(push);
        assertThat(game.stored(ada, "metadata.coins")).isEqualTo("45");
    }

    @Test
    void aRollbackUsesThePushedScriptIfTodaysMigratesDifferently() {
        String script = "function migrate(d) { d.coins *= 100 } function revert(d) { d.coins /= 100 }";
        ChangingGame.raiseVersion(game);
        addScriptStep("metadata", script);
        String push = migrate();
        game.play(ada, "metadata.coins", "4500").file("up.js", script.replace("100", "10"));

        rollBack(push);

        assertThat(game.stored(ada, "metadata.coins")).isEqualTo("45");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMovedValueGetsItsNewFieldsLaterStepsAndComesBackThroughThem(boolean createsField) {
        if (createsField) {
            game.play(ada, "progress", "{}");
        }
        moveBossKillsThenMultiply();

        String push = migrate();
        assertThat(game.stored(ada, "progress.bossKills")).isEqualTo("20");
        assertThat(game.stored(ada, "progress.schemaVersion")).isEqualTo("1");
        game.play(ada, "progress.bossKills", "30");
        rollBack(push);

        assertThat(game.stored(ada, "metadata.bossKills")).isEqualTo("3");
        assertThat(game.stored(ada, "progress")).doesNotContain("bossKills");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{}", "{'schemaVersion':0}"})
    void whatPlayGivesAMovedMemberComesBackEvenIfThereWasNothingToMove(String progress) {
        game.play(ada, "metadata", "{'schemaVersion':0,'level':3}").play(ada, "progress", progress);
        moveBossKillsThenMultiply();
        String push = migrate();
        game.play(ada, "progress", "{'schemaVersion':1,'bossKills':30}");

        rollBack(push);

        assertThat(game.stored(ada, "metadata.bossKills")).isEqualTo("3");
        assertThat(game.stored(ada, "progress")).isEqualTo(progress);
    }

    @Test
    void aValueThatCannotReturnToItsFieldStopsTheSaveFromGoingDown() {
        moveBossKillsThenMultiply();
        game.play(ada, "metadata", "{}").play(ada, "progress", "{'schemaVersion':1,'bossKills':30}");

        List<Receipt> receipts = migrateDown();

        assertThat(receipts.get(0).message()).contains("progress.bossKills holds 3");
        assertThat(game.stored(ada, "progress.bossKills")).isEqualTo("30");
    }

    @Test
    void aMigrationIsNotRolledBackOverALaterOneOfTheSameVersion() {
        String stored = Fixtures.text(ada);
        String script = "function migrate(d) { d.coins *= 10 } function revert(d) { d.coins /= 10 }";
        ChangingGame.raiseVersion(game);
        addScriptStep("metadata", script);
        String first = migrate();
        Fixtures.write(ada, stored);
        game.file("up.js", script.replace("10", "100"));
        migrate();
        olderBuild.forEach(game::file);

        assertThat(revert(first).get(0).message()).contains("a later push migrated it again");
        assertThat(game.stored(ada, "metadata.coins")).isEqualTo("4000");
    }

    @Test
    void aMovedValueGoesDownThroughItsNewFieldsLaterSteps() {
        moveBossKillsThenMultiply();
        migrate();

        migrateDown();

        assertThat(game.stored(ada, "metadata.bossKills")).isEqualTo("2");
    }

    @Test
    void aMoveWithNoToVersionFailsIfTheOtherFieldHasAStepThatMayConcernTheValue() {
        moveBossKillsThenMultiply();
        game.file(
                "dendro.json",
                Fixtures.text(game.root().resolve("dendro.json")).replaceFirst(",\\s*\"toVersion\": 0", ""));

        try (Workspace workspace = game.open()) {
            assertThat(workspace
                            .checker()
                            .check(workspace.find("character/000").get(0))
                            .problems())
                    .anyMatch(problem -> problem.kind() == ProblemKind.MIGRATION_FAILED
                            && problem.cause().contains("toVersion"));
        }
    }

    @Test
    void noSaveIsRaisedAboveTheVersionThatTheGameHas() {
        ChangingGame.editHeader(game, "Coins => Gold");
        acceptProposals();

        try (Workspace workspace = game.open()) {
            DryRun ofDraft =
                    workspace.migrations().dryRun(workspace.projectFile().project(), Progress.NONE);
            DryRun run = workspace.migrations().run(PushOptions.APPLY, receipt -> {}, Progress.NONE);
            assertThat(run.keys(MigrationPlan.Group.FAILS))
                    .hasSize(2)
                    .isEqualTo(ofDraft.keys(MigrationPlan.Group.FAILS));
            assertThat(workspace.game().findings())
                    .anyMatch(finding -> finding.message().contains("Raise the version in the game"));
        }
        assertThat(game.stored(ada, "metadata.schemaVersion")).isEqualTo("0");
    }

    @Test
    void aCharacterThatWasCreatedSinceGoesDownToTheOlderBuild() {
        ChangingGame.editHeader(
                game,
                "Coins => Gold & UPROPERTY() int32 BossKills = 0; => & Trophies; => Trophies; UPROPERTY() int32 BossKills = 0; & TArray<FSkill> Skills => TMap<FName, int32> Skills");
        ChangingGame.raiseVersion(game);
        acceptProposals();
        game.character(
                "002",
                "{'id':'002','name':'Cy','metadata':{'schemaVersion':1,'gold':6,'skills':{'air':1}},'progress':{'schemaVersion':0,'bossKills':1}}");

        migrateDown();

        assertThat(json(game.stored(game.characterFile("002"), "metadata"))
                        .sameValue(
                                json("{'schemaVersion':0,'coins':6,'skills':[{'id':'air','rank':1}],'bossKills':1}")))
                .isTrue();
        assertThat(game.stored(game.characterFile("002"), "progress")).isEqualTo("{'schemaVersion':0}");
    }

    private void moveBossKillsThenMultiply() {
        ChangingGame.editHeader(
                game, "UPROPERTY() int32 BossKills = 0; => & Trophies; => Trophies; UPROPERTY() int32 BossKills = 0;");
        ChangingGame.raiseVersion(game);
        acceptProposals();
        ChangingGame.raiseProgressVersion(game);
        addScriptStep(
                "progress",
                "function migrate(d) { if (d.bossKills) d.bossKills *= 10 } function revert(d) { if (d.bossKills) d.bossKills /= 10 }");
    }

    private void addScriptStep(String field, String script) {
        try (Workspace workspace = game.open()) {
            workspace.saveProject(ProjectDraft.of(workspace.projectFile())
                    .addingStep("character." + field, 1, "script", (JsonObject) json("{'file':'up.js'}"))
                    .withScript("up.js", script));
        }
    }

    private void acceptProposals() {
        try (Workspace workspace = game.open()) {
            workspace.saveProject(workspace
                    .projectSetup()
                    .proposeMigration(null, null, Progress.NONE)
                    .draft(Map.of()));
        }
    }

    private String migrate() {
        try (Workspace workspace = game.open()) {
            DryRun run = workspace.migrations().run(PushOptions.APPLY, receipt -> {}, Progress.NONE);
            assertThat(run.findings()).isEmpty();
            return workspace.history().pushes().get(0).id();
        }
    }

    private List<Receipt> migrateDown() {
        List<Receipt> receipts = new ArrayList<>();
        Path older = Fixtures.write(temp.resolve("older.json"), olderBuild.get("dendro.json"));
        try (Workspace workspace = game.open()) {
            workspace.migrations().runDownTo(older, PushOptions.APPLY, receipts::add, Progress.NONE);
        }
        return receipts;
    }

    /** The older build is deployed again, with its project file. */
    private void rollBack(String push) {
        olderBuild.forEach(game::file);
        assertThat(revert(push))
                .allSatisfy(receipt ->
                        assertThat(receipt.outcome()).as(receipt.message()).isEqualTo(Outcome.WRITTEN));
    }

    private List<Receipt> revert(String push) {
        return revert(push, PushOptions.APPLY);
    }

    private List<Receipt> revert(String push, PushOptions options) {
        List<Receipt> receipts = new ArrayList<>();
        try (Workspace workspace = game.open()) {
            workspace.history().revert(push, List.of(), options, receipts::add, Progress.NONE);
        }
        return receipts;
    }
}

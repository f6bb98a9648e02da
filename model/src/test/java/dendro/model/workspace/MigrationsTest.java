package dendro.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.check.DryRun;
import dendro.model.check.GameComparison;
import dendro.model.edit.Edit;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.json.Difference;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MigrationsTest extends Bench {
    private static final String WORLD = """
            {'gameDataVersion':1,'character':{'data':{'struct':'D','latest':1,'migrations':[{'to':1,'step':'rename','path':'chest','newName':'home'}]}},'items':{'door':{'struct':'D'}},
             'worldMigrations':[{'to':1,'step':'replaceType','old':'gate','new':'door'},{'to':1,'step':'removeType','type':'rubble'},
               {'to':1,'step':'renameId','old':'a','new':'z'},{'to':1,'step':'renameMap','old':'Town','new':'City'}],
             'structs':{'D':{'home':'ref','all':'array<ref>','note':'string'}}}""";

    private void world(String items) throws IOException {
        Files.delete(town);
        town = game.mapFile("UEDPIE_0_Town");
        workspace = game.project(WORLD)
                .character(
                        "000", "{'lastLocation':{'zoneName':'Town'},'data':{'schemaVersion':0,'chest':'a','note':'a'}}")
                .map("UEDPIE_0_Town", "{'persistentItems':[" + items + "]}")
                .open();
    }

    @Test
    void theFourWorldMigrationsWorkAcrossSavesAsOnePushThatRevertsExactly() throws IOException {
        world(
                "{'id':'r','typeId':'rubble'},{'id':'a','typeId':'gate'},{'id':'b','typeId':'door','data':{'schemaVersion':0,'all':['a','b']}}");
        Map<String, String> before = Fixtures.snapshot(game.root());

        assertThat(outcomes(migrate())).hasSize(5).containsOnly(Outcome.WRITTEN);

        assertThat(town).doesNotExist();
        assertThat(game.stored(game.mapFile("UEDPIE_0_City"), "persistentItems"))
                .isEqualTo(
                        "[{'id':'z','typeId':'door'},{'id':'b','typeId':'door','data':{'schemaVersion':0,'all':['z','b']}}]");
        assertThat(game.stored(ash, ""))
                .isEqualTo("{'lastLocation':{'zoneName':'City'},'data':{'schemaVersion':1,'home':'z','note':'a'}}");
        assertThat(migrate()).isEmpty();
        assertThat(workspace.history().pushes()).hasSize(1);

        workspace.history().stageRevert(lastPush(), List.of());
        assertThat(outcomes(push(workspace, PushOptions.APPLY.withForce(true))))
                .hasSize(5)
                .containsOnly(Outcome.WRITTEN);
        assertThat(Fixtures.snapshot(game.root())).isEqualTo(before);
    }

    @Test
    void itemsWithoutIdsAreMigratedAndARevertThatWasPartlyRefusedIsFinishedByForce() throws IOException {
        world("{'typeId':'rubble'},{'typeId':'gate'},{'typeId':'door'}");
        Map<String, String> before = Fixtures.snapshot(game.root());
        assertThat(outcomes(migrate())).containsOnly(Outcome.WRITTEN);
        String id = lastPush();
        List<Receipt> receipts = new ArrayList<>();

        workspace.history().revert(id, List.of(), PushOptions.APPLY, receipts::add, Progress.NONE);
        assertThat(outcomes(receipts)).contains(Outcome.REFUSED, Outcome.WRITTEN);
        workspace.history().revert(id, List.of(), PushOptions.APPLY.withForce(true), receipts::add, Progress.NONE);

        assertThat(Fixtures.snapshot(game.root())).isEqualTo(before);
    }

    @Test
    void aSaveThatCannotBeMigratedIsToldWhichOfItsReferencesAreLeftBehind() throws IOException {
        world("{'id':'a','typeId':'door'}");
        game.character("000", "{'metadata':{'unversioned':1},'data':{'schemaVersion':1,'home':'a'}}");

        assertThat(migrate().get(0).problems())
                .map(problem -> problem.kind() + " " + problem.path())
                .containsExactly("Unversioned metadata", "DanglingRef data.home");
    }

    @Test
    void worldMigrationsCanBeStagedAndPushedLikeAnyEdit() throws IOException {
        world("{'id':'r','typeId':'rubble'},{'id':'a','typeId':'gate'}");

        workspace
                .migrations()
                .stage(
                        workspace
                                .migrations()
                                .dryRun(workspace.checker().project(), Progress.NONE)
                                .migrating(),
                        Progress.NONE);

        assertThat(push()).hasSize(4).containsOnly(Outcome.WRITTEN);
        assertThat(game.stored(game.mapFile("UEDPIE_0_City"), "persistentItems"))
                .isEqualTo("[{'id':'z','typeId':'door'}]");
    }

    @Test
    void aRenameWhoseNewNameIsTakenFailsEverySaveThatItWouldTouch() throws IOException {
        world("{'id':'a','typeId':'door'},{'id':'z','typeId':'door'}");
        game.map("UEDPIE_0_City", "{}");
        Map<String, String> before = Fixtures.snapshot(game.root());

        assertThat(migrate())
                .map(receipt -> receipt.key() + " " + receipt.outcome() + " "
                        + receipt.problems().get(0).cause().replaceAll(".* fails: |:.*", ""))
                .containsExactly(
                        "character/000 failed both maps exist",
                        "world/UEDPIE_0_Town failed both maps exist",
                        "item/UEDPIE_0_Town/a failed items with both ids exist");
        assertThat(Fixtures.snapshot(game.root())).isEqualTo(before);
    }

    @Test
    void aDryRunGroupsTheSavesSumsUpLikeChangesAndNamesWhatIsDropped() {
        Fixtures.sample(game.root());
        assertThat(town.toFile().delete()).isTrue();
        Map<String, String> before = Fixtures.snapshot(game.root());

        DryRun run = game.open().migrations().dryRun(game.open().checker().project(), Progress.NONE);

        assertThat(run).hasToString("24 unchanged, 5 migrate cleanly, 0 with warnings, 6 fail, 1 left alone");
        assertThat(run.changes().get("metadata: changed by migrations/purse-to-pence.js"))
                .hasSize(3);
        assertThat(run.drops())
                .containsOnlyKeys(
                        "metadata: seenIntro removed",
                        "metadata.nickname is not in the struct, so it is dropped by the game");
        assertThat(Fixtures.snapshot(game.root())).isEqualTo(before);
    }

    @Test
    void withoutAProjectFileNoVersionIsEverRaised() throws IOException {
        Files.delete(game.root().resolve("dendro.json"));
        workspace = game.character("001", "{'metadata':{'schemaVersion':5}}").open();

        assertThat(workspace.migrations().stage(List.of(ASH), Progress.NONE)).isZero();
        assertThatThrownBy(() -> workspace.staging().edit(ASH, Edit.markDirty("metadata")))
                .hasMessageContaining("no steps");
    }

    @Test
    void aDryRunCanBeCancelled() {
        Progress cancelled = new Progress() {
            @Override
            public void update(int done, int total) {}

            @Override
            public boolean cancelled() {
                return true;
            }
        };

        assertThatThrownBy(
                        () -> workspace.migrations().dryRun(workspace.checker().project(), cancelled))
                .isInstanceOf(CancellationException.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for (;;) {}",
                "(function f() { f() })()",
                "throw 'no'",
                "let a = []; for (;;) a.push(new Array(100000).fill(1.5))"
            })
    void aScriptThatRunsAwayFailsItsSavesAndNothingElse(String runaway) {
        game.file("m.js", "function migrate(data) { if (data.gold == 13) { " + runaway + " } data.gold *= 100 }");
        IntStream.range(0, 40)
                .forEach(i -> game.character(
                        String.format(Locale.ROOT, "%03d", i), "{'metadata':{'schemaVersion':0,'gold':" + i + "}}"));
        workspace = game.open();

        List<Receipt> receipts = migrate();

        assertThat(receipts)
                .hasSize(40)
                .filteredOn(receipt -> receipt.outcome() != Outcome.WRITTEN)
                .singleElement()
                .satisfies(receipt ->
                        assertThat(receipt.problems().get(0).cause()).startsWith("step 0 (script, to v1) fails: m.js"));
        assertThat(Stream.of("013", "039").map(id -> game.stored(game.characterFile(id), "metadata.gold")))
                .containsExactly("13", "3900");
    }

    @Test
    void theGamesOwnMigrationIsHeldAgainstTheSteps(@TempDir Path temp) {
        Game played = new Game(temp);
        List<String> saved = List.of(
                "{'schemaVersion':1,'gold':200,'level':0,'class':'Mage'}",
                "{'schemaVersion':1,'gold':2}",
                "{'schemaVersion':0,'gold':200}",
                "{'schemaVersion':0,'gold':2}");
        for (int i = 0; i < saved.size(); i++) {
            game.character("00" + i, "{'metadata':{'schemaVersion':0,'gold':2}}");
            played.character("00" + i, "{'metadata':" + saved.get(i) + "}");
        }

        List<GameComparison> comparisons = workspace.migrations().compareWithGame(played.root(), Progress.NONE);

        assertThat(comparisons)
                .map(GameComparison::result)
                .containsExactly(
                        GameComparison.Result.AGREES,
                        GameComparison.Result.DISAGREES,
                        GameComparison.Result.STALE_VERSION,
                        GameComparison.Result.NOT_SAVED);
        assertThat(comparisons.get(1).differences())
                .map(Difference::toString)
                .containsExactly("metadata.gold: 200 -> 2");
    }
}

package dendro.model.propose;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.check.DryRun;
import dendro.model.check.Report;
import dendro.model.edit.ProblemFix;
import dendro.model.edit.ProjectDraft;
import dendro.model.fixtures.ChangingGame;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.json.JsonPath;
import dendro.model.push.PushOptions;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.scan.PassRule;
import dendro.model.schema.Mistake;
import dendro.model.schema.ProjectFile;
import dendro.model.stored.Baseline;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The checks of items keep up with changes to the game. */
class InventoryChangesTest {
    private Game game;

    @BeforeEach
    void makeGame(@TempDir Path folder) {
        game = ChangingGame.in(folder);
    }

    @Test
    void aMarkFollowsTheRenamesOfItsArrayAndItsEntries() {
        ChangingGame.editHeader(game, "Bag; => Pack; & FName Item; => FName ItemName; & Count => Amount");

        try (Workspace workspace = game.open()) {
            assertThat(workspace
                            .saveProject(workspace
                                    .projectSetup()
                                    .proposeMigration(null, null, Progress.NONE)
                                    .draft(Map.of()))
                            .mistakes())
                    .isEmpty();
        }

        assertThat(game.stored(game.root().resolve("dendro.json"), "containers"))
                .isEqualTo("{'Sheet.pack':{'entry':{'item':'itemName','count':'amount'}}}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    Sheet.bag    | {'entry':{'item':'item','count':'qty'}} | Slot has no qty
    Sheet.bag    | {}                                      | Slot has no itemId
    Sheet.vitals | {}                                      | Sheet has no array vitals
    Sheet.pack   | {}                                      | Sheet has no array pack
    """)
    void aMarkThatChecksNothingGetsAWarning(String name, String mark, String warning) {
        try (Workspace workspace = game.open()) {
            ProjectFile file = ProjectDraft.of(workspace.projectFile())
                    .withEntry(JsonPath.of("containers").key(name), Fixtures.json(mark))
                    .check();

            assertThat(file.isUsable()).isTrue();
            assertThat(file.mistakes())
                    .singleElement()
                    .extracting(Mistake::message)
                    .asString()
                    .startsWith(warning);
        }
    }

    @Test
    void anEntryOutsideEveryContainerIsCheckedAndRenamedToo() {
        game.edit("Items.csv", "bread", "rye-bread");

        try (Workspace workspace = game.open()) {
            DryRun.Finding finding = workspace
                    .migrations()
                    .dryRun(workspace.checker().project(), Progress.NONE)
                    .findings()
                    .get(0);
            assertThat(finding.example().path()).hasToString("progress.trophies[0]");
            Save save = workspace.read(finding.newest());
            ProblemFix.OfProject fix = (ProblemFix.OfProject)
                    ProblemFix.of(finding.example(), save, workspace.checker()).get(0);
            workspace.saveProject(fix.applyTo(ProjectDraft.of(workspace.projectFile())));

            Report report = workspace.checker().check(save);
            assertThat(new PassRule(false, true, Baseline.NONE).judge(report).passes())
                    .isFalse();
            assertThat(new PassRule(true, true, Baseline.NONE).judge(report).passes())
                    .isTrue();
            assertThat(workspace
                            .migrations()
                            .run(PushOptions.APPLY, receipt -> {}, Progress.NONE)
                            .findings())
                    .isEmpty();
        }

        assertThat(game.stored(game.characterFile("000"), "progress.trophies[0].item"))
                .isEqualTo("'rye-bread'");
    }
}

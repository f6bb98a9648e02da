package dendro.model.edit;

import static dendro.model.fixtures.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.check.MigrationPlan;
import dendro.model.check.Report;
import dendro.model.check.Status;
import dendro.model.file.Folders;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.save.Key;
import dendro.model.save.Save;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectDraftTest {
    private Game game;
    private Workspace workspace;
    private Path file;

    @BeforeEach
    void setUp(@TempDir Path temp) {
        game = new Game(temp);
        Fixtures.sample(game.root());
        // The game's code would add its own findings to every change of the project file.
        Folders.delete(game.root().resolve("Source"));
        workspace = game.open();
        file = game.root().resolve("dendro.json");
    }

    private List<ProblemFix> fixes(String key) {
        Save save = workspace.find(key).get(0);
        return ProblemFix.of(workspace.checker().check(save).problems().get(0), save, workspace.checker());
    }

    private Report afterFix(String key, int which) {
        workspace.saveProject(
                ((ProblemFix.OfProject) fixes(key).get(which)).applyTo(ProjectDraft.of(workspace.projectFile())));
        return workspace.checker().check(workspace.find(key).get(0));
    }

    @Test
    void aDroppedValueIsMendedByARenameOrARemoveAndTheFilesFormattingStays() {
        String before = Fixtures.text(file);
        assertThat(fixes("character/008"))
                .map(ProblemFix::label)
                .containsExactly("Add a step: rename to title", "Add a step: remove nickname");

        assertThat(afterFix("character/008", 0).problems()).isEmpty();

        assertThat(Fixtures.text(file))
                .isEqualTo(
                        before.replace("\"latest\": 2", "\"latest\": 3")
                                .replace(
                                        "\"keep\" }\n",
                                        "\"keep\" },\n        { \"to\": 3, \"step\": \"rename\", \"path\": \"nickname\", \"newName\": \"title\" }\n"));
    }

    @Test
    void aMissingTypeIsMendedByReplacingOrRemovingIt() {
        String trap = "item/UEDPIE_0_L_Reedbeds/trap-1";
        assertThat(fixes(trap))
                .map(ProblemFix::label)
                .startsWith("Add a step: replace eel-trap by beacon")
                .endsWith("Add a step: delete every eel-trap");

        assertThat(afterFix(trap, fixes(trap).size() - 1).status()).isEqualTo(Status.NEEDS_MIGRATION);
    }

    @Test
    void aFieldsFirstStepGetsALineOfItsOwn() {
        ProjectDraft draft = ProjectDraft.of(workspace.projectFile())
                .addingStep("world", 1, "remove", (JsonObject) json("{'path':'tide'}"));

        assertThat(draft.document().text())
                .contains(
                        "\"world\": { \"struct\": \"Coast\", \"latest\": 1, \"migrations\": [\n    { \"to\": 1, \"step\": \"remove\", \"path\": \"tide\" }\n  ] },");
    }

    @Test
    void aDraftsScriptIsPreviewedBeforeItIsSavedAndKeepsItsLineEnds() {
        Path script = Fixtures.write(
                game.root().resolve("migrations/purse-to-pence.js"), "function migrate(data) {\r\n}\r\n");
        workspace.reloadProject();
        ProjectDraft draft = ProjectDraft.of(workspace.projectFile())
                .withScript("migrations/purse-to-pence.js", "function migrate(data) {\n  data.purse = 1;\n}\n");

        MigrationPlan plan = workspace
                .migrations()
                .plan(Key.character("", "002"), draft.check().project());
        assertThat(JsonPath.parse("metadata.purse").get(plan.after().root())).hasToString("1");
        assertThat(Fixtures.text(script)).doesNotContain("purse");

        workspace.saveProject(draft);
        assertThat(Fixtures.text(script)).isEqualTo("function migrate(data) {\r\n  data.purse = 1;\r\n}\r\n");
    }

    @Test
    void aFileThatChangedOnDiskMeanwhileIsNotOverwritten() {
        ProjectDraft draft = ProjectDraft.of(workspace.projectFile()).withLatest("world", 1);
        Fixtures.write(file, "{}");

        assertThatThrownBy(draft::save).hasMessageContaining("changed on disk");
        assertThat(Fixtures.text(file)).isEqualTo("{}");
    }
}

package dendro.model.bulk;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.edit.Edit;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.game.LastLocation;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.plan.ActionJob;
import dendro.model.push.PushOptions;
import dendro.model.query.Filter;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleActionsTest {
    private static final Key FIRST = Key.character("", "000");

    @TempDir
    Path temp;

    private Game game;

    @BeforeEach
    void copySample() {
        game = new Game(temp);
        Fixtures.sample(game.root());
    }

    private static void run(Workspace workspace, String action, Key key) {
        ActionJob job = new ActionJob(
                workspace.actions().named(action), List.of(key), Filter.ALL, JsonObject.EMPTY, List.of(), false, "");
        workspace
                .actions()
                .run(
                        job,
                        PushOptions.APPLY,
                        receipt -> assertThat(receipt.outcome())
                                .as(receipt.message())
                                .isEqualTo(Outcome.WRITTEN),
                        Progress.NONE);
    }

    @Test
    void stagedEditsBecomeAnActionForAnotherCharacter() {
        try (Workspace workspace = game.open()) {
            workspace.staging().edit(FIRST, Edit.set(JsonPath.parse("metadata.level"), JsonNumber.of(40)));
            workspace.saveProject(workspace.actions().record(FIRST, "Ready for the raid"));

            run(workspace, "ready-for-the-raid", Key.character("", "008"));

            assertThat(game.stored(game.characterFile("008"), "metadata.level")).isEqualTo("40");
            assertThat(game.stored(game.characterFile("000"), "metadata.level")).isEqualTo("14");
        }
    }

    @Test
    void anActionMovesACharacterToASpawn() {
        game.edit("dendro.json", "\"actions\": {", "\"actions\": {\"rescue\": {\"do\": [{\"spawn\": \"cove\"}]},");
        try (Workspace workspace = game.open()) {
            run(workspace, "rescue", FIRST);

            assertThat(game.stored(game.characterFile("000"), LastLocation.LOADED.toString()))
                    .contains("cove");
        }
    }
}

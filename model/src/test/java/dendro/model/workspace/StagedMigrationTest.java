package dendro.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Game;
import dendro.model.save.Key;
import dendro.model.save.Progress;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StagedMigrationTest {
    @Test
    void changingAScriptAfterStagingDrawsAWarning(@TempDir Path temp) {
        Game game = new Game(temp)
                .project(
                        "{'character':{'metadata':{'latest':1,'migrations':[{'to':1,'step':'script','file':'m.js'}]}}}")
                .file("m.js", "function migrate(data) { data.gold *= 100 }")
                .character("000", "{'metadata':{'schemaVersion':0,'gold':1}}");
        try (Workspace workspace = game.open()) {
            workspace.migrations().stage(List.of(Key.character("", "000")), Progress.NONE);
            workspace.reloadProject();
            assertThat(workspace.takeWarnings()).isEmpty();

            game.edit("m.js", "100", "1000");
            workspace.reloadProject();

            assertThat(workspace.takeWarnings()).singleElement().asString().contains("the old steps");
        }
    }
}

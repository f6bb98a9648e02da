package dendro.app.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.check.DryRun;
import dendro.model.fixtures.Fixtures;
import dendro.model.save.Progress;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourcesTest {

    @Test
    void twoThirdsOfTheBenchmarksCharactersMigrateCleanlyAndEachHasAboutEightKilobytes(@TempDir Path temp)
            throws SQLException {
        Sources data = new Sources(temp, 33);

        try (Workspace workspace = Workspace.open(data.folder(), null, Settings.in(data.home()))) {
            DryRun run = workspace.migrations().dryRun(workspace.checker().project(), Progress.NONE);
            assertThat(run).hasToString("11 unchanged, 22 migrate cleanly, 0 with warnings, 0 fail, 0 left alone");
        }
        assertThat(Fixtures.text(data.folder().resolve(Sources.CHARACTERS).resolve("000.json")))
                .hasSizeBetween(7_500, 9_000);
    }
}

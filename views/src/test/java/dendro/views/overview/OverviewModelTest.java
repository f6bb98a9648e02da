package dendro.views.overview;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.check.SourceHealth;
import dendro.model.fixtures.Rows;
import dendro.model.save.ProblemKind;
import dendro.model.save.Progress;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Workspace;
import dendro.views.session.Notices;
import dendro.views.session.Session;
import dendro.views.task.TestThread;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OverviewModelTest {
    @Test
    void aRealmIsCountedBeyondItsFirstPage(@TempDir Path temp) throws Exception {
        try (Rows rows = new Rows(Rows.Engine.SQLITE, temp).withTables();
                TestThread ui = new TestThread()) {
            rows.run(
                    "WITH RECURSIVE n(i) AS (SELECT 1000 UNION ALL SELECT i + 1 FROM n WHERE i < 2199) INSERT INTO PlayerCharacter (id, createdAt, updatedAt, playerId, name, metadata)"
                            + " SELECT i, 0, 0, 'p', 'N' || i, CASE WHEN i < 2000 THEN '{\"schemaVersion\":0}' ELSE '{\"gold\":1}' END FROM n");
            try (Workspace workspace =
                    Workspace.open(Path.of(rows.address()), null, Settings.in(temp.resolve("home")))) {
                Session session = Session.open(workspace, ui.tasks, new Notices());
                session.source().catalog().load(Progress.NONE);
                OverviewModel model = new OverviewModel(session.source());

                model.reloadSaves();
                ui.awaitIdle();

                SourceHealth health = model.summary.get().health();
                assertThat(health.tally().failing()).isEqualTo(200);
                assertThat(health.causes().get(0))
                        .extracting(SourceHealth.Cause::kind, SourceHealth.Cause::saves, SourceHealth.Cause::name)
                        .containsExactly(ProblemKind.UNVERSIONED, 200, "N2000");
                assertThat(health.versions().get(0).saves()).containsExactly(Map.entry(0, 1000));
            }
        }
    }
}

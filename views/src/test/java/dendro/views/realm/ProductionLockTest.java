package dendro.views.realm;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Rows;
import dendro.model.realm.Connection;
import dendro.model.realm.Passwords;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Source;
import dendro.model.workspace.Workspace;
import dendro.views.session.Notices;
import dendro.views.session.Session;
import dendro.views.task.TestThread;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProductionLockTest {
    private Instant now = Instant.EPOCH;

    @Test
    void productionLocksItselfOnceItHasBeenIdle(@TempDir Path temp) throws Exception {
        try (Rows rows = new Rows(Rows.Engine.SQLITE, temp).withTables();
                TestThread ui = new TestThread();
                Workspace workspace = Workspace.open(
                        new Source.OfRealm(Connection.EMPTY
                                .with(Connection.Part.DATABASE, rows.address())
                                .with(Connection.Part.ENVIRONMENT, "production")),
                        null,
                        Settings.in(temp.resolve("home")),
                        Passwords.none())) {
            Session session = Session.open(workspace, ui.tasks, new Notices());
            ProductionLock lock = new ProductionLock(
                    session.source(), session.edits(), session.notices(), workspace.realm(), () -> now);
            lock.set(false);
            ui.awaitIdle();

            for (int minutes : List.of(14, 16)) {
                now = Instant.EPOCH.plus(Duration.ofMinutes(minutes));
                lock.tick();
                ui.awaitIdle();
                assertThat(workspace.realm().isLocked()).isEqualTo(minutes > 15);
            }
        }
    }
}

package dendro.views.connection;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Relay;
import dendro.model.fixtures.Rows;
import dendro.model.realm.Connection;
import dendro.model.realm.Link;
import dendro.model.realm.Passwords;
import dendro.model.workspace.Settings;
import dendro.views.task.TestThread;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The dialog without a window. The test's thread stands in for the JavaFX thread. */
class ConnectionModelTest {
    private final TestThread ui = new TestThread();

    @AfterEach
    void close() {
        ui.close();
    }

    @Test
    void aBackendsFolderFillsTheRoutesInAndEachHasItsOwnStatus(@TempDir Path temp) throws Exception {
        Path backend = temp.resolve("RedwoodBackend");
        new Rows(Rows.Engine.SQLITE, backend).withTables().close();
        Fixtures.write(
                backend.resolve("config.yaml"),
                "director: {frontend: {connection: {external: {host: 127.0.0.1, port: " + Relay.freePort()
                        + "}}}}\nrealm: {instances: {default: {development: {db-file: realm-dev.db}}}}");
        ConnectionModel model = new ConnectionModel(Settings.in(temp), Passwords.none(), Connection.EMPTY, ui.tasks);

        model.fillFrom(backend.toString());
        ui.awaitIdle();

        assertThat(model.field(Connection.Part.NAME).text().get()).isEqualTo("development");
        assertThat(model.field(Connection.Part.DATABASE).status().get()).allMatch(Link::up);
        assertThat(model.field(Connection.Part.DIRECTOR).status().get().get(0).detail())
                .contains("nothing is listening at that address");
        model.field(Connection.Part.DATABASE).text().set("other.db");
        assertThat(model.field(Connection.Part.DATABASE).status().get()).isNull();
    }
}

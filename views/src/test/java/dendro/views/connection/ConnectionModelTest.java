package dendro.views.connection;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Relay;
import dendro.model.fixtures.Rows;
import dendro.model.realm.Connection;
import dendro.model.realm.Link;
import dendro.model.realm.Passwords;
import dendro.model.workspace.Settings;
import dendro.views.kit.Tasks;
import java.nio.file.Path;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The dialog without a window. The test's thread stands in for the JavaFX thread. */
class ConnectionModelTest {
    private final Queue<Runnable> posted = new ConcurrentLinkedQueue<>();
    private final Tasks tasks = new Tasks(posted::add, failure -> {
        throw new AssertionError(failure);
    });

    @AfterEach
    void close() {
        tasks.close();
    }

    @Test
    void aBackendsFolderFillsTheRoutesInAndEachHasItsOwnStatus(@TempDir Path temp) throws Exception {
        Path backend = temp.resolve("RedwoodBackend");
        new Rows(Rows.Engine.SQLITE, backend).withTables().close();
        Fixtures.write(
                backend.resolve("config.yaml"),
                "director: {frontend: {connection: {external: {host: 127.0.0.1, port: " + Relay.freePort()
                        + "}}}}\nrealm: {instances: {default: {development: {db-file: realm-dev.db}}}}");
        ConnectionModel model = new ConnectionModel(Settings.in(temp), Passwords.none(), Connection.EMPTY, tasks);

        model.fillFrom(backend.toString());
        Fixtures.await("the tests", () -> {
            for (Runnable next = posted.poll(); next != null; next = posted.poll()) {
                next.run();
            }
            return Stream.of(Connection.Part.DIRECTOR, Connection.Part.DATABASE)
                    .map(part -> model.field(part).status().get())
                    .allMatch(links -> links != null && !links.isEmpty());
        });

        assertThat(model.field(Connection.Part.NAME).text().get()).isEqualTo("development");
        assertThat(model.field(Connection.Part.DATABASE).status().get()).allMatch(Link::up);
        assertThat(model.field(Connection.Part.DIRECTOR).status().get().get(0).detail())
                .contains("nothing listens there");
        model.field(Connection.Part.DATABASE).text().set("other.db");
        assertThat(model.field(Connection.Part.DATABASE).status().get()).isNull();
    }
}

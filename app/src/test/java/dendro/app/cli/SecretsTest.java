package dendro.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.app.demo.DemoRealm;
import dendro.model.edit.Edit;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.fixtures.Gzip;
import dendro.model.fixtures.Rows;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.realm.Connection;
import dendro.model.realm.Passwords;
import dendro.model.realm.Url;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Source;
import dendro.model.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A day's work leaves no secret in anything that Dendro prints or keeps. */
class SecretsTest {
    private final StringBuilder printed = new StringBuilder();
    private Game game;

    @BeforeEach
    void create(@TempDir Path temp) {
        game = new Game(temp);
        Settings.in(game.home()).setSafety("", Duration.ZERO, Duration.ZERO);
    }

    private void run(int exit, String... arguments) {
        Cli.Result result = new Cli(game).raw(arguments);
        printed.append(result.out()).append(result.err());
        assertThat(result.exit()).as("%s", result).isEqualTo(exit);
    }

    private void stage(String source, String key) {
        Settings settings = Settings.in(game.home());
        Passwords passwords = Passwords.none();
        try (Workspace workspace =
                Workspace.open(Source.parse(source, settings, passwords), null, settings, passwords)) {
            workspace.keepStage();
            workspace
                    .staging()
                    .edit(workspace.find(key).get(0).key(), Edit.set(JsonPath.of("name"), new JsonString("Staged")));
        }
    }

    private String printedAndKept() throws IOException {
        StringBuilder all = new StringBuilder(printed);
        for (String name : Fixtures.snapshot(game.home()).keySet()) {
            Path file = game.home().resolve(name);
            all.append(name).append(name.endsWith(".gz") ? Gzip.read(file) : Fixtures.text(file));
        }
        return all.toString();
    }

    @ParameterizedTest
    @EnumSource
    void aDatabasesPasswordAndItsSecretColumnsStayInIt(Rows.Engine engine) throws Exception {
        try (Rows rows = new Rows(engine, game.root()).withTables()) {
            rows.insert("PlayerCharacter", "{'id':'000','name':'Ash','playerId':'p','metadata':{'schemaVersion':0}}")
                    .insert("PlayerIdentity", "{'id':'p','nickname':'Gull','passwordHash':'hashed-secret'}");
            String source = rows.address();

            run(0, "snapshot", source, "start");
            run(0, "add", source, "world/p1", "data.n", "1", "--apply");
            run(0, "get", source, "world/p1");
            run(0, "get", source, "player/p");
            run(0, "ls", source, "--csv", "--column", "*");
            run(0, "check", source, "--junit", game.home().resolve("junit.xml").toString());
            run(0, "copy", source, "character/000", source, "--apply");
            run(
                    0,
                    "copy",
                    source,
                    "world/p1",
                    game.home().resolve("report.json").toString(),
                    "--apply");
            run(0, "history", source);
            stage(source, "character/000");

            assertThat(printedAndKept())
                    .contains(".snapshot.gz", ".changes.gz", "Staged", "Overworld", "Gull")
                    .doesNotContain(
                            "open-sesame",
                            "hashed-secret",
                            Objects.requireNonNullElse(Url.passwordIn(source), "no password"));
        }
    }

    @Test
    void aDirectorsPasswordAndTokenStayOnTheWire(@TempDir Path scratch) throws IOException {
        try (DemoRealm demo = DemoRealm.start(scratch, 0, news -> {})) {
            String source = demo.connection().get(Connection.Part.DIRECTOR).replace("admin@", "admin:demo@");

            run(0, "snapshot", source, "start");
            run(0, "set", source, "character/002", "name", "\"Renamed\"", "--apply");
            run(0, "ls", source, "--csv", "--column", "*");
            run(0, "history", source);
            run(2, "ls", source.replace(":demo@", ":hunter2@"));
            run(2, "ls", source.replace(":demo@", ":hunter2@"), "--no-such-option", source);
            stage(source, "character/002");

            assertThat(printedAndKept())
                    .contains("Renamed", "Staged")
                    .doesNotContain(":demo@", "\"demo\"", "hunter2")
                    .doesNotContainIgnoringCase("token", "\"secret\"");
        }
    }
}

package dendro.model.realm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.fixtures.Fixtures;
import dendro.model.json.JsonString;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FoundConnectionTest {
    private static final String PRODUCTION = """
    environment: {development: False}
    admin:
      default-user: {username: ops@example.com, password: 0123}
    persistence: {database: {provider: postgresql}}
    director:
      frontend: {connection: {external: {host: director.example.com, port: 443, tls: true}}}
      persistence:
        database:
          runtime-access: &shared {host: db.example.com, port: 6432, database: redwood, schema: director, user: game, password: "p@ss: w"}
          deployment-access: *shared
    realm:
      instances:
        eu:
          name: Europe
          characters: {archival-period-days: 30}
          persistence:
            database:
              runtime-access: {host: pg.redwood.svc.cluster.local, port: 5432, user: inside, password: x}
              deployment-access: {host: db.example.com, port: 6432, database: redwood, schema: realm, user: game, password: "p@ss: w"}
        us:
          name: America
          persistence: {database: {deployment-access: {host: localhost, port: -1}}}
    """;

    @TempDir
    Path temp;

    private final Passwords passwords = Passwords.none();

    private FoundConnection from(Path path, String realm) {
        return FoundConnection.from(path.toString(), realm, passwords);
    }

    @Test
    void aMergedConfigurationGivesEveryRouteAndKeepsItsSecretsOutOfTheConnection() {
        Path file = Fixtures.write(
                temp.resolve("live.yaml"), PRODUCTION.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_16));
        assertThatThrownBy(() -> from(file, "")).hasMessageContaining("several realms: eu, us");

        Connection connection = from(file, "eu").connection();
        assertThat(connection.toJson().toMap())
                .extractingFromEntries(part -> part.getKey() + " " + ((JsonString) part.getValue()).value())
                .containsExactlyInAnyOrder(
                        "director wss://ops%40example.com@director.example.com:443",
                        "realm Europe",
                        "database postgresql://game@db.example.com:6432/redwood?schema=realm",
                        "directorDatabase postgresql://game@db.example.com:6432/redwood?schema=director",
                        "archivalDays 30",
                        "environment production");
        assertThat(connection.logins()).extracting(passwords::find).containsExactly("0123", "p@ss: w");
        assertThat(from(file, "america").notes()).singleElement().asString().contains("port-forward");
    }

    @Test
    void aFolderGivesItsConfigurationInEitherSpellingOrElseRedwoodsDefaults() {
        Path backend = temp.resolve("backend");
        Path database = Fixtures.write(backend.resolve("realm-default-dev.db"), "");
        Fixtures.write(backend.resolve("package.json"), "{}");
        assertThat(from(backend, "").connection().summary())
                .isEqualTo("ws://admin@director.localhost:3001, " + database);
        assertThat(from(backend, "").connection().isProduction()).isFalse();

        Fixtures.write(
                backend.resolve("merged.json"),
                Fixtures.json(
                                "{'admin':{'defaultUser':{'username':'root','password':'pw'}},'director':{'frontend':{'connection':{'external':{'host':'director.localhost','port':4001,'tls':false}}}},"
                                        + "'realm':{'instances':{'default':{'development':{'dbFile':'./data/r.db'},'gameServers':{'local':{'project':'../Game/Game.uproject'}}}}}}")
                        .toString());
        Fixtures.write(temp.resolve("Game/Game.uproject"), "{}");
        Path project = Fixtures.write(temp.resolve("Game/dendro.json"), "{}");
        Connection connection = from(backend, "").connection();
        assertThat(connection.summary())
                .isEqualTo("ws://root@director.localhost:4001, " + backend.resolve("data/r.db") + ", "
                        + backend.resolve("director-dev.db"));
        assertThat(connection.file(Connection.Part.PROJECT)).isEqualTo(project);
    }

    @Test
    void aBrokenConfigurationIsNamedWithItsLineAndNeverQuoted() {
        Path file = Fixtures.write(temp.resolve("c.yaml"), "admin:\n  password: \"hunter2\n  x: [");

        assertThatThrownBy(() -> from(file, ""))
                .hasMessageContaining("not valid YAML at line")
                .hasMessageNotContaining("hunter2")
                .hasNoCause();
        assertThatThrownBy(() -> from(Fixtures.write(file, "a: 1"), "")).hasMessageContaining("get-config");
    }

    @Test
    void anUnrealProjectNamesItsDirectorAndRedwoodJsonOverridesThat() {
        Path project = Fixtures.write(temp.resolve("Game.uproject"), "{}");
        assertThatThrownBy(() -> from(project, "")).hasMessageContaining("names no Director");

        Fixtures.write(
                temp.resolve("Config/DefaultProjectSettings.ini"),
                "[/Script/Redwood.RedwoodSettings]\r\nDirectorUri=\"ws://director.localhost:3001\"\r\n[Other]\r\nDirectorUri=no\r\n");
        assertThat(UnrealProject.connection(temp.resolve("Saved/Persistence")).summary())
                .isEqualTo("ws://admin@director.localhost:3001");
        Fixtures.write(temp.resolve("redwood.json"), "{\"directorUri\": \"wss://play.example.com\"}");
        assertThat(from(temp, "").connection().summary()).isEqualTo("wss://admin@play.example.com");
    }
}

package dendro.model.workspace;

import static dendro.model.realm.Connection.Part.DATABASE;
import static dendro.model.realm.Connection.Part.DEPLOYED_PROJECT;
import static dendro.model.realm.Connection.Part.DIRECTOR;
import static dendro.model.realm.Connection.Part.ENVIRONMENT;
import static dendro.model.realm.Connection.Part.NAME;
import static dendro.model.workspace.Bench.set;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.DendroException;
import dendro.model.check.DryRun;
import dendro.model.edit.Edit;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.fixtures.Rows;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.realm.Connection;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Reason;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Connections, and the care that production takes. */
class ProductionTest extends RealmBench {
    private static final PushOptions CONFIRMED =
            PushOptions.APPLY.withMessage("Ticket 7").withConfirmation("live").withServersStopped(true);
    private static final String VERSION_ONE =
            "{'character':{'metadata':{'latest':1,'migrations':[{'to':1,'step':'rename','path':'gold','newName':'coins'}]}}}";

    @Test
    void productionOpensReadOnlyAndAPushNeedsAMessageItsNameAndWordOnWhoPlays() {
        Rows rows = rows(Rows.Engine.SQLITE);
        open(DATABASE, rows.address(), NAME, "live", ENVIRONMENT, "production");
        Edit edit = set("metadata.gold", "5");
        assertThatThrownBy(() -> stage("character/000", edit)).hasMessageContaining("read-only");
        assertReceipt(push("character/000", edit, PushOptions.PREVIEW), Outcome.PREVIEW, "");
        assertReceipt(
                push("character/000", edit, CONFIRMED.withMessage(" ").withForce(true)),
                Outcome.REFUSED,
                "needs a message");
        assertReceipt(
                push("character/000", edit, CONFIRMED.withConfirmation("Live")),
                Outcome.REFUSED,
                "needs the connection's name");
        assertReceipt(
                push("character/000", edit, CONFIRMED.withServersStopped(false)),
                Outcome.REFUSED,
                "the servers are stopped");
        assertThat(rows.stored("000", "metadata.gold")).isEqualTo("100");
        workspace.realm().setLocked(false);
        stage("character/000", edit);
        assertReceipt(Bench.push(workspace, CONFIRMED).get(0), Outcome.WRITTEN, "");
        assertThat(revertLast()).containsExactly(Outcome.REFUSED);
    }

    @Test
    void aVersionIsRaisedInProductionOnlyIfTheDeployedBuildLoadsIt() {
        Rows rows = rows(Rows.Engine.SQLITE);
        Game game = new Game(temp)
                .project(VERSION_ONE)
                .file("deployed.json", "{\"character\":{\"metadata\":{\"latest\":0}}}");
        open(DATABASE, rows.address(), NAME, "live", ENVIRONMENT, "production");
        assertReceipt(migrate(CONFIRMED.withForce(true)).get(0), Outcome.REFUSED, "the deployed build's dendro.json");
        open(
                DATABASE,
                rows.address(),
                NAME,
                "live",
                ENVIRONMENT,
                "production",
                DEPLOYED_PROJECT,
                game.root().resolve("deployed.json"));
        assertReceipt(migrate(PushOptions.PREVIEW).get(0), Outcome.REFUSED, "deployed");
        assertReceipt(
                migrate(CONFIRMED.withForce(true)).get(0), Outcome.REFUSED, "Deploy the build with metadata v1 first");
        assertReceipt(
                push("character/000", set("metadata.schemaVersion", "1"), CONFIRMED.withForce(true)),
                Outcome.REFUSED,
                "Deploy the build");
        DryRun dryRun = workspace.migrations().dryRun(workspace.checker().project(), Progress.NONE);
        assertThat(dryRun.awaitingDeployment()).containsOnlyKeys("metadata v1");
        assertThat(dryRun.migrating()).isEmpty();
        game.file("deployed.json", VERSION_ONE.replace('\'', '"'));
        assertReceipt(migrate(CONFIRMED).get(0), Outcome.WRITTEN, "");
        assertThat(rows.stored("000", "metadata.coins")).isEqualTo("100");
    }

    @Test
    void aSaveThatTheDeployedBuildCannotLoadIsStillNotWrittenAboveItsVersion() {
        Rows rows = rows(Rows.Engine.SQLITE);
        String steps = "{'to':1,'step':'remove','path':'level'}";
        String project =
                "{'character':{'metadata':{'struct':'M','latest':%d,'migrations':[%s]}},'structs':{'M':{'gold':'int32','level':'E'}},'enums':{'E':['A']}}";
        Game game = new Game(temp)
                .project(project.formatted(2, steps))
                .file("deployed.json", project.formatted(1, steps).replace('\'', '"'));
        rows.run("UPDATE `PlayerCharacter` SET metadata = '{\"schemaVersion\":0,\"level\":\"Old\"}'");
        open(DATABASE, rows.address(), DEPLOYED_PROJECT, game.root().resolve("deployed.json"));

        assertThat(workspace
                        .checker()
                        .check(workspace.find("character/000").get(0))
                        .loads())
                .isFalse();
        assertThat(migrate(PushOptions.APPLY)).extracting(Receipt::reason).containsExactly(Reason.ABOVE_DEPLOYED);
    }

    @ParameterizedTest
    @CsvSource({
        "ws://admin@localhost:3001, development, 0",
        "ws://admin@[::1]:3001, development, 0",
        "ws://admin@director.example:3001, production, 1",
        "ws://admin@127.0.0.1.example, production, 1",
        "wss://admin@director.example, production, 0",
        "postgresql://u@127.0.0.1/realm, development, 0",
        "postgresql://u@db.example/realm, production, 0",
        "postgres://u@db.example/realm?sslmode=disable, production, 1"
    })
    void whatIsNotOnThisMachineIsProductionAndAPlainPasswordDrawsAWarning(
            String text, String environment, int warnings) {
        Connection connection = ((Source.OfRealm) Source.parse(text, settings(), passwords)).connection();
        assertThat(connection.environment()).hasToString(environment);
        assertThat(connection.warnings()).hasSize(warnings);
        assertThat(connection.with(ENVIRONMENT, "staging").isProduction()).isFalse();
    }

    @Test
    void aSavedConnectionHasNoPasswordAndMarksItsAddressHoweverThatIsTyped() {
        Connection live = connection(
                NAME,
                "live",
                ENVIRONMENT,
                "production",
                DIRECTOR,
                "ws://admin:p@ss:w/rd@localhost:9",
                DATABASE,
                "postgresql://u:hunter2@localhost:9/realm");
        settings().connections().save(live);
        assertThat(live.logins()).extracting(passwords::find).containsExactly("p@ss:w/rd", "hunter2");
        assertThat(Fixtures.text(temp.resolve("home/connections.json"))).doesNotContain("hunter2", "w/rd");
        assertThat(Source.parse("@Live", settings(), passwords)).isEqualTo(new Source.OfRealm(live));
        assertThat(Stream.of("postgres://other@127.0.0.1:9/realm?schema=public", "ws://root@127.0.0.1:9"))
                .allMatch(text -> ((Source.OfRealm) Source.parse(text, settings(), passwords))
                        .connection()
                        .isProduction());
        assertThatThrownBy(() -> Source.parse("@lvie", settings(), passwords)).hasMessageContaining("live");
        assertThatThrownBy(() -> Source.parse("mysql://u:hunter2@localhost/x", settings(), passwords))
                .hasMessageNotContaining("hunter2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "postgresql://u@127.0.0.1:x/?password=a@SECRET",
                "postgresql://u:my SECRET@127.0.0.1:99999/db",
                "host=127.0.0.1 password=SECRET"
            })
    void anAddressThatIsTurnedDownIsNotEchoedWithItsPassword(String text) {
        assertThatThrownBy(() -> connection(DATABASE, text))
                .isInstanceOf(DendroException.class)
                .hasMessageNotContaining("SECRET");
    }

    @Test
    void productionsDatabaseStaysProductionUnderAnotherConnectionOrALink() throws IOException {
        Path file = Path.of(rows(Rows.Engine.SQLITE).address());
        settings().connections().save(connection(NAME, "live", ENVIRONMENT, "production", DATABASE, file));
        assertThat(settings()
                        .connections()
                        .marked(connection(
                                NAME,
                                "dev",
                                ENVIRONMENT,
                                "development",
                                DATABASE,
                                Fixtures.link(temp.resolve("link.db"), file)))
                        .isProduction())
                .isTrue();
    }

    @Test
    void ofTwoProductionConnectionsToOneDatabaseEachKeepsItsOwnName() {
        String database = rows(Rows.Engine.SQLITE).address();
        Stream.of("eu", "live")
                .forEach(name -> settings()
                        .connections()
                        .save(connection(
                                Connection.Part.NAME,
                                name,
                                Connection.Part.ENVIRONMENT,
                                "production",
                                DATABASE,
                                database)));

        assertThat(settings()
                        .connections()
                        .marked(settings().connections().named("live").with(Connection.Part.SAVE_INTERVAL, "5"))
                        .name())
                .isEqualTo("live");
    }
}

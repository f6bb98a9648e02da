package dendro.model.workspace;

import static dendro.model.realm.Connection.Part.DATABASE;
import static dendro.model.workspace.Bench.add;
import static dendro.model.workspace.Bench.outcomes;
import static dendro.model.workspace.Bench.set;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Relay;
import dendro.model.fixtures.Rows;
import dendro.model.push.PushOptions;
import dendro.model.realm.PasswordNeeded;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Unreachable;
import java.io.IOException;
import java.net.URI;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A real PostgreSQL behind a connection that fails. */
class PostgresOutagesTest extends RealmBench {
    private Rows rows;
    private Relay relay;
    private String address;

    @BeforeEach
    void relay() throws IOException {
        rows = rows(Rows.Engine.POSTGRES);
        int port = URI.create(rows.address()).getPort();
        relay = kept(new Relay(port));
        address = rows.address().replace(":" + port + "/", ":" + relay.port() + "/");
    }

    @Test
    void aWrongPasswordAClosedPortASilentServerAndMissingTlsEachSaySo() throws IOException {
        assertThatThrownBy(() -> open(DATABASE, address.replaceFirst(":[^:@/]*@", ":hunter2@")))
                .isInstanceOf(PasswordNeeded.class)
                .hasMessageContaining("refused the login")
                .hasMessageNotContaining("hunter2");
        int closed = Relay.freePort();
        assertThatThrownBy(() -> open(DATABASE, address.replace(":" + relay.port(), ":" + closed)))
                .isInstanceOf(Unreachable.class)
                .hasMessageContaining("nothing is listening");
        assertThatThrownBy(() -> open(DATABASE, address + "&sslmode=require")).hasMessageContaining("TLS");
        setPatience(1);
        relay.silence();
        assertThatThrownBy(() -> open(DATABASE, address))
                .isInstanceOf(Unreachable.class)
                .hasMessageContaining("didn't answer within 1 s");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCommitWithoutAnAnswerLandsOnceWhetherOrNotItArrived(boolean arrives) {
        open(DATABASE, address);
        stage("character/000", add("metadata.gold", 5));
        relay.breakAt("COMMIT", 1, arrives, false);
        assertThat(outcomes(pushStaged())).containsAnyOf(arrives ? Outcome.WRITTEN : Outcome.UNKNOWN, Outcome.UNKNOWN);
        Fixtures.await("the commit", () -> rows.stored("000", "metadata.gold").equals(arrives ? "105" : "100"));
        workspace
                .interrupted()
                .resume(workspace.history().pushes().get(0).id(), PushOptions.APPLY, receipt -> {}, Progress.NONE);
        assertThat(workspace.history().pushes())
                .extracting(PushRecord::saves, PushRecord::finished)
                .containsExactly(tuple(1, true));
        assertThat(rows.stored("000", "metadata.gold")).isEqualTo("105");
    }

    @Test
    void aWriteThatArrivesAfterItWasFoundMissingIsNotSentAgain() {
        open(DATABASE, address);
        relay.breakAt("COMMIT", 1, false, false);
        assertReceipt(push("character/000", add("metadata.gold", 5)), Outcome.UNKNOWN, "Resume the push");
        String id = workspace.interrupted().recover().get(0).id();
        rows.run("UPDATE `PlayerCharacter` SET metadata = jsonb_set(metadata, '{gold}', '105')");
        workspace.interrupted().resume(id, PushOptions.APPLY, receipt -> {}, Progress.NONE);
        assertThat(rows.stored("000", "metadata.gold")).isEqualTo("105");
    }

    @Test
    void aRestartInMidPushLosesNothingAndAddsNothingTwice() {
        IntStream.range(1, 600).forEach(i -> rows.insert("PlayerCharacter", ASH.replace("000", "c" + i)));
        open(DATABASE, address);
        keys().stream().filter(key -> key.startsWith("character")).forEach(key -> stage(key, add("metadata.gold", 5)));
        relay.breakAt("COMMIT", 2, true, true);
        assertThat(outcomes(pushStaged()))
                .containsOnly(Outcome.WRITTEN, Outcome.UNKNOWN, Outcome.FAILED)
                .contains(Outcome.UNKNOWN);
        relay.restore();
        assertThat(workspace.interrupted().recover()).isEmpty();
        assertThat(outcomes(pushStaged())).containsOnly(Outcome.WRITTEN);
        assertThat(rows.select("SELECT metadata ->> 'gold', count(*) FROM `PlayerCharacter` GROUP BY 1"))
                .containsExactly("105|600");
    }

    @Test
    void whatPostgresCantStoreIsRefusedBeforehand() {
        open(DATABASE, address);
        assertReceipt(
                push("character/000", set("metadata.level", "'a\\u0000'"), PushOptions.PREVIEW),
                Outcome.REFUSED,
                "can't store");
    }
}

package dendro.model.team;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.bulk.BulkEdit;
import dendro.model.edit.Edit;
import dendro.model.fixtures.Relay;
import dendro.model.fixtures.Studio;
import dendro.model.json.JsonPath;
import dendro.model.push.Proposal;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.push.Role;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Refused;
import dendro.model.save.Unreachable;
import dendro.model.workspace.PushRecord;
import dendro.model.workspace.Workspace;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The connection is cut at each request of a piece of work in turn, before and after the server gets that request. */
class CutConnectionsTest extends TeamFixture {
    private Relay relay;
    private Workspace shaky;
    private Workspace steady;
    private Workspace proposer;
    private int expected = 100;

    @BeforeEach
    void connect() throws IOException {
        studio.withTeam().administer(team -> team.setup().change(new TeamSettings(null, null, "60", null, null)));
        relay = new Relay(studio.port());
        Studio.Person ana = studio.hire("ana", Role.ADMIN);
        shaky = studio.open(ana.via(relay.port()));
        steady = studio.open(ana);
        proposer = studio.open(studio.hire("ben", Role.PROPOSER));
    }

    @AfterEach
    void closeRelay() throws IOException {
        // It is null if the test was skipped for lack of PostgreSQL.
        if (relay != null) {
            relay.close();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anApprovalWithAHeldSaveAndItsDeliveryLandOnce(boolean lasting) {
        List<String> id = new ArrayList<>();
        atEachRequest(
                lasting,
                () -> {
                    id.add(0, propose(proposer, BulkEdit.Verb.ADD, 1));
                    studio.play("c0");
                },
                () -> {
                    approve(shaky, id.get(0));
                    studio.leave();
                    deliver(shaky, PushOptions.APPLY);
                },
                () -> {
                    if (steady.team().proposal(id.get(0)).state() == Proposal.State.PENDING) {
                        approve(steady, id.get(0));
                    }
                    deliver(steady, PushOptions.APPLY);
                });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aStagedChangeEndsUpEitherOnTheStageOrInTheJournal(boolean lasting) {
        List<Key> keys =
                Stream.of("c0", "c1", "c2").map(id -> Key.character("", id)).toList();
        Edit add = Edit.add(JsonPath.parse("metadata.gold"), BigDecimal.ONE);
        atEachRequest(
                lasting,
                () -> keys.forEach(key -> shaky.staging().edit(key, add)),
                () -> shaky.pushing().pushStaged(keys, PushOptions.APPLY, Progress.NONE),
                () -> shaky.pushing().pushStaged(keys, PushOptions.APPLY, Progress.NONE));
    }

    @Test
    void aCommitThatGetsNoAnswerIsKnownFromTheJournalThoughTheGameHasSavedSince() {
        studio.rows.run(
                "CREATE FUNCTION spend() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.metadata = jsonb_set(NEW.metadata, ''{gold}'', ''3''); RETURN NEW; END'");
        studio.rows.run(
                "CREATE TRIGGER spend BEFORE UPDATE ON `PlayerCharacter` FOR EACH ROW EXECUTE FUNCTION spend()");
        // The first two commits are those of the push's plan and of its batch.
        relay.breakAt("COMMIT\0", 3, true, false);

        assertThat(add(shaky, 50, PushOptions.APPLY))
                .extracting(Receipt::outcome)
                .containsOnly(Outcome.WRITTEN);
        assertThat(relay.hasBroken()).isTrue();
        assertThat(studio.rows.select("SELECT DISTINCT xmin::text FROM dendro.entries"))
                .isEqualTo(studio.rows.select("SELECT DISTINCT xmin::text FROM `PlayerCharacter`"));
    }

    /** Each round must add exactly one gold to everyone, once the unfinished pushes are resumed and the rest is done. */
    private void atEachRequest(boolean lasting, Runnable prepare, Runnable work, Runnable rest) {
        boolean reached = true;
        for (int round = 0; reached; round++) {
            prepare.run();
            relay.breakAt("", 1 + round / 2, round % 2 == 1, lasting);
            try {
                work.run();
            } catch (Unreachable | Refused told) {
                assertThat(relay.hasBroken()).as(told.getMessage()).isTrue();
            }
            reached = relay.hasBroken();
            relay.breakAt("", 0, false, false);
            relay.restore();
            studio.leave();
            studio.rows.run("UPDATE dendro.leases SET expires = now() - interval '1 s'");
            shaky.pushing().endLostPushes();
            for (PushRecord push : shaky.interrupted().list()) {
                assertThat(push.unknown()).isZero();
                steady.interrupted().resume(push.id(), PushOptions.APPLY, receipt -> {}, Progress.NONE);
            }
            rest.run();
            assertThat(studio.gold()).as("round %d", round).containsOnly(++expected);
        }
        assertThat(expected).isGreaterThan(130);
        assertThat(steady.history().pushes()).allMatch(PushRecord::finished);
    }
}

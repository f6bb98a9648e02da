package dendro.model.team;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.bulk.BulkEdit;
import dendro.model.edit.Edit;
import dendro.model.fixtures.Studio;
import dendro.model.journal.PushFilter;
import dendro.model.journal.PushHeader;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonPath;
import dendro.model.push.Proposal;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.push.Role;
import dendro.model.query.Filter;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Reason;
import dendro.model.workspace.PushRecord;
import dendro.model.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ApprovalTest extends TeamFixture {
    private Studio.Person ana;
    private Studio.Person ben;

    @BeforeEach
    void hire() {
        studio.withTeam();
        ana = studio.hire("ana", Role.ADMIN);
        ben = studio.hire("ben", Role.PROPOSER);
    }

    @Test
    void anApprovalPushesWhatWasProposedOntoTheSavesAsTheyAreNowAndRecordsBothNames() {
        String id = propose(studio.open(ben), BulkEdit.Verb.ADD, 50);
        studio.rows.run("UPDATE `PlayerCharacter` SET metadata = jsonb_set(metadata, '{gold}', '7') WHERE id = 'c0'");
        studio.rows.insert(
                "PlayerCharacter", "{'id':'c3','name':'Newer','playerId':'p','metadata':{'schemaVersion':0,'gold':1}}");
        Workspace admin = studio.open(ana);

        assertThat(admin.team()
                        .review(admin.team().proposal(id))
                        .detail(FIRST)
                        .report()
                        .lines()
                        .toString())
                .contains("7", "57");
        approve(admin, id);

        assertThat(studio.gold()).containsExactly(57, 150, 150, 1);
        PushHeader push = studio.open(ben)
                .history()
                .log()
                .search(PushFilter.ALL)
                .page(null, 9)
                .get(0)
                .header();
        assertThat(push.people() + ": " + push.message())
                .isEqualTo(ben.login() + ", approved by " + ana.login() + ": Outage");
        assertThat(admin.team().proposal(id).push()).isEqualTo(push.id());
        assertThatThrownBy(() -> approve(admin, id)).hasMessageContaining("already approved by " + ana.login());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void twoAdminsWhoApproveAtOncePushOnce(boolean pooled) {
        int port = pooled ? Studio.pgBouncerPort() : studio.port();
        Workspace proposer = studio.open(ben.via(port));
        Workspace first = studio.open(ana.via(port));
        Workspace second = studio.open(studio.hire("cho", Role.ADMIN).via(port));

        for (int round = 1; round <= 5; round++) {
            String id = propose(proposer, BulkEdit.Verb.ADD, 50);
            assertThat(atOnce(() -> approve(first, id), () -> approve(second, id)))
                    .singleElement()
                    .asString()
                    .contains("already approved");
            assertThat(studio.gold()).containsOnly(100 + 50 * round);
        }
        assertThat(proposer.history().pushes()).hasSize(5).allMatch(PushRecord::finished);
    }

    @Test
    void nobodyApprovesTheirOwnOrWhatIsRejected() {
        Workspace admin = studio.open(ana);
        String own = propose(admin, BulkEdit.Verb.ADD, 1);
        String other = propose(studio.open(ben), BulkEdit.Verb.ADD, 2);

        assertThatThrownBy(() -> approve(admin, own)).hasMessageContaining("your own");
        assertThatThrownBy(() ->
                        sql(ana, "SELECT dendro.begin_push('x', '', 'EDIT', false, null, false, " + own + ", null, 0)"))
                .hasMessageContaining("their own");
        assertThatThrownBy(() -> sql(ben, "SELECT dendro.reject(" + own + ", 'No')"))
                .hasMessageContaining("Only an admin");
        assertThat(admin.team().reject(other, "Too much").decision())
                .isEqualTo("Rejected by " + ana.login() + ": Too much");
        assertThatThrownBy(() -> approve(admin, other)).hasMessageContaining("already rejected");
        assertThat(studio.gold()).containsOnly(100);
    }

    @Test
    void stagedChangesLeaveTheStageWhenProposedAndStayPendingWhileAllConflict() {
        Workspace proposer = studio.open(ben);
        proposer.staging().edit(FIRST, Edit.set(JsonPath.parse("metadata.gold"), JsonNumber.of(1)));
        proposer.pushing().pushStaged(List.of(FIRST), PushOptions.PREVIEW.proposing(id -> {}), Progress.NONE);
        Workspace admin = studio.open(ana);
        add(admin, 5, PushOptions.APPLY);

        assertThat(proposer.staging().changes()).isEmpty();
        assertThat(approve(admin, "1")).extracting(Receipt::outcome).containsExactly(Outcome.CONFLICT);
        assertThat(admin.team().proposal("1").state()).isEqualTo(Proposal.State.PENDING);
    }

    @Test
    void aProposedRevertTakesAPushBackOnlyOnce() {
        Workspace admin = studio.open(ana);
        add(admin, 5, PushOptions.APPLY);
        String push = admin.history().pushes().get(0).id();
        Workspace proposer = studio.open(ben);
        for (int i = 0; i < 2; i++) {
            proposer.history()
                    .revert(push, List.of(), PushOptions.PREVIEW.proposing(id -> {}), receipt -> {}, Progress.NONE);
        }

        approve(admin, "1");

        assertThat(approve(admin, "2")).extracting(Receipt::reason).containsOnly(Reason.ALREADY_REVERTED);
        assertThat(studio.gold()).containsOnly(100);
    }

    @Test
    void aMigrationIsApprovedOnlyWithTheStepsThatItWasProposedWith() {
        studio.game.project(MIGRATING).file("up.js", "function migrate(data) { data.gold *= 2 }\n");
        studio.open(ben).migrations().run(PushOptions.PREVIEW.proposing(id -> {}), receipt -> {}, Progress.NONE);

        studio.game.file("up.js", "function migrate(data) { data.gold *= 3 }\n");
        assertThatThrownBy(() -> approve(studio.open(ana), "1")).hasMessageContaining("another dendro.json");
        studio.game.file("up.js", "function migrate(data) { data.gold *= 2 }\r\n");
        approve(studio.open(ana), "1");

        assertThat(studio.gold()).containsOnly(200);
    }

    @Test
    void aMigrationIsNotApprovedOnceTheDeployedBuildHasOtherSteps() {
        studio.game.project(MIGRATING).file("up.js", "function migrate(data) { data.gold *= 2 }");
        studio.open(ben).migrations().run(PushOptions.PREVIEW.proposing(id -> {}), receipt -> {}, Progress.NONE);
        Workspace withOldScript = studio.open(ana);
        studio.game.file("up.js", "function migrate(data) { data.gold *= 3 }");
        deploy(studio.open(ana));

        assertThatThrownBy(() -> approve(withOldScript, "1"))
                .hasMessageContaining("other steps than the deployed build");
        assertThat(studio.gold()).containsOnly(100);
    }

    @Test
    void theApproverOfAnAmountOrOfItsRevertIsToldTheTotal() {
        Workspace admin = studio.open(ana);
        Workspace support = studio.open(ben);
        String gift = propose(support, BulkEdit.Verb.ADD, 50);
        assertThat(totals(admin, gift)).isEqualTo("Total: metadata.gold +150.");
        approve(admin, gift);

        support.history()
                .revert(
                        admin.team().proposal(gift).push(),
                        List.of(),
                        PushOptions.PREVIEW.proposing(id -> {}),
                        receipt -> {},
                        Progress.NONE);

        assertThat(totals(admin, "2")).isEqualTo("Total: metadata.gold -150.");
    }

    @ParameterizedTest
    @CsvSource({
        "all,false,false",
        "force,false,true",
        "force,true,false",
        "3,true,true",
        "2,false,false",
        "none,true,true"
    })
    void theTeamsRuleDecidesWhetherAnAdminPushesAlone(String rule, boolean forced, boolean alone) {
        Workspace admin = studio.open(ana);
        require(rule);
        List<Receipt> receipts = new ArrayList<>();
        List<Key> keys =
                Stream.of("c0", "c1", "c2").map(id -> Key.character("", id)).toList();

        admin.bulk()
                .run(
                        keys,
                        Filter.ALL,
                        BulkEdit.of(BulkEdit.Verb.ADD, JsonPath.parse("metadata.gold"), "1"),
                        PushOptions.APPLY.withForce(forced),
                        receipts::add,
                        Progress.NONE);
        approve(admin, propose(studio.open(ben), BulkEdit.Verb.ADD, 10));

        assertThat(receipts).extracting(Receipt::reason).containsOnly(alone ? Reason.NONE : Reason.NEEDS_APPROVAL);
        assertThat(studio.gold()).containsOnly(alone ? 111 : 110);
    }

    @Test
    void theLimitCountsTheSavesThatWouldBeWritten() {
        studio.rows.run("UPDATE `PlayerCharacter` SET metadata = jsonb_set(metadata, '{gold}', '7') WHERE id = 'c0'");
        require("1");

        assertThat(gold(studio.open(ana), BulkEdit.Verb.SET, 100, PushOptions.APPLY))
                .extracting(Receipt::outcome)
                .containsExactly(Outcome.WRITTEN);
    }

    @Test
    void aProposedRevertOfASetIsRefusedOnceThePushIsReverted() {
        Workspace admin = studio.open(ana);
        approve(admin, propose(studio.open(ben), BulkEdit.Verb.SET, 20));
        String push = admin.team().proposal("1").push();
        for (int i = 0; i < 2; i++) {
            studio.open(ben)
                    .history()
                    .revert(push, List.of(), PushOptions.PREVIEW.proposing(id -> {}), receipt -> {}, Progress.NONE);
        }
        approve(admin, "2");
        approve(admin, propose(studio.open(ben), BulkEdit.Verb.SET, 20));

        assertThat(approve(admin, "3")).extracting(Receipt::reason).containsOnly(Reason.ALREADY_REVERTED);
        assertThat(studio.gold()).containsOnly(20);
    }

    @Test
    void theTotalLeavesOutWhatWillNotBeWritten() {
        String gift = propose(studio.open(ben), BulkEdit.Verb.ADD, 50);
        studio.rows.run(
                "UPDATE `PlayerCharacter` SET metadata = jsonb_set(metadata, '{gold}', '2147483647') WHERE id = 'c0'");

        assertThat(totals(studio.open(ana), gift)).isEqualTo("Total: metadata.gold +100.");
    }
}

package dendro.model.team;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.bulk.BulkEdit;
import dendro.model.change.Change;
import dendro.model.json.Clash;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.plan.ActionJob;
import dendro.model.push.Proposal;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.push.Role;
import dendro.model.query.Filter;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.workspace.ProposalReview;
import dendro.model.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Proposals and held changes that meet a realm which has moved on. */
class LateApprovalTest extends TeamFixture {
    private static final String NEXT_BUILD =
            "{'character':{'metadata':{'struct':'M','latest':1}},'structs':{'M':{'gold':'int32','title':'string'}}}";

    private Workspace admin;
    private Workspace support;

    @BeforeEach
    void hire() {
        studio.withTeam().administer(team -> team.setup().change(new TeamSettings(null, null, "60", null, null)));
        studio.game.project(
                "{'character':{'metadata':{'struct':'M'}},'structs':{'M':{'gold':{'type':'int32','min':0},'title':'string'}},"
                        + "'actions':{'pay':{'do':[{'add':'metadata.gold','value':500}]}}}");
        admin = studio.open(studio.hire("ana", Role.ADMIN));
        support = studio.open(studio.hire("sam", Role.PROPOSER));
    }

    private void store(String id, String metadata) {
        studio.rows.run("UPDATE `PlayerCharacter` SET metadata = '" + metadata + "' WHERE id = '" + id + "'");
    }

    private String proposePayout() {
        List<String> ids = new ArrayList<>();
        support.actions()
                .run(
                        new ActionJob(
                                support.actions().named("pay"),
                                List.of(FIRST, Key.character("", "c1")),
                                Filter.ALL,
                                JsonObject.EMPTY,
                                List.of(),
                                false,
                                "outage"),
                        PushOptions.PREVIEW.withMessage("Outage").proposing(ids::add),
                        receipt -> {},
                        Progress.NONE);
        return ids.get(0);
    }

    private void approveRevertAndDeliver(List<Key> keys) {
        List<String> ids = new ArrayList<>();
        support.history()
                .revert(
                        admin.history().pushes().get(0).id(),
                        keys,
                        PushOptions.PREVIEW.withMessage("Undo").proposing(ids::add),
                        receipt -> {},
                        Progress.NONE);
        approve(admin, ids.get(0));
        studio.leave();
        deliver(admin, PushOptions.APPLY);
    }

    @Test
    void anAmountIsNotAddedToAVersionThatItWasNotMeantFor() {
        String id = proposePayout();
        assertThat(totals(admin, id)).isEqualTo("Total: metadata.gold +1,000. Given only once, with the label outage.");
        store("c0", "{\"schemaVersion\":1,\"gold\":1}");
        studio.game.project(NEXT_BUILD);
        admin.reloadProject();

        assertThat(approve(admin, id)).extracting(Receipt::outcome).containsExactly(Outcome.CONFLICT, Outcome.WRITTEN);
        assertThat(studio.gold()).containsExactly(1, 600, 100);
    }

    @Test
    void anApprovedProposalMarksTheSavesThatItLeftOut() {
        String id = proposePayout();
        store("c0", "{\"schemaVersion\":1,\"gold\":1}");
        approve(admin, id);

        Proposal approved = support.team().proposal(id);
        assertThat(approved.decision()).endsWith("only 1 of 2 saves");
        assertThat(support.team().review(approved).rows(Progress.NONE))
                .extracting(row -> row.outcome().succeeded())
                .containsExactly(false, true);
    }

    @Test
    void approvingTheRevertOfAWholePushDropsWhatItHoldsThoughOneSaveIsRefused() {
        studio.play("c0");
        add(admin, 100, PushOptions.APPLY);
        store("c1", "{\"schemaVersion\":0,\"gold\":30}");

        approveRevertAndDeliver(List.of());

        assertThat(studio.gold()).containsExactly(100, 30, 100);
    }

    @Test
    void approvingTheRevertOfOneSaveLeavesTheOthersHeld() {
        studio.play("c0");
        add(admin, 100, PushOptions.APPLY);

        approveRevertAndDeliver(List.of(Key.character("", "c1")));

        assertThat(studio.gold()).containsExactly(200, 100, 200);
    }

    @Test
    void revertingTheOnlySaveThatIsWrittenSoFarLeavesTheOthersHeld() {
        Stream.of("c0", "c2").forEach(studio::play);
        add(admin, 100, PushOptions.APPLY);

        admin.history()
                .revert(
                        admin.history().pushes().get(0).id(),
                        List.of(Key.character("", "c1")),
                        PushOptions.APPLY,
                        receipt -> {},
                        Progress.NONE);
        studio.leave();
        deliver(admin, PushOptions.APPLY);

        assertThat(studio.gold()).containsExactly(200, 100, 200);
    }

    @Test
    void aStagedRevertIsStillWholeWithoutOneOfItsRowsAndTheApproverHearsWhatItLeaves() {
        studio.play("c0");
        add(admin, 100, PushOptions.APPLY);
        support.history().stageRevert(admin.history().pushes().get(0).id(), List.of());
        assertThat(support.takeWarnings()).anyMatch(warning -> warning.contains("drops what is held"));
        support.staging().discard(List.of(Key.character("", "c1")));
        List<String> ids = new ArrayList<>();
        support.pushing()
                .pushStaged(
                        List.of(Key.character("", "c2")),
                        PushOptions.APPLY.withMessage("Undo").proposing(ids::add),
                        Progress.NONE);

        assertThat(totals(admin, ids.get(0))).contains("also drops the 1 change", "has also written 1 save");
        approve(admin, ids.get(0));
        assertThat(admin.team().held()).isEmpty();
    }

    @Test
    void aHeldEditThatMigratesIsNotDeliveredUnderAnotherScript() {
        studio.game
                .project(NEXT_BUILD.replace(
                        "'latest':1", "'latest':1,'migrations':[{'to':1,'step':'script','file':'m.js'}]"))
                .file("m.js", "function migrate(data) { data.gold *= 2 }");
        admin.reloadProject();
        studio.play("c0");
        admin.bulk()
                .run(
                        Filter.parse("key = character/c0"),
                        BulkEdit.of(BulkEdit.Verb.ADD, JsonPath.parse("metadata.gold"), "5")
                                .withMigration(true),
                        PushOptions.APPLY,
                        receipt -> {},
                        Progress.NONE);
        studio.game.edit("m.js", "2", "3");
        admin.reloadProject();
        studio.leave();

        assertThat(deliver(admin, PushOptions.APPLY))
                .extracting(Receipt::outcome)
                .containsExactly(Outcome.REFUSED);
    }

    @Test
    void anAmountStillLandsOnASaveThatKeptItsVersionThroughADeployment() {
        String id = proposePayout();
        store("c0", "{\"schemaVersion\":0,\"gold\":7}");
        studio.game
                .project(NEXT_BUILD.replace(
                        "'latest':1", "'latest':1,'migrations':[{'to':1,'step':'script','file':'m.js'}]"))
                .file("m.js", "function migrate(data) { data.gold *= 2 }");
        admin.reloadProject();

        approve(admin, id);

        assertThat(studio.gold()).containsExactly(507, 600, 100);
    }

    @Test
    void aHeldPayoutIsNotWarnedOfItsOwnLabel() {
        String id = proposePayout();
        studio.play("c0");
        approve(admin, id);

        assertThat(admin.team().review(admin.team().held().get(0)).rows(Progress.NONE))
                .extracting(ProposalReview.Row::message)
                .noneMatch(message -> message.contains("already holds"));
    }

    @Test
    void aResetOfARowThatWasSavedAgainIsAConflictAndMineRestoresAllOfIt() {
        admin.snapshots().take("start", List.of(), false, Progress.NONE);
        store("c0", "{\"schemaVersion\":0,\"gold\":5}");
        List<Change> reset = admin.snapshots().reset("start", Progress.NONE);
        store("c0", "{\"schemaVersion\":0,\"gold\":5,\"title\":\"Late\"}");

        assertThat(admin.pushing().push(reset, PushOptions.APPLY, Progress.NONE))
                .extracting(Receipt::outcome)
                .containsExactly(Outcome.CONFLICT);
        admin.pushing().push(reset, PushOptions.APPLY.withPreference(Clash.Side.MINE), Progress.NONE);
        assertThat(admin.snapshots().reset("start", Progress.NONE)).isEmpty();
    }

    @Test
    void withoutTheAccountAnErasureSaysWhatItCannotFindAndTakesNamesInstead() {
        studio.rows.run("UPDATE `PlayerCharacter` SET `playerId` = 'gone' WHERE id = 'c0'");
        add(admin, 1, PushOptions.APPLY.withMessage("For nick@example.org"));

        assertThat(admin.playerData().trace("gone").accountUnknown()).isTrue();
        admin.playerData().forget(admin.playerData().trace("gone", List.of("nick@example.org")));

        assertThat(admin.history().pushes().get(0).message()).doesNotContain("nick@");
    }
}

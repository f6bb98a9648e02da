package dendro.model.team;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dendro.model.bulk.BulkEdit;
import dendro.model.change.Change;
import dendro.model.edit.Edit;
import dendro.model.fixtures.Studio;
import dendro.model.journal.PushFilter;
import dendro.model.json.Clash;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonPath;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.push.Role;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Reason;
import dendro.model.workspace.AuditLog;
import dendro.model.workspace.ProposalReview;
import dendro.model.workspace.PushRecord;
import dendro.model.workspace.PushedSave;
import dendro.model.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HeldChangesTest extends TeamFixture {
    private Studio.Person ana;
    private Workspace admin;

    @BeforeEach
    void startPlaying() {
        studio.withTeam().administer(team -> team.setup().change(new TeamSettings(null, null, "60", null, null)));
        ana = studio.hire("ana", Role.ADMIN);
        admin = studio.open(ana);
        studio.play("c0");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aHeldChangeOutlivesItsDendroAndLandsOnceInItsOwnPush(boolean pooled) {
        assertThat(add(admin, 50, PushOptions.APPLY))
                .extracting(Receipt::outcome)
                .containsExactly(Outcome.HELD, Outcome.WRITTEN, Outcome.WRITTEN);
        admin.close();
        Studio.Person cho = studio.hire("cho", Role.ADMIN).via(pooled ? Studio.pgBouncerPort() : studio.port());
        Workspace first = studio.open(cho);
        Workspace second = studio.open(cho);
        assertThat(deliver(first, PushOptions.APPLY))
                .extracting(Receipt::outcome)
                .containsExactly(Outcome.HELD);
        studio.rows.run("UPDATE `PlayerCharacter` SET metadata = jsonb_set(metadata, '{gold}', '7') WHERE id = 'c0'");
        studio.leave();

        assertThat(atOnce(() -> deliver(first, PushOptions.APPLY), () -> deliver(second, PushOptions.APPLY)))
                .isEmpty();

        assertThat(studio.gold()).containsExactly(57, 150, 150);
        assertThat(first.team().held()).isEmpty();
        assertThat(first.history().pushes())
                .extracting(PushRecord::user, PushRecord::saves, PushRecord::finished)
                .containsExactly(tuple(ana.login(), 3, true));
    }

    @Test
    void tryingAgainDoesNotHoldTheSameChangeTwice() {
        add(admin, 50, PushOptions.APPLY);

        assertThat(add(admin, 50, PushOptions.APPLY).get(0).reason()).isEqualTo(Reason.ALREADY_HELD);
        assertThat(add(admin, 1, PushOptions.APPLY).get(0).outcome()).isEqualTo(Outcome.HELD);
        studio.leave();
        deliver(admin, PushOptions.APPLY);

        assertThat(studio.gold().get(0)).isEqualTo(151);
    }

    @Test
    void aStagedChangeThatTheTeamHoldsLeavesTheStage() {
        admin.staging().edit(FIRST, Edit.set(JsonPath.parse("metadata.gold"), JsonNumber.of(1)));

        admin.pushing().pushStaged(List.of(FIRST), PushOptions.APPLY, Progress.NONE);

        assertThat(admin.staging().changes()).isEmpty();
        assertThat(admin.history().timeline(FIRST))
                .extracting(PushedSave::outcome)
                .containsExactly(Outcome.HELD);
    }

    @Test
    void aHeldValueNeverOverwritesALaterPush() {
        gold(admin, BulkEdit.Verb.SET, 1, PushOptions.APPLY);
        studio.leave();
        gold(admin, BulkEdit.Verb.SET, 2, PushOptions.APPLY);

        assertThat(deliver(admin, PushOptions.APPLY))
                .extracting(Receipt::outcome)
                .containsExactly(Outcome.CONFLICT);
        assertThat(admin.team().held().get(0).stuck()).hasSize(1);
        assertThat(studio.gold()).containsOnly(2);

        assertThat(admin.team().review(admin.team().held().get(0)).rows(Progress.NONE))
                .extracting(ProposalReview.Row::outcome)
                .containsExactly(Outcome.CONFLICT);
        assertThatThrownBy(() -> deliver(admin, PushOptions.APPLY.withPreference(Clash.Side.MINE)))
                .hasMessageContaining("never overwrites");
        deliver(admin, PushOptions.APPLY.withPreference(Clash.Side.THEIRS));
        assertThat(studio.gold()).containsOnly(2);
        assertThat(admin.team().held()).isEmpty();
    }

    @Test
    void historySaysWhatIsHeldAndTheLogSaysWhoDroppedIt() {
        add(admin, 50, PushOptions.APPLY);
        AuditLog.Entry push =
                admin.history().log().search(PushFilter.ALL).page(null, 1).get(0);
        assertThat(push.held()).isOne();

        admin.history().revert(push.push().id(), List.of(), PushOptions.PREVIEW, receipt -> {}, Progress.NONE);
        assertThat(admin.takeWarnings()).anyMatch(warning -> warning.contains("Reverting drops the held changes"));
        admin.team().cancelHeld(push.push().id());

        assertThat(admin.history()
                        .log()
                        .search(PushFilter.ALL)
                        .page(null, 1)
                        .get(0)
                        .held())
                .isZero();
        assertThat(admin.teamAdministration().team().events().get(0).details())
                .startsWith("Dropped the held changes of push " + push.push().id());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void revertingAPushDropsWhatIsStillHeldOfIt(boolean staged) {
        add(admin, 50, PushOptions.APPLY);
        String id = admin.history().pushes().get(0).id();

        if (staged) {
            admin.history().stageRevert(id, List.of());
            admin.pushing()
                    .pushStaged(
                            admin.staging().changes().stream().map(Change::key).toList(),
                            PushOptions.APPLY,
                            Progress.NONE);
        } else {
            admin.history().revert(id, List.of(), PushOptions.APPLY, receipt -> {}, Progress.NONE);
        }
        studio.leave();
        deliver(admin, PushOptions.APPLY);

        assertThat(studio.gold()).containsOnly(100);
        assertThat(admin.team().held()).isEmpty();
    }

    @Test
    void aHeldChangeIsNoObstacleToItselfInItsReview() {
        add(admin, 50, PushOptions.APPLY);
        studio.leave();

        ProposalReview review = admin.team().review(admin.team().held().get(0));

        assertThat(review.rows(Progress.NONE))
                .extracting(ProposalReview.Row::outcome)
                .containsExactly(Outcome.PREVIEW);
    }

    @Test
    void aHeldMigrationIsNotDeliveredOnceTheDeployedBuildHasOtherSteps() {
        String doubling = "function migrate(data) { data.gold *= 2 }\n";
        studio.game.project(MIGRATING).file("up.js", doubling);
        deploy(admin);
        admin.migrations().run(PushOptions.APPLY, receipt -> {}, Progress.NONE);
        studio.game.file("up.js", doubling.replace('2', '3'));
        assertThat(deploy(admin))
                .containsExactly(
                        "The script up.js has changed",
                        "  - 1: " + doubling.strip(),
                        "  + 1: " + doubling.strip().replace('2', '3'));
        studio.game.file("up.js", doubling);
        admin.reloadProject();
        studio.leave();

        assertThat(deliver(admin, PushOptions.APPLY))
                .singleElement()
                .extracting(Receipt::message)
                .asString()
                .contains("metadata with other steps than the deployed build");
        assertThat(studio.gold()).containsExactly(100, 200, 200);
        admin.migrations().run(PushOptions.PREVIEW, receipt -> {}, Progress.NONE);
        assertThat(admin.takeWarnings()).anyMatch(warning -> warning.contains("other steps than the deployed build"));

        deploy(admin);
        deliver(admin, PushOptions.APPLY);
        assertThat(studio.gold()).containsOnly(200);
    }

    @Test
    void aRevertIsHeldOnlyOnce() {
        studio.leave();
        add(admin, 50, PushOptions.APPLY);
        String push = admin.history().pushes().get(0).id();
        studio.play("c0");
        List<Receipt> receipts = new ArrayList<>();

        admin.history().revert(push, List.of(FIRST), PushOptions.APPLY, receipts::add, Progress.NONE);
        admin.history().revert(push, List.of(FIRST), PushOptions.APPLY, receipts::add, Progress.NONE);

        assertThat(receipts).extracting(Receipt::reason).containsExactly(Reason.IN_PLAY, Reason.ALREADY_REVERTED);
        studio.leave();
        assertThat(deliver(admin, PushOptions.APPLY))
                .extracting(Receipt::outcome)
                .containsExactly(Outcome.WRITTEN);
        assertThat(studio.gold()).containsExactly(100, 150, 150);
    }

    @Test
    void aDeliverySaysThatAnInterruptedPushMustBeResumedFirst() {
        add(admin, 50, PushOptions.APPLY);
        studio.rows.run("UPDATE dendro.pushes SET finished = false, plan_done = false");
        studio.rows.run("UPDATE dendro.entries SET state = 'PENDING' WHERE state = 'WRITTEN'");
        studio.leave();

        assertThat(deliver(admin, PushOptions.APPLY))
                .extracting(Receipt::reason)
                .containsExactly(Reason.UNFINISHED_PUSH);
    }
}

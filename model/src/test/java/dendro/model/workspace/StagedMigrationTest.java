package dendro.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.bulk.BulkEdit;
import dendro.model.edit.Edit;
import dendro.model.json.JsonPath;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.query.Filter;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Reason;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Migrations whose results must not be written as they are. */
class StagedMigrationTest extends Bench {
    private static final Key OLD = Key.character("", "001");

    private void stageOld(int gold) {
        game.character("001", "{'metadata':{'schemaVersion':0,'gold':" + gold + "}}");
        workspace.migrations().stage(List.of(OLD), Progress.NONE);
    }

    @Test
    void theResultsOfAScriptThatHasChangedAreRefusedUntilTheyAreStagedAgain() {
        stageOld(1);
        game.edit("m.js", "100", "1000");
        workspace.reloadProject();

        assertThat(push(workspace, PushOptions.APPLY))
                .extracting(Receipt::reason)
                .containsExactly(Reason.STEPS_CHANGED);

        workspace.staging().discard(List.of(OLD));
        stageOld(1);
        assertThat(push()).containsExactly(Outcome.WRITTEN);
        assertThat(game.stored(game.characterFile("001"), "metadata.gold")).isEqualTo("1000");
    }

    @Test
    void aFieldThatWasMigratedByMarkingItDirtyIsRefusedToo() {
        game.character("001", "{'metadata':{'schemaVersion':0,'gold':1}}");
        workspace.staging().edit(OLD, Edit.markDirty("metadata"));
        game.edit("m.js", "100", "1000");
        workspace.reloadProject();

        assertThat(push(workspace, PushOptions.APPLY))
                .extracting(Receipt::reason)
                .containsExactly(Reason.STEPS_CHANGED);
    }

    @Test
    void aRestartDoesNotForgetWhichStepsWereStaged() {
        workspace.keepStage();
        stageOld(1);
        workspace.close();
        game.edit("m.js", "100", "1000");
        workspace = game.open();
        workspace.keepStage();

        assertThat(push(workspace, PushOptions.APPLY))
                .extracting(Receipt::reason)
                .containsExactly(Reason.STEPS_CHANGED);
        workspace.close();
    }

    @Test
    void aNumberThatAStepMakesTooLargeIsRefusedButOneThatWasTooLargeBeforeIsNot() {
        game.character("001", "{'metadata':{'schemaVersion':0,'gold':30000000}}")
                .character("002", "{'metadata':{'schemaVersion':0,'gold':1,'level':4000000000}}");

        assertThat(migrate()).extracting(Receipt::reason).containsExactly(Reason.OUT_OF_RANGE, Reason.NONE);
        assertThat(game.stored(game.characterFile("001"), "metadata.gold")).isEqualTo("30000000");
        assertThat(game.stored(game.characterFile("002"), "metadata.gold")).isEqualTo("100");
    }

    @Test
    void neitherMarkingNorABulkEditMigratesANumberThatBecomesTooLarge() {
        game.character("001", "{'metadata':{'schemaVersion':0,'gold':30000000,'level':1}}");
        List<Receipt> receipts = new ArrayList<>();

        workspace
                .bulk()
                .run(
                        Filter.parse("key = character/001"),
                        BulkEdit.of(BulkEdit.Verb.ADD, JsonPath.parse("metadata.level"), "1")
                                .withMigration(true),
                        PushOptions.APPLY,
                        receipts::add,
                        Progress.NONE);

        assertThat(receipts).extracting(Receipt::reason).containsExactly(Reason.OUT_OF_RANGE);
        assertThatThrownBy(() -> workspace.staging().edit(OLD, Edit.markDirty("metadata")))
                .hasMessageContaining("doesn't fit");
    }

    @Test
    void aMarkIsNotReplayedOnANumberThatHasGrownTooLargeSince() {
        game.character("001", "{'metadata':{'schemaVersion':0,'gold':1}}");
        workspace.staging().edit(OLD, Edit.markDirty("metadata"));
        game.play(game.characterFile("001"), "metadata.gold", "50000000");

        assertThat(push()).containsExactly(Outcome.CONFLICT);
    }

    @Test
    void aRevertNamesAFieldThatTheNewerBuildHasCreatedSince() {
        game.character("001", "{'metadata':{'schemaVersion':0,'gold':1},'progress':{}}");
        migrate();
        game.play(game.characterFile("001"), "progress", "{'schemaVersion':2}");
        List<Receipt> receipts = new ArrayList<>();

        workspace
                .history()
                .revert(lastPush(), List.of(), PushOptions.APPLY.withForce(true), receipts::add, Progress.NONE);

        assertThat(receipts)
                .singleElement()
                .extracting(Receipt::message)
                .asString()
                .contains("saved progress with the newer build", "--down-to");
    }
}

package dendro.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.json.Clash;
import dendro.model.live.StageReview;
import dendro.model.push.PushOptions;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A stage with more changes than are kept in memory, and the stage while a push runs. */
class LargeStageTest extends OperationBench {
    @Test
    void aLargeMigrationIsStagedKeptReviewedPushedAndRevertedWithOneDecisionForItsConflicts() {
        fillTo(700, 0);
        workspace.keepStage();
        workspace
                .migrations()
                .stage(
                        workspace
                                .migrations()
                                .dryRun(workspace.checker().project(), Progress.NONE)
                                .migrating(),
                        Progress.NONE);
        workspace.close();

        workspace = game.open();
        workspace.keepStage();
        StageReview review = workspace.pushing().newReview();
        assertThat(workspace.staging().changes()).hasSize(699).anyMatch(change -> change.spilled() != null);
        assertThat(review.rows(false, 0, Progress.NONE)).hasSize(699).allMatch(row -> row.outcome() == Outcome.PREVIEW);
        assertThat(push()).hasSize(699).containsOnly(Outcome.WRITTEN);

        workspace.history().stageRevert(lastPush(), List.of());
        assertThat(review.rows(false, 1, Progress.NONE)).allMatch(row -> row.outcome() == Outcome.PREVIEW);
        List<Key> played =
                Stream.of("001", "002", "699").map(id -> Key.character("", id)).toList();
        played.forEach(key -> game.play(game.characterFile(key.id()), "metadata.gold", "7"));
        assertThat(review.rows(false, 1, Progress.NONE))
                .filteredOn(row -> row.outcome() == Outcome.CONFLICT)
                .extracting(StageReview.Row::key)
                .isEqualTo(played);

        assertThat(workspace.staging().resolveAll(played.subList(0, 1), Clash.Side.MINE, Progress.NONE))
                .isEqualTo(1);
        assertThat(workspace.staging().resolveAll(played, Clash.Side.THEIRS, Progress.NONE))
                .isEqualTo(2);
        assertThat(push()).hasSize(699).containsOnly(Outcome.WRITTEN);
        assertThat(gold()).isEqualTo(Map.of("100", 698, "7", 2));
        workspace.close();
    }

    @ParameterizedTest
    @CsvSource({"THEIRS,7", "MINE,100"})
    void aRollbackTakesThePreferredSideOfAConflictAndAlwaysTheOldVersion(Clash.Side side, String gold) {
        game.play(ash, "metadata.schemaVersion", "0");
        migrate();
        game.play(ash, "metadata.gold", "7");

        assertThat(outcomes(revert(lastPush(), PushOptions.APPLY.withPreference(side))))
                .containsExactly(Outcome.WRITTEN);
        assertThat(stored("gold")).isEqualTo(gold);
        assertThat(stored("schemaVersion")).isEqualTo("0");
    }

    @Test
    void anEditFromAnotherThreadDuringAPushOfItsSaveStaysStagedAndNothingLandsTwice() {
        workspace.staging().edit(ASH, add("metadata.gold", 500));
        AtomicBoolean first = new AtomicBoolean(true);

        workspace.pushing().pushStaged(List.of(ASH), PushOptions.APPLY, (done, total) -> {
            if (first.getAndSet(false)) {
                CompletableFuture.runAsync(() -> workspace
                                .staging()
                                .edit(ASH, set("metadata.level", "9").then(add("metadata.gold", 1))))
                        .join();
                assertThatThrownBy(() -> workspace.staging().discard(List.of(ASH)))
                        .hasMessageContaining("is being pushed");
            }
        });

        assertThat(stored("gold")).isEqualTo("600");
        assertThat(push()).containsExactly(Outcome.WRITTEN);
        assertThat(stored("gold") + " " + stored("level")).isEqualTo("601 9");
    }

    @Test
    void aCancelledPushKeepsTheRestStagedAndLeavesNothingToResume() {
        fillTo(300, 1);
        workspace.characters().roster("").forEach(key -> workspace.staging().edit(key, add("metadata.gold", 50)));
        AtomicBoolean cancelled = new AtomicBoolean();
        Progress stopping = new Progress() {
            @Override
            public void update(int done, int total) {
                cancelled.set(true);
            }

            @Override
            public boolean cancelled() {
                return cancelled.get();
            }
        };

        assertThatThrownBy(() ->
                        workspace.pushing().pushStaged(workspace.characters().roster(""), PushOptions.APPLY, stopping))
                .isInstanceOf(CancellationException.class);

        assertThat(workspace.interrupted().list()).isEmpty();
        assertThat(push()).hasSize(44);
        assertThat(gold()).isEqualTo(Map.of("150", 300));
    }

    @Test
    void aResetIsLimitedToChosenSavesAndNamesOneThatItDoesntHave() {
        fillTo(3, 1);
        workspace.snapshots().take("start", List.of(), false, Progress.NONE);
        toAll(gift(50));

        ResetPlan plan = workspace.snapshots().plan("start", List.of("character/001"), Progress.NONE);
        workspace.snapshots().reset("start", plan, PushOptions.APPLY, receipt -> {}, Progress.NONE);

        assertThat(gold()).isEqualTo(Map.of("150", 2, "100", 1));
        assertThatThrownBy(() -> workspace.snapshots().plan("start", List.of("character/404"), Progress.NONE))
                .hasMessageContaining("doesn't have character/404");
    }
}

package dendro.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.edit.Bag;
import dendro.model.edit.ProblemFix;
import dendro.model.fixtures.Fixtures;
import dendro.model.game.Stack;
import dendro.model.live.Inspection;
import dendro.model.push.PushOptions;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.ProblemKind;
import dendro.model.save.Progress;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InventoriesTest extends Harbor {
    private static final String COD = "1E27A1C08A6A63EC24EDE6A46B4CB242";

    private Bag bag(Key key, String role) {
        return workspace.staging().inspect(key).holdings().bag(new Bag.Address(key, "Container." + role, 0));
    }

    private void move(Bag from, int index, Bag to) {
        Stack stack = from.container().stacks().get(index);
        workspace
                .inventories()
                .move(
                        from.address(),
                        stack,
                        stack.count(),
                        to.address(),
                        to.container().firstFree());
    }

    private void giveCodToChest() {
        move(bag(ASH, "Satchel"), 0, bag(item("chest-customs"), "Chest"));
    }

    private List<Boolean> whereTheCodIs() {
        return Stream.of(ash, town)
                .map(file -> Fixtures.text(file).contains(COD))
                .toList();
    }

    @Test
    void aMoveBetweenTwoSavesIsOneUndoStepOnePushAndOneRevert() {
        Map<String, String> before = Fixtures.snapshot(game.root());
        giveCodToChest();
        assertThat(workspace.staging().undo()).hasSize(2);
        assertThat(workspace.staging().changes()).isEmpty();
        workspace.staging().redo();

        assertThat(outcomes(workspace.pushing().pushStaged(List.of(ASH), PushOptions.APPLY, Progress.NONE)))
                .containsExactly(Outcome.WRITTEN, Outcome.WRITTEN);

        assertThat(whereTheCodIs()).containsExactly(false, true);
        assertThat(revert(lastPush())).containsOnly(Outcome.WRITTEN);
        assertThat(Fixtures.snapshot(game.root())).isEqualTo(before);
    }

    @Test
    void ifOneOfTheTwoSavesHasChangedNeitherIsWritten() {
        giveCodToChest();
        game.play(town, "persistentItems[2].data.containers[0].entryArray[0].count", "1");

        assertThat(push()).containsExactly(Outcome.CONFLICT, Outcome.CONFLICT);

        assertThat(whereTheCodIs()).containsExactly(true, false);
    }

    @Test
    void aChainOfMovesIsOneGroupSoNoPartOfItCanBeDiscardedAlone() {
        giveCodToChest();
        move(bag(item("chest-customs"), "Chest"), 0, bag(item("chest-smuggler"), "Chest"));
        assertThat(workspace.staging().changes()).hasSize(3);

        workspace.staging().discard(List.of(ASH));

        assertThat(workspace.staging().changes()).isEmpty();
    }

    @Test
    void aMoveWithinOneSaveMergesWithWhatTheGameSavedMeanwhile() {
        move(bag(ASH, "Satchel"), 0, bag(ASH, "Locker"));
        game.play(ash, "equippedInventory.containers[1].entryArray[1].count", "1");

        assertThat(push()).containsExactly(Outcome.WRITTEN);

        assertThat(game.stored(ash, "nonequippedInventory.containers[0].entryArray[2].instanceId")
                        + game.stored(ash, "equippedInventory.containers[1].entryArray[0].count"))
                .isEqualTo("'" + COD + "'1");
    }

    @Test
    void aStackThatTheGameChangedSinceItWasSeenIsNotMoved() {
        Bag satchel = bag(ASH, "Satchel");
        game.play(ash, "equippedInventory.containers[1].entryArray[0].count", "1");

        assertThatThrownBy(() -> move(satchel, 0, bag(ASH, "Locker"))).hasMessageContaining("has just changed");
        assertThat(workspace.staging().changes()).isEmpty();
    }

    @Test
    void anOutdatedFieldShowsMigratedAndTakesChangesOnlyOnceItsMigrationIsStaged() {
        Key osric = key("character/001");
        assertThat(bag(osric, "Satchel").container().stacks().get(0).count()).isEqualTo(17);
        assertThatThrownBy(() -> move(bag(osric, "Locker"), 0, bag(osric, "Satchel")))
                .hasMessageContaining("must be migrated");

        workspace.migrations().stage(List.of(osric), Progress.NONE);
        move(bag(osric, "Locker"), 0, bag(osric, "Satchel"));

        assertThat(push()).containsExactly(Outcome.WRITTEN);
        assertThat(problems(osric)).isEmpty();
    }

    @Test
    void anAddedStackHasItsStructsDefaultsAndAFreshId() {
        Bag belt = bag(ASH, "Belt");

        workspace.inventories().add(belt.address(), belt.container().firstFree(), "Gutting-Knife", 1);
        push();

        assertThat(game.stored(ash, "equippedInventory.containers[0].entryArray[2]"))
                .matches("\\{'instanceId':'[0-9A-F]{32}','itemId':'gutting-knife','count':1,'slot':2,'wear':0}");
    }

    @Test
    void aClonesInstancesAllGetFreshIdsInOneStep() {
        Key clone = workspace.characters().copy(ASH, "Twin");
        assertThat(problems(clone)).hasSize(10).containsOnly(ProblemKind.DUPLICATE_INSTANCE);
        Inspection seen = workspace.staging().inspect(clone);

        workspace
                .staging()
                .edit(
                        seen,
                        ((ProblemFix.OfSave) seen.fixes(seen.report().problems().get(0))
                                        .get(1))
                                .edit());

        assertThat(List.of(problems(clone), problems(ASH))).allMatch(List::isEmpty);
    }

    @Test
    void aDuplicateShowsOnBothSavesUntilOneGetsAFreshId() {
        Key chest = item("chest-smuggler");
        assertThat(problems(chest)).containsExactly(ProblemKind.DUPLICATE_INSTANCE);
        assertThat(problems(key("character/008"))).contains(ProblemKind.DUPLICATE_INSTANCE);
        Inspection seen = workspace.staging().inspect(chest);

        workspace
                .staging()
                .edit(
                        seen,
                        ((ProblemFix.OfSave) seen.fixes(seen.report().problems().get(0))
                                        .get(0))
                                .edit());

        assertThat(problems(chest)).isEmpty();
        assertThat(problems(key("character/008"))).doesNotContain(ProblemKind.DUPLICATE_INSTANCE);
        assertThat(catalog.reports())
                .as("as stored")
                .filteredOn(report -> report.has(ProblemKind.DUPLICATE_INSTANCE))
                .hasSize(2);
    }
}

package dendro.views.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.views.kit.Controls;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EditingTest extends Window {

    @BeforeEach
    void open() {
        openSample();
    }

    @Test
    void eachEditorFitsItsTypeAndThePushWritesWhatTheReviewShowed() {
        edit("level", "3000000000");
        sees("#complaint", "-2147483648 to 2147483647");
        enter("3,5");
        keys(KeyCode.ENTER);
        sees("#complaint", "with a point");
        enter("15");
        keys(KeyCode.ENTER);
        click("#tree", "bWanted");
        keys(KeyCode.SPACE);
        click("#tree", "trade");
        keys(KeyCode.ENTER);
        clickOn("Smuggler");
        keys(KeyCode.CONTROL, KeyCode.F);
        enter("controlRotation");
        keys(KeyCode.DOWN);
        keys(KeyCode.ENTER);
        enter("7.5");
        keys(KeyCode.ENTER);
        assertThat(row("lastLocation")).contains("dirty");

        click("#review");
        sees("#changes", "Smuggler");
        pushAll();

        assertThat(Stream.of(
                                "metadata.level",
                                "metadata.bWanted",
                                "metadata.trade",
                                "lastLocation.transform.controlRotation.x")
                        .map(path -> stored("000", path)))
                .containsExactly("15", "true", "'Smuggler'", "7.5");
    }

    @Test
    void membersAreAddedRenamedDuplicatedMovedPastedAndRemoved() {
        click("#tree", "playerId");
        keys(KeyCode.INSERT);
        enter("note");
        keys(KeyCode.ENTER);
        keys(KeyCode.F2);
        enter("memo");
        keys(KeyCode.ENTER);
        keys(KeyCode.CONTROL, KeyCode.D);
        interact(() -> Controls.copy("42"));
        keys(KeyCode.CONTROL, KeyCode.V);
        keys(KeyCode.ALT, KeyCode.UP);
        keys(KeyCode.UP);
        Node tree = lookup("#tree").query();
        interact(() -> tree.fireEvent(
                new ContextMenuEvent(ContextMenuEvent.CONTEXT_MENU_REQUESTED, 500, 200, 500, 200, false, null)));
        clickOn("Remove");
        pushAll();

        assertThat(stored("000", "")).endsWith("'name':'Maren Tidewell','archivedAt':null,'memo2':42,'memo':0}");
    }

    @Test
    void undoSpansTheTreeTheTextAndOtherSavesAndRedoWorks() {
        edit("level", "15");
        tab("Text");
        sees("#text", "\"level\": 15");
        click("#find-text");
        enter("Maren");
        interact(() -> lookup("#text").query().requestFocus());
        write("Karen");
        select("Pip");
        sees("#navigator", "Karen Tidewell");

        keys(KeyCode.CONTROL, KeyCode.Z);
        keys(KeyCode.CONTROL, KeyCode.Z);

        sees("#review", "No changes");
        sees("#text", "\"level\": 14");
        assertThat(texts("#navigator")).doesNotContain("●");
        keys(KeyCode.CONTROL, KeyCode.Y);
        keys(KeyCode.CONTROL, KeyCode.Y);
        pushAll();
        assertThat(stored("000", "name") + stored("000", "metadata.level")).isEqualTo("'Karen Tidewell'15");
    }

    @Test
    void anUnreadableFileOpensAsTextAtItsErrorAndIsRepairedThere() {
        String before = Fixtures.text(game.characterFile("010"));
        select("010");
        sees("#text-state", "line 47, column 15");

        interact(() -> lookup("#text").query().requestFocus());
        keys(KeyCode.SHIFT, KeyCode.END);
        write("50");

        sees("#verdict", "Loads.");
        pushAll();
        assertThat(Fixtures.text(game.characterFile("010"))).isEqualTo(before.replace("-nan(ind)", "50"));
    }

    @Test
    void editingInsideANewFieldWarnsAndAFieldIsMarkedAndDiscardedByHand() {
        select("Pip");
        edit("level", "5");
        sees("#toasts", "skip its creation function");
        keys(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.M);
        sees("#review", "No changes");

        select("Osric Vane");
        click("#tree", "level");
        keys(KeyCode.CONTROL, KeyCode.M);

        assertThat(row("metadata")).contains("v2", "dirty");
        pushAll();
        assertThat(stored("001", "metadata.purse")
                        + stored("001", "metadata.title")
                        + stored("001", "equippedInventory.schemaVersion"))
                .isEqualTo("496''0");
    }

    @Test
    void aMigrationIsPreviewedStepByStepAndStaged() {
        select("Ilse Marrow");
        click("#problems", "Show the migration");
        click("#preview-steps", "metadata, step 4 (replace, to v2)");
        sees("#changes", "Smuggler");
        click("#show-text");
        sees("#diff", "Smuggler");
        assertThat(texts("#diff .word")).isEqualTo("Wrecker\nSmuggler");

        click("#stage-migration");
        pushAll();

        assertThat(stored("004", "metadata.trade")).isEqualTo("'Smuggler'");
    }

    @Test
    void aChangeThatWouldKickThePlayerNeedsForceAndAFailedPushStaysStaged() {
        edit("schemaVersion", "9");
        click("#review");
        sees("#obstacle", "would no longer load");
        assertThat(lookup("#push").query().isDisabled()).isTrue();
        assertThat(game.characterFile("000").toFile().setWritable(false, false)).isTrue();

        click("#force");
        click("#push");

        sees("#obstacle", "read-only");
        sees("#review", "Review 1 change");
    }

    @Test
    void closingWithDirtySavesAsksFirstAndWhatIsKeptComesBack() {
        edit("level", "15");
        keys(KeyCode.CONTROL, KeyCode.Q);
        sees("#dialog", "1 save has changes");
        assertThat(closed).isFalse();
        clickOn(find("#dialog", "Keep for next time"));
        await("the window to close", () -> closed);

        interact(this::show);
        openSample();

        assertThat(row("level")).contains("14 → 15");
        assertThat(stored("000", "metadata.level")).isEqualTo("14");
    }
}

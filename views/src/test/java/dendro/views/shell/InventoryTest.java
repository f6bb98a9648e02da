package dendro.views.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class InventoryTest extends Window {
    private static final String SATCHEL = "equippedInventory.containers[1].entryArray";

    @BeforeEach
    void open() {
        openSample();
        keys(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.DIGIT2);
        sees("#own-bags", "Satchel");
    }

    private void dragTo(Point2D from, Point2D to) {
        moveTo(from).press(MouseButton.PRIMARY).moveTo(from.midpoint(to)).moveTo(to);
        awaitIdle();
    }

    private String greyedOut() {
        return ask(() -> lookup(".inventory-slot").queryAll().stream()
                .filter(slot -> slot.getOpacity() < 1)
                .map(Node::getAccessibleText)
                .collect(Collectors.joining("\n")));
    }

    private void letGo() {
        release(MouseButton.PRIMARY);
        awaitIdle();
    }

    @Test
    void aStackIsDraggedIntoAChestAndBothSavesArePushed() {
        sees("#own-bags", "Belt equippedInventory 2 of 4 Takes only Item.Tool");
        click("#open-beside");
        enter("customs");
        keys(KeyCode.ENTER);

        dragTo(find("#own-bags", "Hemp Rope"), find("#other-bags", "10"));
        sees("#inventory-status", "Move Hemp Rope to Chest");
        letGo();

        sees("#other-bags", "Hemp Rope 10 ×2");
        sees("#review", "2 changes");
        pushAll();
        assertThat(stored("000", SATCHEL)).doesNotContain("hemp-rope");
        assertThat(game.stored(game.mapFile("UEDPIE_0_L_Harbor"), "persistentItems[2].data"))
                .contains("'itemId':'hemp-rope','count':2,'slot':10");
    }

    @Test
    void slotsThatWouldRefuseAStackGreyOutAndSayWhyAndADropThereChangesNothing() {
        dragTo(find("#own-bags", "Hemp Rope"), find("#own-bags", "Boat Hook"));

        sees("#inventory-status", "Belt takes only Item.Tool, and Hemp Rope is Item.Supply");
        assertThat(greyedOut()).contains("Boat Hook", "Storm Lantern").doesNotContain("Tide Chart");
        letGo();
        sees("#toasts", "Belt takes only");
        assertThat(greyedOut()).isEmpty();
        sees("#review", "No changes");
    }

    @Test
    void theKeyboardAloneSplitsMergesAddsAndRemoves() {
        Stream.generate(() -> KeyCode.RIGHT).limit(4).forEach(this::keys);
        sees("#inventory-status", "Satchel, slot 0: Salt Cod, 9 of 20");
        keys(KeyCode.SHIFT, KeyCode.SPACE);
        keys(KeyCode.DOWN);
        keys(KeyCode.SPACE);
        sees("#inventory-status", "slot 4: Salt Cod, 5 of 20");
        keys(KeyCode.SPACE);
        keys(KeyCode.RIGHT);
        keys(KeyCode.ENTER);
        sees("#inventory-status", "slot 5: Salt Cod, 19 of 20");
        keys(KeyCode.DELETE);
        keys(KeyCode.INSERT);
        enter("eel");
        keys(KeyCode.TAB);
        enter("21");
        keys(KeyCode.ENTER);
        sees("#form-error", "Smoked Eel stacks to 20, not 21");
        enter("7");
        keys(KeyCode.ENTER);

        sees("#inventory-status", "slot 5: Smoked Eel, 7 of 20");
        pushAll();
        assertThat(stored("000", SATCHEL))
                .contains("'itemId':'salt-cod','count':4,'slot':0", "'itemId':'smoked-eel','count':7,'slot':5");
    }

    @Test
    void theViewFollowsAContainerByItsRoleAsTheGameDropsAndMakesIt() {
        String both = stored("000", "equippedInventory.containers");
        click("#own-bags", "Hemp Rope");
        keys(KeyCode.SPACE);

        game.play(
                game.characterFile("000"),
                "equippedInventory.containers",
                "[" + stored("000", "equippedInventory.containers[1]") + "]");
        Fixtures.await("the belt to go", () -> !texts("#own-bags").contains("Belt"));
        sees("#inventory-status", "Carrying 2 Hemp Rope");
        game.play(game.characterFile("000"), "equippedInventory.containers", "[]");
        sees("#inventory-status", "Locker, slot 0");
        game.play(game.characterFile("000"), "equippedInventory.containers", both);

        sees("#own-bags", "Hemp Rope");
    }

    @Test
    void anOutdatedFieldIsLockedUntilItsMigrationIsStagedAndBrokenRulesShowOnTheirSlots() {
        select("Osric Vane");
        sees("#own-bags", "must be migrated before its items can change");
        click("#own-bags", "Stage migration");
        Fixtures.await("the lock to go", () -> !texts("#own-bags").contains("must be migrated"));

        select("Jory Finch");
        sees("#problems", "is also in item/UEDPIE_0_L_Harbor/chest-smuggler");
        sees(".troubled", "Sea Glass");
        click("#problems", "Other fixes");
        clickOn("Give it a new id");
        Fixtures.await("the duplicate to go", () -> texts(".troubled").isEmpty());
    }
}

package dendro.views.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WorldMapTest extends Window {
    private static final String HARBOR = "UEDPIE_0_L_Harbor";

    @BeforeEach
    void open() {
        openSample();
        keys(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.DIGIT4);
        sees("#map-layers", "mooring 5");
    }

    private Point2D middle() {
        return ask(() -> point("#map").query());
    }

    /** Selects an item, and brings it to the middle of the map. */
    private void centre(String id) {
        click("#filter");
        enter("item/");
        select(id);
        interact(() -> lookup("#map").query().requestFocus());
        keys(KeyCode.F);
    }

    private double stored(int item, String axis) {
        return Double.parseDouble(
                game.stored(game.mapFile(HARBOR), "persistentItems[" + item + "].transform.location." + axis));
    }

    @Test
    void anItemIsSelectedByAClickAndDraggedUpAlongXAndRightAlongY() {
        centre("crane-quay");
        Point2D crane = middle();
        keys(KeyCode.PAGE_DOWN);
        sees("#save-name", "winch-quay");

        moveTo(crane).press(MouseButton.PRIMARY).moveBy(20, -10).moveBy(20, -10).release(MouseButton.PRIMARY);

        sees("#save-name", "crane-quay");
        sees("#review", "1 change");
        pushAll();
        assertThat(stored(4, "x")).isGreaterThan(1500);
        assertThat((stored(4, "y") + 4300) / (stored(4, "x") - 1500)).isBetween(1.6, 2.4);
        assertThat(stored(4, "z")).isEqualTo(104.5);
    }

    @Test
    void theKeyboardNudgesAndTypesALocationAndTheGamesOwnMovesShow() {
        centre("crane-quay");
        game.play(game.mapFile(HARBOR), "persistentItems[4].transform.location.x", "2000");
        sees("#spot-x", "2000");

        keys(KeyCode.SHIFT, KeyCode.UP);
        sees("#spot-x", "2100");
        click("#spot-z");
        enter("3,5");
        keys(KeyCode.ENTER);
        sees("#map-selection", "with a point");
        enter("7");
        keys(KeyCode.ENTER);

        pushAll();
        assertThat(Stream.of("x", "y", "z").map(axis -> stored(4, axis))).containsExactly(2100.0, -4300.0, 7.0);
    }

    @Test
    void aTypeThatIsFilteredOutCannotBePointedAt() {
        centre("crane-quay");
        moveTo(middle());
        sees("#map-pointing", "crane-quay · crane · X 1500, Y -4300");

        click("#map-layers", "crane");
        moveTo(middle());

        assertThat(texts("#map-pointing")).startsWith("X ");
    }

    @Test
    void stackedItemsArePointedOutAndThinnedAndANewItemGetsItsDefaults() {
        centre("crane-quay");
        sees("#map-piles", "3 × mooring");
        click("#map-piles", "Keep one");
        sees("#map-layers", "mooring 3");
        assertThat(texts("#map-piles")).isEmpty();

        interact(() -> lookup("#map").query().requestFocus());
        keys(KeyCode.INSERT);
        enter("beacon");
        keys(KeyCode.TAB);
        enter("beacon-new");
        keys(KeyCode.ENTER);

        sees("#save-name", "beacon-new");
        sees("#map-selection", "bLit false");
        pushAll();
        assertThat(game.stored(game.mapFile(HARBOR), "persistentItems[10].id")).isEqualTo("'beacon-new'");
    }

    @Test
    void aCharacterSaysWhereItSpawnsAndCanBeMovedToASpawn() {
        sees("#spawn", "At the spawn \"default\" of harbor");
        sees("#spawn", "never loads it from there");
        click("#spawn", "Start at the last location");
        sees("#spawn", "At X 662, Y 3278, Z 99");

        click("#move-to-spawn");
        enter("pier");
        keys(KeyCode.ENTER);
        sees("#form-error", "only spawns that have no zone");
        enter("lobby");
        keys(KeyCode.ENTER);

        sees("#spawn", "At the spawn \"lobby\"");
        pushAll();
        assertThat(stored("000", "redwoodData.lastLocation"))
                .isEqualTo("{'proxyId':'','zoneName':'','spawnName':'lobby'}");
    }
}

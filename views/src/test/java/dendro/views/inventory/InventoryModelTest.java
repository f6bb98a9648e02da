package dendro.views.inventory;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.views.session.SampleSession;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class InventoryModelTest extends SampleSession {
    private InventoryModel model;

    @BeforeEach
    void pickUpFourCod() {
        model = new InventoryModel(source, selection, edits, notices);
        select(MAREN);
        after(model::reload);
        model.pickUp(slot("Satchel, slot 0"), all -> 4);
    }

    @Test
    void aPartOfAStackIsSplitOff() {
        after(() -> model.putDown(slot("Satchel, slot 3")));
        after(model::reload);

        assertThat(slot("Satchel, slot 0").stack().count()).isEqualTo(5);
        assertThat(slot("Satchel, slot 3").stack().count()).isEqualTo(4);
    }

    @Test
    void aContainerThatRefusesAnItemLeavesItCarried() {
        assertThat(model.putDown(slot("Belt, slot 2"))).isFalse();
        ui.awaitIdle();

        assertThat(model.carried().get().amount()).isEqualTo(4);
        assertThat(stagedKeys()).isEmpty();
    }

    private Slot slot(String place) {
        return model.sides().get().get(0).slots().stream()
                .filter(slot -> slot.place().equals(place))
                .findFirst()
                .orElseThrow();
    }
}

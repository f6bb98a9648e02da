package dendro.views.palette;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.views.kit.Action;
import dendro.views.session.SampleSession;
import java.util.List;
import org.junit.jupiter.api.Test;

class PaletteModelTest extends SampleSession {
    @Test
    void aNameLeadsToItsSave() {
        PaletteModel model = new PaletteModel(source, navigation, notices, List.of());

        after(() -> model.find("jory"));
        after(model.rows().get(0).action());

        assertThat(selection.selected().get()).isEqualTo(JORY);
    }

    @Test
    void aCommandWithNothingToDoIsNotOffered() {
        List<Action> commands =
                List.of(new Action("Undo", null, edits::undo).when(() -> false), new Action("Redo", null, edits::redo));
        PaletteModel model = new PaletteModel(source, navigation, notices, commands);

        after(() -> model.find(""));

        assertThat(model.rows()).extracting(PaletteModel.Row::title).containsExactly("Redo");
    }
}

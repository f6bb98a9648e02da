package dendro.views.abilities;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.DendroException;
import dendro.model.game.AbilityTable;
import dendro.model.save.Save;
import dendro.views.session.SampleSession;
import org.junit.jupiter.api.Test;

class AbilitiesModelTest extends SampleSession {
    @Test
    void aNumberIsStagedAndTextIsRefused() {
        AbilitiesModel model = new AbilitiesModel(source, selection, edits);
        Save save = select(MAREN).save();
        model.reload();
        AbilityTable.Row row = AbilityTable.ATTRIBUTES.rows(save).get(0);

        assertThatThrownBy(() -> model.set(row, AbilityTable.Column.BASE, "lots"))
                .isInstanceOf(DendroException.class);
        after(() -> model.set(row, AbilityTable.Column.BASE, "12"));
        model.reload();

        assertThat(staged(MAREN, row.pathOf(AbilityTable.Column.BASE).toString()))
                .isEqualTo("12");
        assertThat(model.isChanged(row, AbilityTable.Column.BASE)).isTrue();
    }
}

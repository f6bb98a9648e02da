package dendro.views.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.views.session.SampleSession;
import java.util.List;
import org.junit.jupiter.api.Test;

class PreviewModelTest extends SampleSession {
    @Test
    void ofASelectionOnlyTheOutdatedSavesAreStaged() {
        PreviewModel model = new PreviewModel(source, selection, edits, notices);
        select(MAREN);
        assertThat(model.mayMigrate()).isFalse();

        selection.highlighted().set(List.of(MAREN, OSRIC));
        after(model::stageChosen);

        assertThat(stagedKeys()).containsExactly(OSRIC);
    }
}

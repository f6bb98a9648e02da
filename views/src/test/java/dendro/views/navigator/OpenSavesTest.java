package dendro.views.navigator;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.views.session.SampleSession;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OpenSavesTest extends SampleSession {
    private OpenSaves open;

    @BeforeEach
    void follow() {
        open = new OpenSaves(source, selection, navigation);
    }

    @Test
    void aTabIsReusedUntilItsSaveIsEditedOrKept() {
        select(OSRIC);
        select(MAREN);
        assertThat(names()).containsExactly("Maren Tidewell");

        stage(MAREN, "metadata.purse", "1");
        select(OSRIC);
        open.keepSelected();
        select(PIP);
        assertThat(names()).containsExactly("Maren Tidewell", "Osric Vane", "Pip");

        after(() -> open.step(1));
        assertThat(selection.selected().get()).isEqualTo(MAREN);
    }

    @Test
    void closingATabKeepsItsChanges() {
        select(OSRIC);
        open.keepSelected();
        select(MAREN);
        stage(MAREN, "metadata.purse", "1");

        after(open::closeSelected);

        assertThat(names()).containsExactly("Osric Vane");
        assertThat(stagedKeys()).containsExactly(MAREN);
    }

    @Test
    void aSplitShowsTheOtherSelectedSave() {
        select(MAREN);
        selection.highlighted().set(List.of(MAREN, JORY));

        open.toggleSplit();
        assertThat(navigation.beside().get()).isEqualTo(JORY);
        open.toggleSplit();
        assertThat(navigation.beside().get()).isNull();
    }

    private List<String> names() {
        return open.tabs().get().stream().map(OpenSaves.Tab::name).toList();
    }
}

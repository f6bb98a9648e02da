package dendro.views.navigator;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.views.session.SampleSession;
import dendro.views.session.Session;
import dendro.views.session.SourceState;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class NavigatorModelTest extends SampleSession {
    private NavigatorModel model;

    @BeforeEach
    void list() {
        after(() -> model = new NavigatorModel(source, selection));
    }

    @Test
    void aMatchShowsEvenInAFoldedGroup() {
        after(() -> model.setFolded((NavigatorModel.Group) model.rows().get().get(0), true));
        assertThat(titles()).doesNotContain("Osric Vane");

        after(() -> model.filter().set("VANE osric"));
        assertThat(titles()).containsExactly("Osric Vane");
    }

    @Test
    void changedListsOnlyWhatIsStaged() {
        after(() -> model.only().set(NavigatorModel.Only.CHANGED));
        assertThat(titles()).isEmpty();
        assertThat(model.whyEmpty()).isEqualTo("No save matches.");

        stage(JORY, "metadata.purse", "1");
        assertThat(titles()).containsExactly("Jory Finch");
    }

    @Test
    void aSourceThatIsStillLoadingSaysSo() {
        SourceState loading = Session.open(workspace, ui.tasks, notices).source();

        assertThat(new NavigatorModel(loading, selection).whyEmpty()).isEqualTo("Reading the saves…");
    }

    private List<String> titles() {
        return model.rows().get().stream()
                .filter(NavigatorModel.Item.class::isInstance)
                .map(row -> ((NavigatorModel.Item) row).title())
                .toList();
    }
}

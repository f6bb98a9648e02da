package dendro.views.snapshots;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.views.session.SampleSession;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SnapshotsModelTest extends SampleSession {
    private final List<String> refusals = new ArrayList<>();
    private SnapshotsModel model;

    @BeforeEach
    void take() {
        model = new SnapshotsModel(source, edits, navigation, notices);
        after(() -> model.take("start", List.of(), () -> {}, refusals::add));
    }

    @Test
    void aNameThatIsTakenIsRefused() {
        after(() -> model.take("start", List.of(), () -> {}, refusals::add));
        after(model::reload);

        assertThat(refusals).singleElement().asString().contains("start");
        assertThat(model.snapshots().get()).hasSize(1);
    }

    @Test
    void aResetStagesOnlyWhatDiffers() {
        after(() -> model.plan("start", plan -> model.stage("start", plan)));
        assertThat(noticeTexts()).containsExactly("The saves are already the same as in start.");

        stage(MAREN, "metadata.purse", "1");
        pushAll();
        after(() -> model.plan("start", plan -> model.stage("start", plan)));

        assertThat(stagedKeys()).containsExactly(MAREN);
        assertThat(staged(MAREN, "metadata.purse")).isEqualTo("1038");
    }
}

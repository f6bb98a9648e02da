package dendro.views.text;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.views.session.SampleSession;
import org.junit.jupiter.api.Test;

class TextModelTest extends SampleSession {
    @Test
    void brokenTextIsStagedMarkedAndLeftAsTyped() {
        TextModel model = new TextModel(source, edits, notices);
        after(() -> model.load(select(MAREN), () -> false, page -> {}));

        after(() -> model.send(model.page().text().replace("1038", "10 38")));
        after(() -> model.load(selection.inspection().get(), () -> false, page -> {}));

        assertThat(stagedKeys()).containsExactly(MAREN);
        assertThat(model.page().text()).as("a text to replace the typing with").isNull();
        assertThat(model.page().marks()).hasSize(1);
    }
}

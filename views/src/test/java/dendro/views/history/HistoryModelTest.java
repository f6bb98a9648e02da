package dendro.views.history;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.query.Export;
import dendro.model.save.Key;
import dendro.model.workspace.PushRecord;
import dendro.views.session.SampleSession;
import dendro.views.session.Screen;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryModelTest extends SampleSession {
    @Test
    void aPushShowsHowMuchOfItIsReverted() {
        HistoryModel model = new HistoryModel(source, edits, navigation, notices);
        stage(MAREN, "metadata.purse", "1");
        stage(JORY, "metadata.purse", "1");
        pushAll();
        after(model::reload);
        PushRecord push = model.rows().get().get(0).push();

        after(() -> model.revert(push, List.of(MAREN)));
        assertThat(navigation.screen().get()).isEqualTo(Screen.REVIEW);
        pushAll();
        after(model::reload);

        assertThat(stored(MAREN, "metadata.purse")).isEqualTo("1038");
        assertThat(model.rows().get()).extracting(HistoryModel.Row::state).containsExactly("1 save", "1 of 2 reverted");
    }

    @Test
    void onlyTheListedPushesAreExported(@TempDir Path folder) {
        HistoryModel model = new HistoryModel(source, edits, navigation, notices);
        for (Key key : List.of(MAREN, JORY)) {
            stage(key, "metadata.purse", "1");
            pushAll();
        }
        Path file = folder.resolve("history.jsonl");

        after(() -> model.search(new HistoryModel.Search("", MAREN.toString(), "", "", "", false)));
        after(() -> model.export(file, Export.JSON_LINES));

        assertThat(model.summary().get()).isEqualTo("1 of 2 pushes");
        assertThat(file)
                .content()
                .hasLineCount(1)
                .contains(source.workspace()
                        .history()
                        .timeline(MAREN)
                        .get(0)
                        .push()
                        .id());
    }
}

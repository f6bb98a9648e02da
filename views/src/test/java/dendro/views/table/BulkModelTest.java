package dendro.views.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dendro.model.workspace.PushRecord;
import dendro.views.session.SampleSession;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BulkModelTest extends SampleSession {
    private BulkModel bulk;

    @BeforeEach
    void search() {
        TableModel table = new TableModel(source, notices);
        bulk = new BulkModel(source, edits, notices, table);
        after(() -> table.load("metadata.purse > 0", List.of()));
        bulk.begin(List.of(MAREN));
        bulk.targets.set(BulkModel.Targets.SELECTED);
        bulk.argument.set("9");
    }

    @Test
    void onlyTheSelectedSavesAreWrittenAndTheMessageIsUsedOnce() {
        bulk.path.set("metadata.level");
        bulk.message.set("ticket 7");
        after(bulk::preview);
        assertThat(bulk.run().get().ready()).containsExactly(MAREN);
        assertThat(bulk.run().get().isAllWell()).isTrue();

        after(() -> bulk.push(bulk.options()));

        assertThat(stored(MAREN, "metadata.level")).isEqualTo("9");
        assertThat(workspace.history().pushes())
                .extracting(PushRecord::message, PushRecord::saves)
                .containsExactly(tuple("ticket 7", 1));
        assertThat(bulk.message.get()).isEmpty();
    }

    @Test
    void aMisspeltPathIsNoSuccess() {
        bulk.path.set("metadata.levl");
        after(bulk::preview);

        assertThat(bulk.run().get().isAllWell()).isFalse();
        assertThat(bulk.run().get().warnings()).anyMatch(warning -> warning.contains("spelling"));
    }

    @Test
    void idsThatMatchNothingAreNoSuccess() {
        bulk.path.set("metadata.level");
        bulk.targets.set(BulkModel.Targets.LISTED);
        bulk.list.set("nobody");
        after(bulk::preview);

        assertThat(bulk.run().get().isAllWell()).isFalse();
        assertThat(bulk.run().get().warnings()).containsExactly("No save was found for 1 id: nobody.");
    }

    @Test
    void aPreviewIsDroppedWhenTheEditChanges() {
        bulk.path.set("metadata.level");
        bulk.preview();
        after(() -> bulk.argument.set("10"));

        assertThat(bulk.run().get()).isNull();
    }
}

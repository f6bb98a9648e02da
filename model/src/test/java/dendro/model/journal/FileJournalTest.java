package dendro.model.journal;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.file.Folders;
import dendro.model.fixtures.Fixtures;
import dendro.model.stored.Spool;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileJournalTest extends JournalContract {
    @TempDir
    Path temp;

    @Override
    Journal open() {
        return new FileJournal(temp, "source", () -> new Spool(temp), warning -> {});
    }

    @Test
    void aTimelineReadsOnlyTheBatchesThatHaveItsSave() {
        String id = written(change(ASH, 1, 2), change(BRYN, 1, 2));
        Path push = temp.resolve(Folders.nameFor("source")).resolve(id);
        // If this batch were read, it would show a second entry for Ash.
        Fixtures.write(push.resolve("000002.outcomes.json"), Fixtures.text(push.resolve("000001.outcomes.json")));

        assertThat(open().timeline(List.of(ASH), List.of(id)))
                .extracting(JournalEntry::batch)
                .containsExactly(1);
    }

    @Test
    void aDamagedIndexIsDoneWithout() {
        String id = written(change(ASH, 1, 2), change(BRYN, 1, 2));
        Fixtures.write(
                temp.resolve(Folders.nameFor("source")).resolve(id).resolve("index.json"),
                "{\"format\":2,\"batches\":[\"?\"]}");

        assertThat(open().timeline(List.of(BRYN), List.of(id)))
                .extracting(JournalEntry::batch)
                .containsExactly(2);
    }
}

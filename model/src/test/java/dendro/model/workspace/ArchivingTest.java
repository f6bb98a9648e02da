package dendro.model.workspace;

import static dendro.model.realm.Connection.Part.ARCHIVAL_DAYS;
import static dendro.model.realm.Connection.Part.DATABASE;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Rows;
import dendro.model.journal.FileJournal;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Redwood deletes what is archived. */
class ArchivingTest extends RealmBench {
    @ParameterizedTest
    @EnumSource
    void archivingSaysWhenAndItsRevertBringsADeletedCharacterBackAfterAnyTime(Rows.Engine engine) {
        Rows rows = rows(engine)
                .run("ALTER TABLE `PlayerCharacter` ADD COLUMN guild TEXT")
                .run("UPDATE `PlayerCharacter` SET guild = 'Gulls'");
        List<String> before = rows.select("SELECT * FROM `PlayerCharacter`", "updatedAt");
        open(DATABASE, rows.address(), ARCHIVAL_DAYS, "7");
        workspace.characters().setArchived(Key.character("", "000"), true);
        assertReceipt(pushStaged().get(0), Outcome.WRITTEN, "Redwood deletes this character 7 days after");
        rows.run("DELETE FROM `PlayerCharacter`");

        for (String source : FileJournal.sources(settings().journalFolder())) {
            new FileJournal(
                            settings().journalFolder(),
                            source,
                            () -> {
                                throw new AssertionError();
                            },
                            warning -> {})
                    .prune(Duration.ofNanos(1));
        }

        assertThat(revertLast()).containsExactly(Outcome.WRITTEN);
        assertThat(rows.select("SELECT * FROM `PlayerCharacter`", "updatedAt")).isEqualTo(before);
    }
}

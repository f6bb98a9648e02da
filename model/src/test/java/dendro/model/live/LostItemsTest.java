package dendro.model.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.change.Change;
import dendro.model.edit.ChangeLine;
import dendro.model.edit.ChangeReport;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On the sample, whose first sailor has a tide chart in the satchel's third slot. */
class LostItemsTest {
    private static final Key SAILOR = Key.character("", "000");
    private static final String SATCHEL = "equippedInventory.containers[1].entryArray";
    private static final String CHART = "94E3BF911A61DBE22E44158BAE97BA94";

    @TempDir
    Path temp;

    private Game game;
    private Workspace workspace;

    @BeforeEach
    void open() {
        game = new Game(temp);
        Fixtures.sample(game.root());
        workspace = game.open();
    }

    @AfterEach
    void close() {
        workspace.close();
    }

    private List<Instances.Holder> holders() {
        return workspace.instances().holders(List.of(CHART), Progress.NONE).values().stream()
                .flatMap(List::stream)
                .toList();
    }

    private void push() {
        assertThat(workspace
                        .pushing()
                        .pushStaged(
                                workspace.staging().changes().stream()
                                        .map(Change::key)
                                        .toList(),
                                PushOptions.APPLY,
                                Progress.NONE))
                .extracting(Receipt::outcome)
                .containsOnly(Outcome.WRITTEN);
    }

    @Test
    void anItemThatLeftBetweenTwoSnapshotsComesBackOnceWithItsInstance() {
        workspace.snapshots().take("tuesday", List.of(), false, Progress.NONE);
        Path file = game.characterFile("000");
        game.play(file, SATCHEL, game.stored(file, SATCHEL).replaceFirst("\\{'instanceId':'" + CHART + "[^}]*},", ""));
        workspace.snapshots().take("wednesday", List.of(), false, Progress.NONE);

        TimelineEntry lost = workspace.history().past(SAILOR).get(0);
        ChangeLine line = ChangeReport.of(lost.change(), Stream::empty, workspace.checker())
                .lines()
                .get(0);
        LostValue loss = LostValue.of(lost.change(), line, workspace.checker());
        assertThat(lost.evidence()).isEqualTo("the snapshot wednesday");
        assertThat(line.text()).contains("Satchel");
        assertThat(holders()).isEmpty();

        workspace.instances().giveBack(SAILOR, loss, false);
        push();

        assertThat(holders()).extracting(Instances.Holder::key).containsExactly(SAILOR);
        assertThatThrownBy(() -> workspace.instances().giveBack(SAILOR, loss, false))
                .hasMessageContaining("again");
    }

    @Test
    void everyHolderOfADuplicateIsListedAndOneStepKeepsOneCopy() {
        for (String id : List.of("020", "021", "022")) {
            Fixtures.write(game.characterFile(id), Fixtures.bytes(game.characterFile("000")));
        }
        List<Instances.Holder> all = holders();
        assertThat(all).hasSize(4);
        assertThat(workspace.instances().duplicatesOf(SAILOR, Progress.NONE)).contains(all);

        workspace.instances().keepOnly(all.get(2), all);
        push();

        assertThat(holders()).containsExactly(all.get(2));
    }
}

package dendro.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.save.Key;
import dendro.model.save.Progress;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ResetOrderTest extends Bench {

    /** @param items each as "id parent priority", with - for no parent */
    private void zone(int state, String... items) {
        game.map(
                "Town",
                Stream.of(items)
                        .map(item -> item.split(" ", -1))
                        .map(parts -> "{'id':'" + parts[0] + "','typeId':'t','data':{'schemaVersion':0,'on':'"
                                + parts[1].replace("-", "") + "','rank':" + parts[2] + ",'n':" + state + "}}")
                        .collect(Collectors.joining(",", "{'persistentItems':[", "]}")));
    }

    private List<String> order() {
        return workspace.snapshots().plan("then", Progress.NONE).steps().stream()
                .map(step -> step.phase() + " " + step.change().key().id())
                .toList();
    }

    private void snapshot(Key... keys) {
        workspace.snapshots().take("then", List.of(keys), false, Progress.NONE);
    }

    @BeforeEach
    void describeAttachments() {
        workspace = game.project("{'items':{'t':{'parent':'on','priority':'rank'}}}")
                .open();
    }

    @Test
    void missingItemsComeBackFirstThenParentsThenByPriorityThenById() {
        zone(0, "a c 0", "b - 5", "c B -9", "e - 1", "d - 1", "f gone 3", "z a 0");
        snapshot();
        zone(1, "new - 0", "a - 0", "b - 0", "c - 0", "e - 0", "d - 0", "f - 0");

        assertThat(order())
                .containsExactly(
                        "bring back z",
                        "restore d",
                        "restore e",
                        "restore f",
                        "restore b",
                        "restore c",
                        "restore a",
                        "delete new");
    }

    @Test
    void aParentThatTheSnapshotLacksStillCountsTowardsDepth() {
        zone(0, "a root 0", "b - 7", "root - 0");
        snapshot(key("item/Town/a"), key("item/Town/b"));
        zone(1, "a root 0", "b - 7", "root - 0");

        assertThat(order()).containsExactly("restore b", "restore a");
    }

    @Test
    void aCycleOfParentsIsReportedAndItsItemsAreStillRestored() {
        zone(0, "a b 0", "b c 0", "c b 0", "d d 0");
        snapshot();
        zone(1, "a - 0", "b - 0", "c - 0", "d - 0");

        assertThat(workspace.snapshots().reset("then", Progress.NONE))
                .extracting(change -> change.key().id())
                .containsExactly("b", "c", "d", "a");
        assertThat(workspace.takeWarnings())
                .satisfiesExactly(
                        first -> assertThat(first).contains("b → c → b"),
                        second -> assertThat(second).contains("d → d"));
    }

    @Test
    void oneZoneCanBeResetWhileTheCharactersKeepTheirProgress() {
        zone(0, "a - 0");
        snapshot();
        zone(1, "a - 0");
        game.play(ash, "metadata.gold", "1");

        workspace
                .snapshots()
                .stage("then", workspace.snapshots().plan("then", Progress.NONE).within("Town"));
        push();

        assertThat(game.stored(town, "persistentItems[0].data.n") + game.stored(ash, "metadata.gold"))
                .isEqualTo("01");
    }
}

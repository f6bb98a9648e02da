package dendro.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.fixtures.Fixtures;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SnapshotsTest extends Bench {

    @Test
    void aResetBringsBackWhatChangedOrWentAndDeletesWhatCameAndCanBeReverted() throws IOException {
        game.character("001", "{'id':'001'}");
        Fixtures.write(game.mapFile("Cave"), "{ \"odd\": 1, \"persistentItems\" : [ {\"id\":\"x\"} ] }");
        Map<String, String> then = Fixtures.snapshot(game.root());
        workspace.snapshots().take("before boss: ../1", List.of(), false, Progress.NONE);
        game.play(ash, "metadata.gold", "1")
                .play(town, "persistentItems", "[{'id':'new'},{'id':'b','n':5}]")
                .character("002", "{'id':'002'}")
                .map("Mine", "{'persistentItems':[{'id':'y'}]}");
        Files.delete(game.characterFile("001"));
        Files.delete(game.mapFile("Cave"));
        Map<String, String> played = Fixtures.snapshot(game.root());

        workspace.snapshots().stageReset("before boss: ../1", Progress.NONE);

        assertThat(push()).containsOnly(Outcome.WRITTEN);
        assertThat(Fixtures.changed(then, Fixtures.snapshot(game.root()))).isEmpty();
        assertThat(revert(lastPush())).containsOnly(Outcome.WRITTEN);
        assertThat(Fixtures.changed(played, Fixtures.snapshot(game.root()))).isEmpty();
    }

    @Test
    void aResetAlsoRestoresTheOrderOfItems() {
        byte[] then = Fixtures.bytes(town);
        workspace.snapshots().take("all", List.of(), false, Progress.NONE);
        game.play(town, "persistentItems", "[{'id':'b','n':2},{'id':'a','n':1}]");

        workspace.snapshots().stageReset("all", Progress.NONE);
        push();

        assertThat(Fixtures.bytes(town)).isEqualTo(then);
    }

    @Test
    void aSnapshotOfChosenSavesLeavesTheOthersAlone() {
        workspace.snapshots().take("one", List.of(key("item/Town/a")), false, Progress.NONE);
        game.play(town, "persistentItems", "[{'id':'a','n':5},{'id':'b','n':5}]")
                .play(ash, "metadata.gold", "1");

        workspace.snapshots().stageReset("one", Progress.NONE);
        push();

        assertThat(game.stored(town, "persistentItems") + game.stored(ash, "metadata.gold"))
                .isEqualTo("[{'id':'a','n':1},{'id':'b','n':5}]1");
    }

    @Test
    void aMapThatHasBecomeUnreadableGoesBackWhole() {
        byte[] then = Fixtures.bytes(town);
        workspace.snapshots().take("all", List.of(), false, Progress.NONE);
        Fixtures.write(town, "{\"data\":");

        workspace.snapshots().stageReset("all", Progress.NONE);

        assertThat(push()).containsExactly(Outcome.WRITTEN);
        assertThat(Fixtures.bytes(town)).isEqualTo(then);
    }

    @Test
    void aNameIsNotTakenTwiceByAccident() {
        workspace.snapshots().take("all", List.of(), false, Progress.NONE);

        assertThatThrownBy(() -> workspace.snapshots().take("all", List.of(), false, Progress.NONE))
                .hasMessageContaining("is already a snapshot");
        assertThatThrownBy(() -> workspace.snapshots().reset("al", Progress.NONE))
                .hasMessageContaining("did you mean all?");
    }
}

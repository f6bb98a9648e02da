package dendro.views.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.change.Change;
import dendro.model.edit.Edit;
import dendro.model.fixtures.Crashes;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Player;
import dendro.model.json.JsonPath;
import dendro.model.save.Key;
import dendro.model.workspace.Workspace;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class SafetyTest extends Window {

    @Test
    void whileTheGameWritesTheWindowFollowsAnEditorStaysOpenAndThePushIsHeldUntilItIsQuiet() {
        openSample();
        Player player = new Player(game.characterFile("000"), "metadata.renown", Duration.ofMillis(500));
        try (player) {
            sees(".save-title", "in play");
            await("a flash", () -> stage.getScene().lookup(".flash") != null);
            click("#tree", "level");
            keys(KeyCode.ENTER);
            enter("2");
            int level = player.level() + 2;
            await(
                    "two more saves to show",
                    () -> Integer.parseInt(shell.session()
                                    .selection()
                                    .inspection()
                                    .get()
                                    .save()
                                    .value(JsonPath.parse("metadata.renown"))
                                    .toString())
                            >= level);
            write("0");
            keys(KeyCode.ENTER);
            sees("#tree .table-row-cell:selected", "14 → 20");

            click("#review");
            click("#push");
            sees("#held-count", "1 change held");
            click("#cancel-hold");
            Fixtures.await("the hold to end", () -> texts("#held-count").isEmpty());
            click("#push");
            sees("#obstacle", "in play");
        }

        sees("#toasts", "its held change was pushed");
        assertThat(stored("000", "metadata.level") + " " + stored("000", "metadata.renown"))
                .isEqualTo("20 " + player.level());
    }

    @Test
    void aClashOpensBaseTheirsAndMineAndIsResolvedValueByValue() {
        openSample();
        edit("level", "15");
        edit("purse", "1");
        game.play(game.characterFile("000"), "metadata.level", "16")
                .play(game.characterFile("000"), "metadata.purse", "2");
        sees("#conflict", "metadata.level, metadata.purse");

        click("#conflict", "Resolve in Review");
        sees("#clashes", "metadata.level 14 16 15");
        click(".side-theirs", "16");
        click(".side-mine", "1");
        click("#resolve");
        pushAll();

        assertThat(stored("000", "metadata.level") + " " + stored("000", "metadata.purse"))
                .isEqualTo("16 1");
    }

    @Test
    void aPushShowsInTheHistoryAndTheTimelineAndRevertsToTheExactBytes() {
        Map<String, String> before = Fixtures.snapshot(game.root());
        openSample();
        edit("level", "15");
        click("#review");
        click("#push-message");
        enter("Promotion");
        pushAll();
        click("#go-saves");
        tab("History");
        sees("#timeline", "Promotion");
        sees("#changes", "15");

        click("#go-history");
        click("#revert-push");
        pushAll();

        assertThat(Fixtures.snapshot(game.root())).isEqualTo(before);
        click("#go-history");
        sees("#pushes", "reverted");

        click("#push-text");
        enter("nothing like it");
        sees("#push-count", "0 of 2 pushes");
        click("#push-since");
        enter("1/2/26");
        sees("#push-error", "is not a date");
    }

    @Test
    void charactersAreClonedMovedAndDeletedAndASnapshotTakesItAllBack() {
        Map<String, String> before = Fixtures.snapshot(game.root());
        openSample();
        click("#go-snapshots");
        click("#take-snapshot");
        enter("Start");
        keys(KeyCode.ENTER);
        sees("#snapshots", "36 saves");
        click("#go-saves");
        for (String[] step : List.of(new String[] {"Clone…", "Twin"}, new String[] {"Move to editor slot…", "1"})) {
            click("#save-actions");
            clickOn(step[0]);
            enter(step[1]);
            keys(KeyCode.ENTER);
            sees("#save-name", "Twin");
        }
        select("Maren Tidewell");
        click("#save-actions");
        clickOn("Delete…");
        click("#dialog", "Stage deletion");
        pushAll();
        assertThat(Stream.of("000", "001").map(id -> stored(id, "id") + stored(id, "name")))
                .containsExactly("'000''Osric Vane'", "'001''Twin'");

        click("#go-snapshots");
        click("#snapshots", "Reset to this");
        sees("#dialog", "character/000");
        click("#submit");

        sees("#review-list", "Maren Tidewell");
        pushAll();

        assertThat(Fixtures.snapshot(game.root())).isEqualTo(before);
    }

    @Test
    void aPushThatBrokeOffIsFoundAtTheNextStartAndResumed() {
        Workspace workspace = game.open();
        Change change = workspace
                .staging()
                .edit(Key.character("", "000"), Edit.add(JsonPath.parse("metadata.level"), BigDecimal.ONE))
                .change();
        Crashes.duringPush(game.home(), game.root(), "Gift", List.of(change));
        openSample();
        sees("#unfinished", "0 saves written, 1 not written");

        click("#unfinished", "Resume");

        sees("#toasts", "1 save written");
        assertThat(stored("000", "metadata.level") + texts("#unfinished")).isEqualTo("15");
    }
}

package dendro.views.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.query.Match;
import dendro.model.workspace.SavedQuery;
import dendro.model.workspace.Settings;
import java.util.List;
import java.util.Map;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Find anything, the Table, bulk edits, Compare and Copy, on the sample. */
class FindAndFixTest extends Window {
    private void query(String filter) {
        click("#where");
        enter(filter);
        keys(KeyCode.ENTER);
    }

    @Test
    void findAnythingForgivesATypoRevealsAValueAndRunsACommand() {
        openSample();
        keys(KeyCode.CONTROL, KeyCode.K);
        enter("Osirc");
        keys(KeyCode.ENTER);
        sees("#save-name", "Osric Vane");
        keys(KeyCode.CONTROL, KeyCode.K);
        enter("94E3BF911A61");
        sees("#found", "entryArray[2].instanceId");
        keys(KeyCode.ENTER);
        sees("#save-name", "Maren Tidewell");
        sees("#tree", "94E3BF911A61");
        keys(KeyCode.CONTROL, KeyCode.K);
        enter("snapshots");
        keys(KeyCode.ENTER);
        sees("#snapshots", "No snapshots yet");
    }

    @Test
    void aFilterIsCompletedCorrectedSortedAndSaved() {
        openSample();
        click("#go-table");
        query("metadata.level >");
        sees("#query-remarks", "expected a value");
        enter("purs");
        keys(KeyCode.E);
        keys(KeyCode.TAB);
        write(" > 1000", 0);
        keys(KeyCode.ENTER);
        sees("#where", "metadata.purse > 1000");
        sees("#distribution", "median");
        sees("#results", "Maren Tidewell");
        click("#results", "metadata.purse");
        Fixtures.await(
                "the sorted rows",
                () -> ask(() -> {
                    List<Double> purses = lookup("#results").<Match>queryTableView().getItems().stream()
                            .map(match -> match.number(0))
                            .toList();
                    return purses.size() > 1
                            && purses.equals(purses.stream().sorted().toList());
                }));
        interact(() ->
                lookup("#queries").queryAs(MenuButton.class).getItems().get(0).fire());
        enter("Rich");
        keys(KeyCode.ENTER);
        assertThat(Settings.in(game.home()).queries())
                .containsExactly(new SavedQuery("Rich", "metadata.purse > 1000", List.of("metadata.purse")));
    }

    @Test
    void aBulkEditIsPreviewedInGroupsPushedAndReverted() {
        openSample();
        Map<String, String> before = Fixtures.snapshot(game.root());
        click("#go-table");
        query("name ~ maren or name ~ osric");
        sees("#result-count", "2 saves found");
        click("#bulk-edit");
        enter("metadata.level");
        click("#bulk-argument");
        enter("33");
        click("#bulk-preview");
        sees("#bulk-groups", "metadata.level becomes 33");
        sees("#bulk-groups", "metadata is outdated");
        click("#bulk-migrate");
        click("#bulk-preview");
        sees("#bulk-notes", "2 would be written");
        click("#bulk-push");
        sees("#bulk-notes", "2 written");
        assertThat(stored("000", "metadata.level")
                        + stored("001", "metadata.level")
                        + stored("001", "metadata.schemaVersion"))
                .isEqualTo("33332");
        click("#go-history");
        click("#revert-push");
        pushAll();
        assertThat(Fixtures.snapshot(game.root())).isEqualTo(before);
    }

    @Test
    void aChosenDifferenceIsStagedAndACharacterCopiedToAnotherProject() {
        Game other = new Game(temp.resolve("other"));
        Fixtures.sample(other.root());
        other.play(other.characterFile("000"), "metadata.level", "2")
                .play(other.characterFile("000"), "metadata.purse", "3");
        openSample();
        click("#go-compare");
        click("#right-source");
        enter(other.root().toString());
        keys(KeyCode.ENTER);
        sees("#compare-summary", "1 save differs");
        click("#differences", "purse 1038 to 3 (-1035)");
        keys(KeyCode.SPACE);
        click("#stage-differences");
        pushAll();
        assertThat(stored("000", "metadata.level") + " " + stored("000", "metadata.purse"))
                .isEqualTo("14 3");

        keys(KeyCode.CONTROL, KeyCode.K);
        enter("copy to another");
        keys(KeyCode.ENTER);
        enter(other.root().toString());
        click("#copy-slot");
        enter("1");
        click("#submit");
        sees("#dialog", "replaces Osric Vane");
        click("#dialog", "Copy");
        sees("#toasts", "Copied");
        assertThat(other.stored(other.characterFile("001"), "name")).isEqualTo("'Maren Tidewell'");
    }
}

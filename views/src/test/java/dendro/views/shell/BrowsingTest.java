package dendro.views.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.file.Folders;
import dendro.model.fixtures.Fixtures;
import dendro.model.save.Key;
import dendro.model.schema.ProjectFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class BrowsingTest extends Window {

    @Test
    void aPathThatHasNoSavesIsExplainedAndAnOpenedOneIsRecentNextTime() {
        click("#source-path");
        enter(game.home().toString());
        keys(KeyCode.ENTER);
        sees("#open-failure", "There are no saves in");

        openSample();
        keys(KeyCode.CONTROL, KeyCode.W);
        click("#welcome", game.root().toString());

        sees("#tally", "36 saves: 26 load");
    }

    @Test
    void eachSaveShowsItsSlotAndVerdictAndTheHeaderSaysWhatTheGameWillDo() {
        openSample();
        sees("#navigator", "4 Ilse Marrow needs migration");

        select("Osric Vane");
        sees("#verdict", "Loads, and the game migrates metadata v0 to v2");
        assertThat(row("metadata")).contains("Sailor", "v0 → v2");
        assertThat(row("shillings")).contains("41.35").doesNotContain("41.349");

        select("Wren Halyard");
        sees("#verdict", "The save won't load, so the player can't join: in metadata.trade");
        assertThat(row("trade")).contains("Value can't be loaded");
        sees("#problems", "Use one of Fisher");
    }

    @Test
    void theFilterNarrowsTheListAndAsLoadedShowsDefaultsAndDrops() {
        openSample();
        keys(KeyCode.CONTROL, KeyCode.L);
        enter("dropped");
        keys(KeyCode.ENTER);

        sees("#save-name", "Jory Finch");
        assertThat(texts("#navigator")).doesNotContain("Maren");
        tab("As loaded");
        click("#loaded-tree", "purse");
        keys(KeyCode.PAGE_DOWN);
        keys(KeyCode.PAGE_DOWN);
        sees("#loaded-tree", "dropped");
        sees("#loaded-tree", "default");
    }

    @Test
    void searchRevealsAndSelectsAMatchDeepInAFoldedBranchAndItsPathCanBeCopied() {
        openSample();
        keys(KeyCode.CONTROL, KeyCode.F);
        enter("tide-chart");
        sees("#tree .table-row-cell:selected", "tide-chart");

        keys(KeyCode.DOWN);
        keys(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.C);

        assertThat(ask(() -> Clipboard.getSystemClipboard().getString()))
                .isEqualTo("equippedInventory.containers[1].entryArray[2].itemId");
    }

    @Test
    void withoutAProjectFileVersionsAreInferredAndOneCanBeMadeFromTheSaves() throws IOException {
        Files.delete(game.root().resolve("dendro.json"));
        Folders.delete(game.root().resolve("Source"));
        openSample();
        sees("#project-banner", "There is no dendro.json");

        click("#project-banner", "Create dendro.json…");
        click("#submit");
        sees("#dialog", "\"format\": 1");
        click("#submit");

        sees("#project-state", "dendro.json");
        assertThat(ProjectFile.read(game.root().resolve("dendro.json")).mistakes())
                .isEmpty();
    }

    @Test
    void onAGeneratedFolderEveryFaultShowsAndAnEditIsTheOnlyDifference() throws Exception {
        Path folder = Fixtures.generated(temp.resolve("generated"));
        Path file = folder.resolve("Saved/Persistence/Characters/004.json");
        String before = Fixtures.text(file);
        interact(() -> shell.open(folder));
        sees("#tally", "47 saves: 37 load (9 with warnings), 2 only after migration, 8 fail");
        click("#go-saves");
        for (String fault : Files.readAllLines(folder.resolve("faults.tsv")).stream()
                .skip(1)
                .toList()) {
            String[] columns = fault.split("\t", -1);
            interact(() -> shell.session()
                    .selection()
                    .select(shell.session().workspace().find(columns[0]).get(0).key()));
            sees(".save-title", columns[0]);
            sees("#problems", columns[1]);
        }

        interact(() -> shell.session().selection().select(Key.character("", "004")));
        sees("#save-name", "Zoë");
        edit("xp", "123");
        pushAll();

        assertThat(Fixtures.bytes(file))
                .isEqualTo(("\ufeff" + before.replaceFirst("\"xp\": \\d+", "\"xp\": 123"))
                        .getBytes(StandardCharsets.UTF_16LE));
    }
}

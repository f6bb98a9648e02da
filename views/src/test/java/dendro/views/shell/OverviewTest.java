package dendro.views.shell;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class OverviewTest extends Window {
    @Test
    void aSourceOpensOnItsProblemsAndEachLeadsToItsSave() {
        click("#try-sample");
        sees("#overview-headline", "won't load");
        sees("#causes", "Newer than the build");
        sees("#overview-versions", "metadata");
        sees("#overview-waiting", "Nothing is waiting");

        click(".open-cause");
        sees("#problems", "");
        select("Maren Tidewell");
        edit("purse", "5000");
        click("#go-overview");
        sees("#overview-waiting", "1 changed save");
        click("#review");
        sees("#changes", "purse 1038 to 5000 (+3962)");
        click(".discard-line");
        sees("#review", "No changes");
    }

    @Test
    void deletingActsOnTheWholeSelectionAndRenamingWarnsOfATakenName() {
        openSample();
        select("Maren Tidewell");
        keys(KeyCode.CONTROL, KeyCode.K);
        enter("Rename…");
        keys(KeyCode.ENTER);
        enter("osric vane");
        keys(KeyCode.ENTER);
        sees("#form-error", "character/001 already has that name");
        keys(KeyCode.ESCAPE);

        select("Maren Tidewell");
        keys(KeyCode.SHIFT, KeyCode.DOWN);
        keys(KeyCode.CONTROL, KeyCode.K);
        enter("Delete…");
        keys(KeyCode.ENTER);
        sees("#dialog", "Delete 2 characters?");
    }
}

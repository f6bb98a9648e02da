package dendro.views.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Game;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class TabsAndSplitTest extends Window {
    @Test
    void twoSavesAreEditedSideBySideAndBackReturnsToThem() {
        openSample();
        select("Maren Tidewell");
        keys(KeyCode.CONTROL, KeyCode.T);
        select("Jory Finch");

        keys(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.B);
        sees("#beside #save-name", "Maren Tidewell");
        assertThat(ask(() ->
                        stage.getScene().lookup("#beside").getLayoutBounds().getWidth()))
                .isBetween(550.0, 650.0);
        click("#beside #tree", "purse");
        keys(KeyCode.ENTER);
        enter("1098");
        keys(KeyCode.ENTER);
        sees("#beside #glance", "1098");

        pushAll();
        assertThat(stored("000", "metadata.purse")).isEqualTo("1098");
        keys(KeyCode.ALT, KeyCode.LEFT);
        click("#close-beside");
        sees("#save-name", "Jory Finch");
        sees("#navigator", "Osric Vane");
    }

    @Test
    void aProjectWithNoSavesOpensAndSaysHowToGetSome() {
        Game fresh = new Game(temp.resolve("fresh")).file("Fresh.uproject", "{}");

        interact(() -> shell.open(fresh.root()));

        sees("#overview-headline", "There are no saves yet");
    }
}

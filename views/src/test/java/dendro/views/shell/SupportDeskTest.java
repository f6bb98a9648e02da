package dendro.views.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.junit.jupiter.api.Test;

class SupportDeskTest extends Window {
    private static final String SATCHEL = "equippedInventory.containers[1].entryArray";

    @Test
    void anActionRunsFromItsButtonOnACharacter() {
        openSample();
        select("Maren Tidewell");

        click(".button", "QA: make a veteran");
        sees("#action-notes", "ship-biscuit +3");
        click("#action-push");

        sees("#action-notes", "1 written");
        assertThat(stored("000", "metadata.level")).isEqualTo("30");
    }

    @Test
    void pastedRowsArePaidOnceAndAnUnclearRowStopsThemAll() {
        openSample();
        click("#go-actions");
        paste("Character\tAmount\n000\t1,500\n008\t7\n");
        click("#action-preview");
        sees("#action-notes", "Row 2");

        paste("Character\tAmount\n000\t5\n008\t7\n");
        click("#action-once");
        enter("outage");
        click("#action-preview");
        sees("#action-notes", "metadata.purse +12");
        click("#action-push");
        sees("#action-notes", "2 written");
        click("#action-preview");

        sees("#action-notes", "2 skipped");
        assertThat(stored("008", "metadata.purse")).isEqualTo("1687");
    }

    @Test
    void anItemThatTheGameTookWhileWatchedIsGivenBack() {
        openSample();
        select("Maren Tidewell");
        tab("History");
        Path file = game.characterFile("000");
        game.play(file, SATCHEL, game.stored(file, SATCHEL).replaceFirst("\\{[^{]*tide-chart[^}]*},", ""));
        sees("#timeline", "left the Satchel");

        click(".give-back");
        pushAll();

        assertThat(stored("000", SATCHEL)).contains("94E3BF911A61DBE22E44158BAE97BA94");
    }

    @Test
    void theTableTotalsItems() {
        openSample();
        click("#go-table");
        click(".button", "Figures…");
        click("#figures-items");
        click("#figures-run");

        await(
                "the totals",
                () -> texts("#figures-table").toLowerCase(Locale.ROOT).contains("salt"));
        assertThat(texts("#figures-chart")).contains("Sum");
    }

    private void paste(String rows) {
        ask(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, rows)));
        click("#action-paste");
        awaitIdle();
    }
}

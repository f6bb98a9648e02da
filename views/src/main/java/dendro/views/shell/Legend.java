package dendro.views.shell;

import dendro.views.kit.Controls;
import dendro.views.kit.Tone;
import java.util.function.BiConsumer;
import javafx.scene.Node;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.GridPane;

/** What the verdicts mean, and the keys that no menu shows. */
final class Legend {
    private Legend() {}

    static Node create() {
        GridPane grid = Controls.styled(new GridPane(), "legend");
        BiConsumer<Node, String> add =
                (term, meaning) -> grid.addRow(grid.getRowCount(), term, Controls.label(meaning));
        add.accept(Controls.badge("current", Tone.GOOD), "Loads as it is");
        add.accept(Controls.badge("outdated", Tone.INFO), "Loads, and the game migrates it");
        add.accept(Controls.badge("new", Tone.INFO), "Loads, and the game creates its empty fields");
        add.accept(Controls.badge("empty", Tone.QUIET), "No data is stored");
        add.accept(Controls.badge("needs migration", Tone.DANGER), "Loads only after Dendro migrates it");
        add.accept(Controls.badge("migration fails", Tone.DANGER), "A migration step fails on this save");
        add.accept(Controls.badge("won't load", Tone.DANGER), "The player can't join");
        add.accept(Controls.badge("fails", Tone.DANGER), "The game skips this data or item");
        add.accept(Controls.badge("unreadable", Tone.DANGER), "Not JSON that the game can read");
        add.accept(Controls.label("Enter, Space", "strong"), "Edit the selected value");
        add.accept(Controls.label("Left, Right", "strong"), "Fold or unfold");
        add.accept(Controls.label("Menu key", "strong"), "Show all commands for the selected value");
        add.accept(
                Controls.label(KeyCombination.keyCombination("Shortcut+Enter").getDisplayText(), "strong"),
                "Push, in the review");
        return grid;
    }
}

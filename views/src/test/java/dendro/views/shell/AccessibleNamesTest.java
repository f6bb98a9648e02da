package dendro.views.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.ListView;
import javafx.scene.control.Spinner;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class AccessibleNamesTest extends Window {
    private final Set<String> nameless = new TreeSet<>();
    private int seen;

    @Test
    void everyControlOfEveryScreenAndTabHasANameForAScreenReader() {
        visit();
        click("#connect");
        visit();
        keys(KeyCode.ESCAPE);
        openSample();
        for (String tab : List.of(
                "Inventory", "Abilities", "Map", "References", "As loaded", "Text", "Migration", "History", "Tree")) {
            tab(tab);
            visit();
        }
        for (String screen : List.of("table", "migrations", "compare", "review", "history", "snapshots")) {
            click("#go-" + screen);
            visit();
        }
        assertThat(seen).isGreaterThan(200);
        assertThat(nameless).isEmpty();
    }

    private void visit() {
        interact(() -> visit(stage.getScene().getRoot()));
    }

    private void visit(Node node) {
        boolean input = node instanceof TextInputControl
                || node instanceof ButtonBase
                || node instanceof ChoiceBox
                || node instanceof ComboBoxBase
                || node instanceof Spinner;
        if (input || node instanceof ListView || node instanceof TableView) {
            seen++;
            Object text = node.queryAccessibleAttribute(javafx.scene.AccessibleAttribute.TEXT);
            boolean named = node.getAccessibleText() != null
                    || node.queryAccessibleAttribute(javafx.scene.AccessibleAttribute.LABELED_BY) != null
                    || (node instanceof ButtonBase && text instanceof String words && !words.isBlank());
            if (!named) {
                nameless.add(node.getClass().getSimpleName() + " " + node.getId() + " " + node.getStyleClass() + " in "
                        + node.getParent().getStyleClass());
            }
        }
        if (!input && node instanceof Parent parent) {
            parent.getChildrenUnmodifiable().forEach(child -> visit(child));
        }
    }
}

package dendro.views.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Cell;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuBar;
import javafx.scene.control.Spinner;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Toggle;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.kordamp.ikonli.javafx.FontIcon;

class AccessibilityTest extends Window {
    /** WCAG's level AA for small text. */
    private static final double LEAST_CONTRAST = 4.5;

    private final Set<String> faults = new TreeSet<>();
    private int controls;
    private int texts;

    @Test
    void everyControlHasANameAndIsReachedByTabAndEveryTextHasContrastInBothThemes() {
        visit();
        click("#connect");
        visit();
        keys(KeyCode.ESCAPE);
        openSample();
        select("Maren Tidewell");
        edit("purse", "7");
        for (String tab : List.of(
                "Inventory", "Abilities", "Map", "References", "As loaded", "Text", "Migration", "History", "Tree")) {
            tab(tab);
            visit();
        }
        click("#filter");
        enter("savegame");
        select("Logbook");
        tab("File");
        visit();
        click("#filter");
        keys(KeyCode.ESCAPE);
        click("#go-review");
        visit();
        pushAll();
        for (String screen : List.of("table", "migrations", "compare", "history", "snapshots")) {
            click("#go-" + screen);
            visit();
        }
        for (KeyCode dialog : List.of(KeyCode.COMMA, KeyCode.K)) {
            keys(KeyCode.CONTROL, dialog);
            visit();
            keys(KeyCode.ESCAPE);
        }
        assertThat(controls).isGreaterThan(200);
        assertThat(texts).isGreaterThan(1_000);
        assertThat(faults).isEmpty();
    }

    private void visit() {
        interact(() -> {
            Node dialog = stage.getScene().lookup("#dialog");
            List<Node> inputs = shown(dialog != null ? dialog : stage.getScene().getRoot(), false)
                    .filter(node -> isInput(node) || node instanceof ListView || node instanceof TableView)
                    .toList();
            controls += inputs.size();
            inputs.stream().filter(node -> !isNamed(node)).forEach(node -> fault("no name", node));
            Set<Node> reached = tabRound();
            inputs.stream()
                    .filter(node -> !node.isDisabled() && !reached.contains(node) && !hasOtherKeys(node))
                    .forEach(node -> fault("not reached by Tab", node));
        });
        for (int theme = 0; theme < 2; theme++) {
            interact(() -> shown(stage.getScene().getRoot(), true).forEach(this::checkContrast));
            keys(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.T);
        }
    }

    private Set<Node> tabRound() {
        Set<Node> reached = new HashSet<>();
        for (int presses = 0; presses < 80; presses++) {
            Node owner = stage.getScene().getFocusOwner();
            reached.add(owner);
            // In a text of several lines, Tab is a character, and Ctrl+Tab leaves.
            boolean leaves = owner.getStyleClass().contains("code-area");
            owner.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, leaves, false, false));
        }
        return reached;
    }

    /** The arrow keys go through a group of toggles, a menu bar, the rows of a list and what the palette found. */
    private static boolean hasOtherKeys(Node node) {
        return (node instanceof Toggle toggle && toggle.getToggleGroup() != null)
                || "found".equals(node.getId())
                || lineage(node).anyMatch(each -> each instanceof Cell || each instanceof MenuBar);
    }

    private static boolean isNamed(Node node) {
        return node.getAccessibleText() != null
                || node.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY) != null
                || (node instanceof ButtonBase
                        && node.queryAccessibleAttribute(AccessibleAttribute.TEXT) instanceof String words
                        && !words.isBlank());
    }

    private void checkContrast(Node node) {
        if (node instanceof Text text
                && !(node instanceof FontIcon)
                && !node.isDisabled()
                && text.getText() != null
                && !text.getText().isBlank()
                && text.getFill() instanceof Color ink
                && ink.getOpacity() > 0) {
            texts++;
            Color ground = ground(node);
            double one = luminance(over(ground, ink)) + 0.05;
            double other = luminance(ground) + 0.05;
            double contrast = Math.max(one, other) / Math.min(one, other);
            if (contrast < LEAST_CONTRAST) {
                fault(String.format(Locale.ROOT, "contrast %.2f of %s on %s", contrast, ink, ground), node.getParent());
            }
        }
    }

    private void fault(String what, Node node) {
        faults.add(what + ": " + node.getClass().getSimpleName() + " " + node.getId() + " " + node.getStyleClass()
                + " in " + node.getParent().getStyleClass());
    }

    private static Color ground(Node node) {
        List<Node> lineage = new ArrayList<>(lineage(node).toList());
        Color ground = Color.WHITE;
        for (int i = lineage.size() - 1; i >= 0; i--) {
            if (lineage.get(i) instanceof Region region && region.getBackground() != null) {
                for (BackgroundFill fill : region.getBackground().getFills()) {
                    ground = fill.getFill() instanceof Color colour ? over(ground, colour) : ground;
                }
            }
        }
        return ground;
    }

    private static Color over(Color ground, Color colour) {
        return ground.interpolate(
                Color.color(colour.getRed(), colour.getGreen(), colour.getBlue()), colour.getOpacity());
    }

    private static double luminance(Color colour) {
        return 0.2126 * linear(colour.getRed())
                + 0.7152 * linear(colour.getGreen())
                + 0.0722 * linear(colour.getBlue());
    }

    private static double linear(double channel) {
        return channel <= 0.04045 ? channel / 12.92 : Math.pow((channel + 0.055) / 1.055, 2.4);
    }

    private static boolean isInput(Node node) {
        return node instanceof TextInputControl
                || node instanceof ButtonBase
                || node instanceof ChoiceBox
                || node instanceof ComboBoxBase
                || node instanceof Spinner;
    }

    private static Stream<Node> lineage(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent);
    }

    private static Stream<Node> shown(Node node, boolean withinInputs) {
        return !node.isVisible()
                ? Stream.empty()
                : Stream.concat(
                        Stream.of(node),
                        node instanceof Parent parent && (withinInputs || !isInput(node))
                                ? parent.getChildrenUnmodifiable().stream().flatMap(child -> shown(child, withinInputs))
                                : Stream.empty());
    }
}

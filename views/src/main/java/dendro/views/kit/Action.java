package dendro.views.kit;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Something that the user can do, once described, as a menu item, a button and a shortcut. */
public final class Action {
    private final StringProperty text;
    private final @Nullable Ikon icon;
    private final Runnable handler;
    private final BooleanProperty disabled = new SimpleBooleanProperty();
    private @Nullable KeyCombination shortcut;

    public Action(String text, @Nullable Ikon icon, Runnable handler) {
        this.text = new SimpleStringProperty(text);
        this.icon = icon;
        this.handler = handler;
    }

    /** @param keys as in {@code Shortcut+Shift+C} */
    public Action on(String keys) {
        shortcut = KeyCombination.keyCombination(keys);
        return this;
    }

    public Action when(BooleanSupplier enabled, Observable... dependencies) {
        disabled.bind(Bindings.createBooleanBinding(
                () -> {
                    // A value that isn't read stays invalid, and never tells of its next change.
                    Arrays.stream(dependencies)
                            .filter(ObservableValue.class::isInstance)
                            .forEach(value -> ((ObservableValue<?>) value).getValue());
                    return !enabled.getAsBoolean();
                },
                dependencies));
        return this;
    }

    public StringProperty text() {
        return text;
    }

    public boolean isEnabled() {
        return !disabled.get();
    }

    public String keys() {
        return shortcut == null ? "" : shortcut.getDisplayText();
    }

    public void run() {
        if (isEnabled()) {
            handler.run();
        }
    }

    /** Runs it and consumes the event, if that is its shortcut. */
    public void handle(KeyEvent event) {
        if (!event.isConsumed() && shortcut != null && shortcut.match(event) && isEnabled()) {
            event.consume();
            handler.run();
        }
    }

    public MenuItem menuItem() {
        MenuItem item = new MenuItem(null, icon == null ? null : new FontIcon(icon));
        item.setMnemonicParsing(false);
        item.textProperty().bind(text);
        item.disableProperty().bind(disabled);
        item.setAccelerator(shortcut);
        item.setOnAction(event -> run());
        return item;
    }

    public Button button(String... styles) {
        Button button = new Button(null, icon == null ? null : new FontIcon(icon));
        button.setMnemonicParsing(false);
        button.textProperty().bind(text);
        button.disableProperty().bind(disabled);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> run());
        if (shortcut != null) {
            button.setTooltip(Tips.of(keys()));
        }
        return Controls.styled(button, styles);
    }

    /** A button that shows only the icon, and tells the text on hover. */
    public Button iconButton() {
        Button button = button(Styles.FLAT, "icon-only");
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        Tooltip tooltip = Tips.of("");
        tooltip.textProperty().bind(text.concat(shortcut == null ? "" : "  (" + keys() + ")"));
        button.setTooltip(tooltip);
        return button;
    }

    /** Takes the keys for undo and redo, for a pane that has a history of its own or a control that would eat them. */
    public static EventHandler<KeyEvent> historyKeys(Runnable undo, Runnable redo) {
        List<Action> keys = List.of(
                new Action("Undo", null, undo).on("Shortcut+Z"),
                new Action("Redo", null, redo).on("Shortcut+Y"),
                new Action("Redo", null, redo).on("Shortcut+Shift+Z"));
        return event -> keys.forEach(action -> action.handle(event));
    }

    /** Menu items for groups of actions, with a line between groups. */
    public static List<MenuItem> items(List<List<Action>> groups) {
        List<MenuItem> items = new ArrayList<>();
        for (List<Action> group : groups) {
            if (!items.isEmpty() && !group.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            group.forEach(action -> items.add(action.menuItem()));
        }
        return items;
    }

    /**
     * Gives a node a context menu and its shortcuts. The menu isn't set on the node, since that would make its
     * shortcuts work across the whole window.
     */
    public static void attach(Node node, List<List<Action>> groups) {
        ContextMenu menu = new ContextMenu(items(groups).toArray(MenuItem[]::new));
        node.setOnContextMenuRequested(event -> {
            menu.show(node.getScene().getWindow(), event.getScreenX(), event.getScreenY());
            event.consume();
        });
        node.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getTarget() == node) {
                groups.forEach(group -> group.forEach(action -> action.handle(event)));
            }
        });
    }
}

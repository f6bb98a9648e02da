package dendro.views.kit;

import atlantafx.base.controls.CustomTextField;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Small controls and layouts that look the same everywhere. Colours and spacing are in dendro.css. */
public final class Controls {
    private static final int BORDERS = 2;

    private static final int LEAST_PANE = 140;

    private Controls() {}

    public static <T extends Node> T styled(T node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }

    public static <T extends Node> T named(String id, T node) {
        node.setId(id);
        return node;
    }

    /** Makes a node take the spare room of its row or column. */
    public static <T extends Node> T grow(T node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    /** Keeps a node from being squeezed in a row. */
    public static <T extends Region> T rigid(T node) {
        node.setMinWidth(Region.USE_PREF_SIZE);
        return node;
    }

    /** Shows a node, or takes it out of the layout. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    public static Label label(String text, String... styles) {
        Label label = styled(new Label(text), styles);
        return Fonts.withFallback(label, label.textProperty());
    }

    /** Text from a save, kept to one line. */
    public static Label oneLine(String text, String... styles) {
        return label(text.replaceAll("\\p{Cntrl}", " "), styles);
    }

    public static Label wrapped(String text, String... styles) {
        Label label = label(text, styles);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static Label badge(String text, Tone tone) {
        return rigid(tone.on(label(text, "badge")));
    }

    public static FontIcon icon(Tone tone) {
        return tone.on(new FontIcon(tone.icon()));
    }

    public static Region spacer() {
        return grow(new Region());
    }

    public static HBox row(Node... children) {
        return styled(new HBox(children), "row");
    }

    /** A row with a rule beneath it, at the top of a pane. */
    public static HBox bar(Node... children) {
        return styled(row(children), "bar");
    }

    public static VBox column(Node... children) {
        return styled(new VBox(children), "column");
    }

    /** A sentence in a tinted strip, with what can be done about it. */
    public static HBox banner(Tone tone, String text, Node... actions) {
        Label sentence = grow(wrapped(text));
        sentence.setMaxWidth(Double.MAX_VALUE);
        HBox banner = tone.on(styled(row(icon(tone), sentence), "banner"));
        banner.getChildren().addAll(actions);
        banner.setMinHeight(Region.USE_PREF_SIZE);
        return banner;
    }

    /** What a pane shows while it has nothing else: what that means, and what to do next. */
    public static VBox empty(Ikon icon, String title, String advice, Node... actions) {
        VBox box = styled(
                new VBox(new FontIcon(icon), wrapped(title, "empty-title"), wrapped(advice, "muted")), "empty-state");
        box.getChildren().addAll(actions);
        return box;
    }

    public static TextField searchField(String prompt) {
        CustomTextField field = new CustomTextField();
        field.setLeft(new FontIcon(Feather.SEARCH));
        field.setPromptText(prompt);
        field.setAccessibleText(prompt);
        return Fonts.withFallback(field, field.textProperty());
    }

    /** Panes side by side. */
    public static SplitPane split(List<? extends Region> panes, double... dividers) {
        SplitPane split = new SplitPane(panes.toArray(Node[]::new));
        panes.forEach(pane -> pane.setMinWidth(LEAST_PANE));
        split.setDividerPositions(dividers);
        // A split that is first laid out with no width, as on a hidden screen, forgets its positions.
        split.widthProperty().addListener((unused, old, width) -> {
            if (old.doubleValue() < LEAST_PANE * panes.size()) {
                split.setDividerPositions(dividers);
            }
        });
        return split;
    }

    /** As wide as there is room, and scrolling down. */
    public static ScrollPane scrolling(Region content) {
        return fittedToWidth(new ScrollPane(content));
    }

    private static ScrollPane fittedToWidth(ScrollPane scroll) {
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return scroll;
    }

    /** As tall as its content up to a limit, and scrolling beyond that. */
    public static ScrollPane capped(Region content, int tallest) {
        ScrollPane scroll = new ScrollPane(content) {
            @Override
            public Orientation getContentBias() {
                return Orientation.HORIZONTAL;
            }

            @Override
            protected double computePrefHeight(double width) {
                return Math.min(content.prefHeight(width < 0 ? width : width - BORDERS) + BORDERS, tallest);
            }
        };
        scroll.setMinHeight(Region.USE_PREF_SIZE);
        scroll.setMaxHeight(Region.USE_PREF_SIZE);
        return fittedToWidth(scroll);
    }

    public static Tab tab(String title, Node content) {
        Tab tab = new Tab(title, content);
        tab.setClosable(false);
        return tab;
    }

    /** A disabled control that says on hover why it is, which it couldn't itself. Without a reason, just the control. */
    public static Node explained(Node control, @Nullable String reason) {
        if (reason == null) {
            return control;
        }
        HBox holder = new HBox(control);
        holder.setAlignment(Pos.CENTER_LEFT);
        Tooltip.install(holder, Tips.of(reason));
        control.setAccessibleHelp(reason);
        return holder;
    }

    /** How the choices of a box read. */
    public static <T> StringConverter<T> wording(Function<T, String> words) {
        return new StringConverter<>() {
            @Override
            public String toString(@Nullable T value) {
                return value == null ? "" : words.apply(value);
            }

            @Override
            public T fromString(String text) {
                throw new UnsupportedOperationException("The choices aren't typed");
            }
        };
    }

    /** Makes Tab go to the next control, as in the rest of a form. */
    public static void tabLeaves(TextArea area) {
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB && !event.isControlDown() && !event.isShiftDown()) {
                event.consume();
                area.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, true, false, false));
            }
        });
    }

    public static void copy(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    /** Calls a function now, and whenever a value changes. */
    public static <T extends @Nullable Object> void follow(ObservableValue<T> value, Consumer<T> listener) {
        value.addListener((unused, old, now) -> listener.accept(now));
        listener.accept(value.getValue());
    }

    /** True while both are. Unlike a binding, it is kept alive by what it follows. */
    public static ObservableValue<Boolean> both(ObservableValue<Boolean> first, ObservableValue<Boolean> second) {
        BooleanProperty both = new SimpleBooleanProperty();
        Stream.of(first, second)
                .forEach(value -> follow(value, unused -> both.set(first.getValue() && second.getValue())));
        return both;
    }

    /** Runs something when any of the values changes while a pane is in sight, and when it comes into sight. */
    public static void whileShown(ObservableValue<Boolean> shown, Runnable update, ObservableValue<?>... values) {
        ChangeListener<Object> listener = (unused, old, now) -> {
            if (shown.getValue()) {
                update.run();
            }
        };
        shown.addListener(listener);
        Arrays.stream(values).forEach(value -> value.addListener(listener));
        listener.changed(shown, false, true);
    }
}

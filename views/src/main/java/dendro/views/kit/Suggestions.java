package dendro.views.kit;

import dendro.model.query.Vocabulary;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;

/** Offers completions under a field. Up and Down choose one, Tab or Enter takes it, and Escape closes them. */
public final class Suggestions {
    private static final int MOST_SHOWN = 10;

    private final TextField field;
    private final Function<String, Vocabulary.Completion> completion;
    private final Popup popup = new Popup();
    private final VBox rows = Controls.named("suggestions", new VBox());
    private Vocabulary.Completion offered = new Vocabulary.Completion(0, List.of());
    private int chosen = -1;

    private Suggestions(TextField field, Function<String, Vocabulary.Completion> completion) {
        this.field = field;
        this.completion = completion;
    }

    public static TextField on(TextField field, Supplier<Vocabulary> vocabulary) {
        return on(field, typed -> vocabulary.get().complete(typed));
    }

    /** Offers those of some whole values that contain what is typed. */
    public static TextField among(TextField field, Supplier<List<String>> values) {
        return on(
                field,
                typed -> new Vocabulary.Completion(
                        0,
                        values.get().stream()
                                .filter(value -> !value.equals(typed)
                                        && value.toLowerCase(Locale.ROOT).contains(typed.toLowerCase(Locale.ROOT)))
                                .limit(values.get().contains(typed) ? 0 : MOST_SHOWN)
                                .toList()));
    }

    private static TextField on(TextField field, Function<String, Vocabulary.Completion> completion) {
        Suggestions suggestions = new Suggestions(field, completion);
        suggestions.popup.getContent().add(suggestions.rows);
        suggestions.popup.setAutoHide(true);
        suggestions.popup.setConsumeAutoHidingEvents(false);
        field.addEventHandler(KeyEvent.KEY_RELEASED, event -> {
            if (!Set.of(KeyCode.UP, KeyCode.DOWN, KeyCode.ENTER, KeyCode.TAB, KeyCode.ESCAPE)
                            .contains(event.getCode())
                    && !event.getCode().isModifierKey()) {
                suggestions.offer();
            }
        });
        field.setOnMouseClicked(event -> {
            if (field.getText().isEmpty()) {
                suggestions.offer();
            }
        });
        field.addEventFilter(KeyEvent.KEY_PRESSED, suggestions::steer);
        field.focusedProperty().addListener((unused, was, focused) -> suggestions.popup.hide());
        return Controls.styled(field, "mono");
    }

    private Vocabulary.Completion current() {
        return completion.apply(field.getText(0, field.getCaretPosition()));
    }

    private void offer() {
        offered = current();
        choose(-1);
        Bounds bounds = field.localToScreen(field.getLayoutBounds());
        if (offered.choices().isEmpty() || bounds == null) {
            popup.hide();
        } else if (!popup.isShowing()) {
            popup.show(field, bounds.getMinX(), bounds.getMaxY());
        }
    }

    private void choose(int index) {
        chosen = index;
        rows.getChildren()
                .setAll(IntStream.range(0, offered.choices().size())
                        .mapToObj(i -> {
                            Label row = Controls.oneLine(
                                    offered.choices().get(i), "mono", i == index ? "chosen" : "unchosen");
                            row.setMaxWidth(Double.MAX_VALUE);
                            row.setOnMousePressed(event -> take(i));
                            return row;
                        })
                        .toList());
    }

    private void steer(KeyEvent event) {
        KeyCode key = event.getCode();
        if (!popup.isShowing()) {
            return;
        } else if (key == KeyCode.DOWN || key == KeyCode.UP) {
            choose(Math.floorMod(
                    key == KeyCode.DOWN ? chosen + 1 : Math.max(0, chosen) - 1,
                    offered.choices().size()));
            event.consume();
        } else if ((key == KeyCode.TAB || (key == KeyCode.ENTER && chosen >= 0)) && offered.equals(current())) {
            take(Math.max(0, chosen));
            event.consume();
        } else if (key == KeyCode.ENTER) {
            popup.hide();
        }
    }

    private void take(int index) {
        field.replaceText(
                Math.min(offered.start(), field.getCaretPosition()),
                field.getCaretPosition(),
                offered.choices().get(index));
        popup.hide();
    }
}

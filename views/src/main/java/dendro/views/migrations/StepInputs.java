package dendro.views.migrations;

import dendro.model.DendroException;
import dendro.model.edit.ValueInput;
import dendro.model.json.Json;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.propose.StepHints;
import dendro.model.schema.StepForm;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Lists;
import dendro.views.kit.Suggestions;
import dendro.views.kit.Tips;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The controls of a step's form, one for each format of input. */
final class StepInputs {
    private static final String UNSET = "(none)";

    private final Supplier<JsonObject> step;
    private final Consumer<UnaryOperator<JsonObject>> change;
    private final ObservableValue<StepHints> hints;
    private final Map<String, String> unparsed;

    /** @param unparsed gets the reason, by the input's key, while an input holds text that isn't JSON */
    StepInputs(
            Supplier<JsonObject> step,
            Consumer<UnaryOperator<JsonObject>> change,
            ObservableValue<StepHints> hints,
            Map<String, String> unparsed) {
        this.step = step;
        this.change = change;
        this.hints = hints;
        this.unparsed = unparsed;
    }

    Node of(StepForm.Input input) {
        return switch (input.format()) {
            case FLAG -> flag(input);
            case CHOICE -> choice(input);
            case PAIRS -> pairs(text(input, false));
            case JSON -> text(input, false);
            default -> text(input, true);
        };
    }

    private Node flag(StepForm.Input input) {
        CheckBox box = new CheckBox(input.meaning());
        box.setWrapText(true);
        box.setSelected(step.get().get(input.key()) == JsonBool.TRUE);
        box.setOnAction(event -> set(input.key(), box.isSelected() ? JsonBool.TRUE : null));
        return box;
    }

    private Node choice(StepForm.Input input) {
        ComboBox<String> box = Controls.named("step-" + input.key(), Controls.rigid(new ComboBox<>()));
        box.getItems().add(UNSET);
        box.getItems().addAll(input.choices());
        box.setValue(Objects.requireNonNullElse(step.get().string(input.key()), UNSET));
        box.setAccessibleText(input.label());
        box.setOnAction(
                event -> set(input.key(), box.getValue().equals(UNSET) ? null : new JsonString(box.getValue())));
        return Controls.row(box, Controls.wrapped(input.meaning(), "muted", "fine"));
    }

    private TextField text(StepForm.Input input, boolean plain) {
        String key = input.key();
        Json value = step.get().get(key);
        String shown = plain && value instanceof JsonString string ? string.value() : Objects.toString(value, "");
        TextField field = Suggestions.among(
                Controls.named("step-" + key, new TextField(shown)),
                () -> hints.getValue().suggestions().getOrDefault(key, List.of()));
        field.setPromptText(input.meaning());
        field.setTooltip(Tips.of(input.meaning()));
        field.textProperty().addListener((unused, old, text) -> {
            unparsed.remove(key);
            if (plain) {
                // An empty string keeps a required key in its place while the user types it anew.
                set(key, text.isEmpty() && key.equals("value") ? null : new JsonString(text));
                return;
            }
            try {
                set(key, ValueInput.json(text));
            } catch (DendroException e) {
                unparsed.put(key, String.valueOf(e.getMessage()));
                // The step gets an error too, so that the last value that parsed can't be saved unseen.
                set(key, key.equals("value") ? null : new JsonString(text));
            }
        });
        return field;
    }

    /** Where the member is an enum, two pickers add a pair to the text. */
    private Node pairs(TextField text) {
        ComboBox<String> old = picker("pair-old", "Stored value");
        ComboBox<String> now = picker("pair-new", "New value");
        Action add = new Action("Add", null, () -> {
                    JsonObject pairs = step.get().get("values") instanceof JsonObject given ? given : JsonObject.EMPTY;
                    text.setText(pairs.with(old.getValue(), new JsonString(now.getValue()))
                            .toString());
                })
                .when(() -> old.getValue() != null && now.getValue() != null, old.valueProperty(), now.valueProperty());
        HBox pickers =
                Controls.styled(Controls.row(old, now, Controls.named("add-pair", add.button())), "pair-pickers");
        Controls.follow(hints, found -> {
            Controls.show(pickers, !found.allowedValues().isEmpty());
            Lists.replace(old.getItems(), found.storedValues(), value -> value);
            Lists.replace(now.getItems(), found.allowedValues(), value -> value);
        });
        return new VBox(text, pickers);
    }

    private static ComboBox<String> picker(String id, String name) {
        ComboBox<String> box = Controls.named(id, new ComboBox<>());
        box.setPromptText(name);
        box.setAccessibleText(name);
        return box;
    }

    private void set(String key, @Nullable Json value) {
        change.accept(before -> value == null ? before.without(key) : before.with(key, value));
    }
}

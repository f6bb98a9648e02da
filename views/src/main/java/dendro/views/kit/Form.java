package dendro.views.kit;

import dendro.model.DendroException;
import dendro.model.edit.ValueInput;
import dendro.model.json.JsonNumber;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A dialog of labelled inputs. A failure shows inside it, and it stays open with what was typed. */
public final class Form {
    private final Dialogs dialogs;
    private final VBox body = Controls.column();
    private final Label error = Controls.named("form-error", Tone.DANGER.on(Controls.wrapped("")));

    public Form(Dialogs dialogs, String explanation) {
        this.dialogs = dialogs;
        if (!explanation.isEmpty()) {
            body.getChildren().add(Controls.wrapped(explanation, "muted"));
        }
        Controls.show(error, false);
        body.addEventFilter(KeyEvent.KEY_TYPED, typed -> {
            if (!typed.getCharacter().isBlank()) {
                Controls.show(error, false);
            }
        });
    }

    public TextField text(String label, String value) {
        TextField field = new TextField(value);
        return add(label, Fonts.withFallback(field, field.textProperty()));
    }

    /** A folder, to be typed or browsed for. */
    public TextField folder(String label, String value) {
        return path(label, value, dialogs::chooseFolder);
    }

    /** A file, to be typed or browsed for. */
    public TextField file(String label, String value) {
        return path(label, value, dialogs::chooseFile);
    }

    private TextField path(String label, String value, Function<String, @Nullable Path> chooser) {
        TextField field = Controls.grow(new TextField(value));
        field.setAccessibleText(label);
        add(
                label,
                Controls.row(
                        field,
                        new Action("Browse…", null, () -> {
                                    Path chosen = chooser.apply(label);
                                    if (chosen != null) {
                                        field.setText(chosen.toString());
                                    }
                                })
                                .button()));
        return field;
    }

    public <T extends Node> T add(String label, T input) {
        Label caption = Controls.wrapped(label);
        caption.setLabelFor(input);
        body.getChildren().add(Controls.styled(new VBox(caption, input), "form-field"));
        return input;
    }

    /** Something that needs no label. */
    public <T extends Node> T add(T node) {
        body.getChildren().add(node);
        return node;
    }

    /** @param submit ends with {@link #close} or {@link #fail}, now or later; it may also throw its failure */
    public void show(String title, String verb, Runnable submit) {
        body.getChildren().add(error);
        dialogs.show(
                title,
                body,
                Controls.named(
                        "submit",
                        new Action(verb, null, () -> {
                                    try {
                                        submit.run();
                                    } catch (DendroException | InvalidPathException e) {
                                        fail(String.valueOf(e.getMessage()));
                                    }
                                })
                                .button()));
    }

    public void fail(String message) {
        error.setText(message);
        Controls.show(error, true);
    }

    public void close() {
        dialogs.close();
    }

    /** @throws DendroException unless a field holds a whole number from 0 up */
    public static int wholeNumber(TextField field) {
        JsonNumber number = ValueInput.number(field.getText());
        if (!number.isWhole() || number.doubleValue() < 0 || number.doubleValue() > Integer.MAX_VALUE) {
            throw new DendroException(number + " is not a whole number from 0 up");
        }
        return number.decimal().intValue();
    }
}

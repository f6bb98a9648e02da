package dendro.views.tree;

import atlantafx.base.theme.Styles;
import dendro.model.DendroException;
import dendro.model.edit.OutlineNode;
import dendro.model.json.Json;
import dendro.model.json.JsonPath;
import dendro.views.kit.Controls;
import dendro.views.kit.Fonts;
import java.util.LinkedHashMap;
import java.util.Map;
import javafx.collections.FXCollections;
import javafx.event.Event;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The editor that opens inside a row: a text field, a list of an enum's values, or a field for each axis. */
final class ValueEditor extends HBox {
    private final OutlineNode node;
    private final Host host;
    private final Map<OutlineNode, TextField> fields = new LinkedHashMap<>();
    private @Nullable ChoiceBox<String> choices;

    /** What the editor tells the tree. */
    interface Host {
        void commit(Json value);

        void cancel();

        /** Cancels after the events that are under way, unless one of them commits. */
        void cancelSoon();

        /** Says why what was typed can't be taken; null once it can. */
        void complain(@Nullable String message);
    }

    ValueEditor(OutlineNode node, Host host) {
        this.node = node;
        this.host = host;
        getStyleClass().addAll("row", "value-editor");
        switch (node.editor()) {
            case CHOICE -> addChoices();
            case AXES ->
                node.children()
                        .forEach(axis -> getChildren()
                                .addAll(Controls.rigid(Controls.label(axis.name(), "muted")), field(axis)));
            default -> getChildren().add(field(node));
        }
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                host.cancel();
            } else if (event.getCode() == KeyCode.ENTER) {
                commit();
            }
            // The table would take arrows and Home for itself.
            if (!event.isShortcutDown()) {
                event.consume();
            }
        });
        setOnMouseClicked(Event::consume);
        focusWithinProperty().addListener((unused, had, has) -> {
            if (!has && getScene() != null && getScene().getWindow().isFocused()) {
                commit();
            }
        });
    }

    JsonPath path() {
        return node.path();
    }

    void focus() {
        if (choices != null) {
            choices.requestFocus();
            choices.show();
        }
        fields.values().stream().limit(1).forEach(field -> {
            field.requestFocus();
            // Backwards, so that a long value shows its start.
            field.selectRange(field.getLength(), 0);
        });
    }

    /** Returns false, and stays open, if what was typed can't be taken. */
    boolean commit() {
        Json value = node.value();
        for (Map.Entry<OutlineNode, TextField> field : fields.entrySet()) {
            try {
                Json part = field.getKey().parse(field.getValue().getText());
                value = field.getKey().path().from(node.path().size()).replace(value, part);
            } catch (DendroException e) {
                field.getValue().pseudoClassStateChanged(Styles.STATE_DANGER, true);
                host.complain(e.getMessage());
                return false;
            }
        }
        if (choices != null && choices.getValue() != null) {
            value = node.parse(choices.getValue());
        }
        if (value.equals(node.value())) {
            host.cancel();
        } else {
            host.commit(value);
        }
        return true;
    }

    private TextField field(OutlineNode part) {
        TextField field =
                Controls.named("value-editor", Controls.grow(Controls.styled(new TextField(part.editText()), "mono")));
        field.setAccessibleText(part.name());
        field.setPrefColumnCount(3);
        field.textProperty().addListener((unused, old, text) -> {
            field.pseudoClassStateChanged(Styles.STATE_DANGER, false);
            host.complain(null);
        });
        fields.put(part, Fonts.withFallback(field, field.textProperty()));
        return field;
    }

    private void addChoices() {
        ChoiceBox<String> box =
                Controls.named("value-choices", new ChoiceBox<>(FXCollections.observableArrayList(node.choices())));
        box.setAccessibleText(node.name());
        node.choices().stream().filter(node.editText()::equals).forEach(box::setValue);
        box.setOnAction(event -> commit());
        // The list closes just before it reports a choice, so the editor must outlive that moment.
        box.setOnHidden(event -> host.cancelSoon());
        box.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            if (event.getCharacter().matches("[\\p{L}\\p{N}]")) {
                event.consume();
                typeInstead(box, event.getCharacter());
            }
        });
        choices = box;
        getChildren().add(box);
    }

    /** The list would ignore the letters, and Enter would then choose its first value. */
    private void typeInstead(ChoiceBox<String> box, String start) {
        box.setOnHidden(null);
        box.setOnAction(null);
        box.hide();
        choices = null;
        TextField field = field(node);
        field.setText(start);
        getChildren().add(field);
        field.requestFocus();
        field.end();
        getChildren().remove(box);
    }
}

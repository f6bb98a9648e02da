package dendro.views.abilities;

import dendro.model.DendroException;
import dendro.model.game.AbilityTable;
import dendro.views.kit.Controls;
import java.util.function.Consumer;
import javafx.scene.control.TableCell;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** A number of a row. What is typed into it is checked in place. */
final class NumberCell extends TableCell<AbilityTable.Row, AbilityTable.Row> {
    private final AbilitiesModel model;
    private final AbilityTable.Column column;
    private final Consumer<String> complain;
    private final TextField field = Controls.named("number-editor", new TextField());

    /** @param complain shows why a text can't be taken; an empty one clears that */
    NumberCell(AbilitiesModel model, AbilityTable.Column column, Consumer<String> complain) {
        this.model = model;
        this.column = column;
        this.complain = complain;
        getStyleClass().add("number-cell");
        field.setAccessibleText(column == AbilityTable.Column.TIME_LEFT ? "Time left, in seconds" : column.toString());
        field.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE || (event.getCode() == KeyCode.ENTER && commit())) {
                cancelEdit();
                getTableView().requestFocus();
            }
            if (!event.isShortcutDown()) {
                event.consume();
            }
        });
        field.focusedProperty().addListener((unused, had, has) -> {
            if (!has && isEditing() && getScene().getWindow().isFocused() && commit()) {
                cancelEdit();
            }
        });
    }

    @Override
    public void startEdit() {
        super.startEdit();
        if (isEditing()) {
            model.pin(true);
            field.setText(getItem().editText(column));
            setGraphic(field);
            field.requestFocus();
            field.selectAll();
        }
    }

    @Override
    public void cancelEdit() {
        super.cancelEdit();
        complain.accept("");
        model.pin(false);
        draw();
    }

    @Override
    protected void updateItem(AbilityTable.@Nullable Row row, boolean empty) {
        super.updateItem(row, empty);
        if (!isEditing()) {
            draw();
        }
    }

    private void draw() {
        AbilityTable.Row row = isEmpty() ? null : getItem();
        setGraphic(
                row == null
                        ? null
                        : Controls.label(
                                row.display(column), "mono", model.isChanged(row, column) ? "changed" : "unchanged"));
    }

    private boolean commit() {
        try {
            model.set(getItem(), column, field.getText());
            return true;
        } catch (DendroException e) {
            complain.accept(e.getMessage() + ". Esc keeps the old value.");
            return false;
        }
    }
}

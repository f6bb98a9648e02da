package dendro.views.table;

import atlantafx.base.theme.Styles;
import dendro.model.edit.ValueWords;
import dendro.model.json.Json;
import dendro.model.query.Distribution;
import dendro.model.query.Match;
import dendro.model.save.Key;
import dendro.views.kit.Controls;
import dendro.views.kit.Fonts;
import dendro.views.kit.Tips;
import dendro.views.kit.Tone;
import dendro.views.session.Notices;
import java.util.Set;
import javafx.scene.control.TableCell;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** One cell of the table. It marks a number that stands out, and turns into a text field to be edited. */
final class ResultCell extends TableCell<Match, Match> {
    private static final int LONGEST_TEXT = 300;
    private static final Set<String> MARKS = Set.of("mono", "outlier", "changed");

    private final Notices notices;
    private final TableModel model;
    private final CellEdits edits;
    private final int index;

    /** Among the query's own columns; negative for a fixed one. */
    private final int column;

    ResultCell(Notices notices, TableModel model, CellEdits edits, int index) {
        this.notices = notices;
        this.model = model;
        this.edits = edits;
        this.index = index;
        column = index - TableModel.FIXED.size();
        Fonts.withFallback(this, textProperty());
    }

    @Override
    public void startEdit() {
        super.startEdit();
        if (!isEditing()) {
            return;
        }
        Key key = getItem().key();
        String before = edits.text(getItem(), column);
        TextField field = Controls.named("cell-editor", Controls.styled(new TextField(before), "mono"));
        field.setAccessibleText(getTableColumn().getText());
        Fonts.withFallback(field, field.textProperty());
        field.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE
                    || (event.getCode() == KeyCode.ENTER && field.getText().equals(before))) {
                close();
            } else if (event.getCode() == KeyCode.ENTER) {
                edits.set(key, column, field.getText(), this::close, reason -> {
                    field.pseudoClassStateChanged(Styles.STATE_DANGER, true);
                    notices.failedChange(reason + ".");
                });
            }
            // The table would take arrows and Home for itself.
            if (!event.isShortcutDown()) {
                event.consume();
            }
        });
        setText(null);
        setGraphic(field);
        applyCss();
        field.requestFocus();
        field.selectAll();
    }

    @Override
    public void cancelEdit() {
        super.cancelEdit();
        draw();
    }

    @Override
    protected void updateItem(@Nullable Match match, boolean empty) {
        super.updateItem(match, empty);
        if (!isEditing()) {
            draw();
        }
    }

    private void close() {
        getTableView().requestFocus();
        getTableView().edit(-1, null);
    }

    private void draw() {
        getStyleClass().removeIf(name -> name.startsWith("tone-") || MARKS.contains(name));
        setGraphic(null);
        setText(null);
        Match match = getItem();
        if (match == null || column >= match.cells().size()) {
            return;
        }
        String text = switch (index) {
            case 0 -> match.report().name();
            case 1 -> match.key().toString();
            case 2 -> match.report().title();
            default -> edits.text(match, column);
        };
        Distribution spread = model.distributions().get().get(column);
        if (index == 2) {
            Tone.of(match.report()).on(this);
        } else if (index > 0) {
            getStyleClass().add("mono");
        }
        if (edits.stagedValue(match, column) != null) {
            Json found = match.cells().get(column);
            text = (found == null ? "none" : ValueWords.of(found)) + " → " + text;
            getStyleClass().add("changed");
        } else if (spread != null && spread.isOutlier(match.number(column))) {
            getStyleClass().add("outlier");
            setGraphic(Tips.on(Controls.icon(Tone.WARNING), () -> "Far from the other saves' values"));
        }
        setText(text.substring(0, Math.min(text.length(), LONGEST_TEXT)).replaceAll("\\p{Cntrl}", " "));
    }
}

package dendro.views.abilities;

import dendro.model.Words;
import dendro.model.game.AbilityTable;
import dendro.model.live.Inspection;
import dendro.model.schema.Texts;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Tips;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The attributes, the abilities or the effects. */
final class TablePane extends VBox {
    private static final int ROW_HEIGHT = 26;

    private final AbilityTable kind;
    private final TableView<AbilityTable.Row> table = Controls.styled(new TableView<>(), "save-tree", "ability-table");
    private @Nullable Inspection shown;
    private final Label note = Controls.label("", "muted", "fine");

    TablePane(AbilitiesModel model, AbilityTable kind, Dialogs dialogs, Consumer<String> complain) {

        this.kind = kind;
        table.setId(kind.toString().toLowerCase(Locale.ROOT));
        table.setAccessibleText(kind.toString());
        table.setEditable(true);
        table.setFixedCellSize(ROW_HEIGHT);
        table.getSelectionModel().setCellSelectionEnabled(true);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.setPlaceholder(Controls.label("None", "muted"));
        column("Name", 210, () -> new TableCell<>() {
                    @Override
                    protected void updateItem(AbilityTable.@Nullable Row row, boolean empty) {
                        super.updateItem(row, empty);
                        setGraphic(row == null ? null : name(row));
                    }
                })
                .setEditable(false);
        kind.columns()
                .forEach(column -> column(
                        column.toString(),
                        column == AbilityTable.Column.TIME_LEFT ? 115 : 75,
                        () -> new NumberCell(model, column, complain)));

        ReadOnlyObjectProperty<AbilityTable.Row> selected =
                table.getSelectionModel().selectedItemProperty();
        Action add = new Action("Add an " + kind.noun() + "…", Feather.PLUS, () -> AddForm.show(model, kind, dialogs))
                .on("Insert");
        Action remove = new Action("Remove the " + kind.noun(), Feather.TRASH_2, () -> model.remove(selected.get()))
                .on("Delete")
                .when(() -> selected.get() != null, selected);
        Action copy = new Action(
                        kind == AbilityTable.ATTRIBUTES ? "Copy the set's name" : "Copy the class path",
                        Feather.COPY,
                        () -> Controls.copy(selected.get().detail()))
                .on("Shortcut+C")
                .when(() -> selected.get() != null, selected);
        Action.attach(table, List.of(List.of(add, remove), List.of(copy)));
        setMinHeight(0);
        getChildren()
                .addAll(
                        Controls.bar(
                                Controls.rigid(Controls.label(kind.toString(), "strong")),
                                note,
                                Controls.spacer(),
                                Controls.named("add-" + kind.noun(), add.iconButton()),
                                remove.iconButton()),
                        Controls.grow(table));
        model.shown().addListener((unused, old, seen) -> show(seen));
    }

    private void show(@Nullable Inspection seen) {
        shown = seen;
        int row = table.getSelectionModel().getSelectedIndex();
        int column = Math.max(0, table.getFocusModel().getFocusedCell().getColumn());
        table.getItems().setAll(seen == null ? List.of() : kind.rows(seen.save()));
        table.refresh();
        if (row >= 0 && !table.getItems().isEmpty()) {
            table.getSelectionModel()
                    .clearAndSelect(
                            Math.min(row, table.getItems().size() - 1),
                            table.getColumns().get(column));
        }
        Instant saved = seen == null || kind != AbilityTable.EFFECTS ? null : AbilityTable.savedAt(seen.save());
        note.setText(saved == null ? "" : "time left counts from " + Words.time(saved));
    }

    private Node name(AbilityTable.Row row) {
        Label name = Tips.on(Controls.oneLine(row.name()), row::detail);
        return Controls.row(
                Controls.rigid(name),
                Controls.oneLine(
                        kind == AbilityTable.EFFECTS && shown != null
                                ? AbilityTable.ending(row, shown.save(), Instant.now())
                                : Texts.asset(row.detail()),
                        "muted",
                        "fine"));
    }

    private TableColumn<AbilityTable.Row, AbilityTable.Row> column(
            String title, int width, Supplier<TableCell<AbilityTable.Row, AbilityTable.Row>> cells) {
        TableColumn<AbilityTable.Row, AbilityTable.Row> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(row.getValue()));
        column.setCellFactory(unused -> cells.get());
        table.getColumns().add(column);
        return column;
    }
}

package dendro.views.table;

import dendro.model.query.Match;
import dendro.model.save.Key;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.session.Notices;
import dendro.views.session.Session;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import org.kordamp.ikonli.feather.Feather;

/** The table of matches. It sorts in the background. */
final class Results extends TableView<Match> {
    private static final List<Integer> FIXED_WIDTHS = List.of(190, 320, 130);

    private final TableModel model;
    private final CellEdits edits;
    private final Notices notices;
    private final ReadOnlyObjectWrapper<Integer> sorted = new ReadOnlyObjectWrapper<>(-1);

    /** @param saveCommands act on the session's selection, which follows the selected rows */
    Results(Session session, TableModel model, CellEdits edits, List<List<Action>> saveCommands) {
        super(model.rows());
        this.model = model;
        this.edits = edits;
        notices = session.notices();
        setId("results");
        setAccessibleText("Saves found");
        getStyleClass().addAll("save-tree", "results");
        setFixedCellSize(24);
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        setSortPolicy(table -> {
            TableColumn<Match, ?> column =
                    getSortOrder().isEmpty() ? null : getSortOrder().get(0);
            sorted.set(getColumns().indexOf(column));
            model.sortBy(sorted.get(), column != null && column.getSortType() == TableColumn.SortType.DESCENDING);
            scrollTo(0);
            return true;
        });
        Controls.follow(model.query(), query -> showColumns(query.columns()));
        model.distributions().addListener((unused, old, now) -> refresh());
        edits.staged().addListener((unused, old, now) -> refresh());
        editableProperty().bind(session.source().locked().not());
        getSelectionModel().getSelectedItems().addListener((InvalidationListener) unused -> {
            session.selection().highlighted().set(chosen());
            Match current = getSelectionModel().getSelectedItem();
            session.selection().select(current == null ? null : current.key());
        });
        Action open = new Action(
                        "Open",
                        Feather.EXTERNAL_LINK,
                        () -> session.navigation()
                                .show(getSelectionModel().getSelectedItem().key()))
                .on("Enter")
                .when(
                        () -> getSelectionModel().getSelectedItem() != null,
                        getSelectionModel().selectedItemProperty());
        Action edit = new Action("Edit the value", Feather.EDIT_2, this::editSelected)
                .on("F2")
                .when(
                        () -> isEditable()
                                && getSelectionModel().getSelectedItems().size() == 1
                                && getColumns().stream().anyMatch(TableColumn::isEditable),
                        getSelectionModel().getSelectedItems(),
                        getColumns(),
                        editableProperty());
        Action.attach(
                this,
                Stream.concat(Stream.of(List.of(open, edit)), saveCommands.stream())
                        .toList());
        setRowFactory(table -> {
            TableRow<Match> row = new TableRow<>();
            row.setOnMouseClicked(event -> {
                if (event.getClickCount() == 2 && !row.isEmpty() && getEditingCell() == null) {
                    session.navigation().show(row.getItem().key());
                }
            });
            return row;
        });
    }

    /** The column that the rows are sorted by, counting the fixed ones; -1 if there is none. */
    ReadOnlyObjectProperty<Integer> sorted() {
        return sorted.getReadOnlyProperty();
    }

    /** @param column among the query's */
    void sortBy(int column, boolean descending) {
        sortBy(getColumns().get(TableModel.FIXED.size() + column), descending);
    }

    /** For those who can't click a header. */
    List<MenuItem> sortingItems() {
        return Action.items(Stream.of(false, true)
                .map(descending -> getColumns().stream()
                        .map(column -> new Action(
                                column.getText() + (descending ? ", descending" : ""),
                                null,
                                () -> sortBy(column, descending)))
                        .toList())
                .toList());
    }

    private void sortBy(TableColumn<Match, ?> column, boolean descending) {
        column.setSortType(descending ? TableColumn.SortType.DESCENDING : TableColumn.SortType.ASCENDING);
        getSortOrder().setAll(List.of(column));
    }

    List<Key> chosen() {
        return getSelectionModel().getSelectedItems().stream()
                .filter(Objects::nonNull)
                .map(Match::key)
                .toList();
    }

    private void showColumns(List<String> paths) {
        List<String> titles =
                Stream.concat(TableModel.FIXED.stream(), paths.stream()).toList();
        if (titles.equals(getColumns().stream().map(TableColumn::getText).toList())) {
            return;
        }
        getSortOrder().clear();
        getColumns()
                .setAll(IntStream.range(0, titles.size())
                        .mapToObj(index -> column(titles.get(index), index))
                        .toList());
    }

    private TableColumn<Match, Match> column(String title, int index) {
        TableColumn<Match, Match> column = new TableColumn<>(title);
        int own = index - TableModel.FIXED.size();
        column.setReorderable(false);
        column.setPrefWidth(own < 0 ? FIXED_WIDTHS.get(index) : Math.max(150, Math.min(400, 7 * title.length() + 60)));
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setCellFactory(unused -> new ResultCell(notices, model, edits, index));
        column.setEditable(edits.path(own) != null);
        if (own >= 0) {
            column.setContextMenu(new ContextMenu(
                    new Action("Remove this column", Feather.X, () -> model.removeColumn(title)).menuItem()));
        }
        return column;
    }

    /** Edits the column that was last clicked, or else the first that can be edited. */
    private void editSelected() {
        TableColumn<Match, ?> clicked = getColumns().stream()
                .filter(column -> column.equals(getFocusModel().getFocusedCell().getTableColumn()))
                .findFirst()
                .orElse(null);
        Stream.concat(Stream.ofNullable(clicked), getColumns().stream())
                .filter(TableColumn::isEditable)
                .findFirst()
                .ifPresent(column -> edit(getSelectionModel().getSelectedIndex(), column));
    }
}

package dendro.views.table;

import dendro.model.query.Distribution;
import dendro.model.query.Match;
import dendro.model.save.Key;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The table of matches. It sorts in the background, and marks the numbers that stand out. */
final class Results extends TableView<Match> {
    private static final List<Integer> FIXED_WIDTHS = List.of(190, 230, 130);
    private static final int LONGEST_CELL = 300;

    private final TableModel model;
    private final ReadOnlyObjectWrapper<Integer> sorted = new ReadOnlyObjectWrapper<>(-1);

    Results(Session session, TableModel model) {
        super(model.rows());
        this.model = model;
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
        Action open = new Action(
                        "Open",
                        Feather.EXTERNAL_LINK,
                        () -> chosen().stream().limit(1).forEach(session::show))
                .on("Enter");
        Action.attach(
                this,
                List.of(List.of(
                        open,
                        new Action(
                                        "Copy keys",
                                        Feather.COPY,
                                        () -> Controls.copy(chosen().stream()
                                                .map(Key::toString)
                                                .collect(Collectors.joining("\n"))))
                                .on("Shortcut+C"))));
        setRowFactory(table -> {
            TableRow<Match> row = new TableRow<>();
            row.setOnMouseClicked(event -> {
                if (event.getClickCount() == 2 && !row.isEmpty()) {
                    session.show(row.getItem().key());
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

    private List<Key> chosen() {
        return getSelectionModel().getSelectedItems().stream().map(Match::key).toList();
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
        column.setPrefWidth(own < 0 ? FIXED_WIDTHS.get(index) : Math.max(120, Math.min(400, 7 * title.length() + 44)));
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setCellFactory(unused -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable Match match, boolean empty) {
                super.updateItem(match, empty);
                getStyleClass()
                        .removeIf(name -> name.startsWith("tone-")
                                || Set.of("mono", "outlier").contains(name));
                setGraphic(null);
                setText(null);
                if (match != null && own < match.cells().size()) {
                    draw(this, match, index, own);
                }
            }
        });
        if (own >= 0) {
            column.setContextMenu(new ContextMenu(
                    new Action("Remove this column", Feather.X, () -> model.removeColumn(title)).menuItem()));
        }
        return column;
    }

    private void draw(TableCell<Match, Match> cell, Match match, int index, int own) {
        String text = switch (index) {
            case 0 -> match.report().name();
            case 1 -> match.key().toString();
            case 2 -> match.report().title();
            default -> match.text(own);
        };
        cell.setText(text.substring(0, Math.min(text.length(), LONGEST_CELL)).replaceAll("\\p{Cntrl}", " "));
        Distribution spread = model.distributions().get().get(own);
        if (index == 2) {
            Tone.of(match.report()).on(cell);
        } else if (index > 0) {
            cell.getStyleClass().add("mono");
        }
        if (spread != null && spread.isOutlier(match.number(own))) {
            cell.getStyleClass().add("outlier");
            cell.setGraphic(Controls.icon(Tone.WARNING));
        }
    }
}

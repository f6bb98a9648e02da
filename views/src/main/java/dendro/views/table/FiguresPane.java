package dendro.views.table;

import atlantafx.base.theme.Styles;
import dendro.model.query.FigureTable;
import dendro.model.query.Figures;
import dendro.model.query.Filter;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Suggestions;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.chart.BarChart;
import javafx.scene.chart.CategoryAxis;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Sums, means and percentiles of the Table's saves, as a table and a chart. */
final class FiguresPane extends VBox {
    private static final int MOST_BARS = 16;
    private static final int CHARACTER_WIDTH = 8;
    private static final int CELL_PADDING = 24;
    private static final int LONGEST_CELL = 30;
    /** In the order of {@link Figures#NAMES}. */
    private static final List<String> TITLES = List.of("Saves", "Sum", "Mean", "Least", "Median", "90%", "99%", "Most");

    private final FiguresModel model;
    private final Label scope = Controls.oneLine("", "muted");
    private final TextField path;
    private final VBox notes = Controls.named("figures-notes", new VBox());
    private final TableView<FigureTable.Row> table = Controls.named("figures-table", new TableView<>());
    private final StackPane chart = Controls.named("figures-chart", new StackPane());

    FiguresPane(Session session, TableModel saves, Runnable back) {
        model = new FiguresModel(session.source());
        path = Suggestions.on(
                field("figures-path", "A number's path, such as metadata.gold", model.path), saves::vocabulary);
        TextField groupBy =
                Suggestions.on(field("figures-group", "Group by a path (optional)", model.groupBy), saves::vocabulary);
        Stream.of(path, groupBy).forEach(field -> {
            field.disableProperty().bind(model.ofItems);
            field.setOnAction(event -> model.calculate());
        });
        CheckBox items = Controls.rigid(Controls.named("figures-items", new CheckBox("Count items instead")));
        items.selectedProperty().bindBidirectional(model.ofItems);
        ChoiceBox<String> snapshot = Controls.rigid(Controls.named("figures-snapshot", new ChoiceBox<>()));
        snapshot.setAccessibleText("The snapshot to compare with");
        snapshot.valueProperty().bindBidirectional(model.snapshot);
        Controls.follow(model.snapshots(), names -> {
            String chosen = model.snapshot.get();
            snapshot.getItems().setAll(names);
            snapshot.setValue(chosen != null && names.contains(chosen) ? chosen : FiguresModel.NO_SNAPSHOT);
        });
        Action calculate = new Action("Calculate", null, model::calculate)
                .when(() -> !model.busy().get(), model.busy());
        table.setAccessibleText("Figures");

        chart.setMinHeight(0);
        SplitPane both = Controls.split(List.of(table, chart), 0.45);
        both.setOrientation(Orientation.VERTICAL);
        both.visibleProperty().bind(model.result().isNotNull());
        Node hint = Controls.empty(
                Feather.BAR_CHART_2,
                "Add up a number, or the items",
                "Choose a snapshot to see how much has changed since, such as whether gold is inflating.");
        hint.visibleProperty().bind(model.result().isNull());
        StackPane middle = Controls.grow(new StackPane(both, hint));
        middle.setMinHeight(0);
        getChildren()
                .addAll(
                        Controls.bar(
                                Controls.named(
                                        "figures-back",
                                        new Action("Table", Feather.ARROW_LEFT, back).button(Styles.FLAT)),
                                Controls.rigid(Controls.label("Figures", "strong")),
                                scope),
                        Controls.bar(
                                path,
                                groupBy,
                                items,
                                Controls.rigid(Controls.label("Against")),
                                snapshot,
                                Controls.rigid(Controls.named("figures-run", calculate.button(Styles.ACCENT)))),
                        notes,
                        middle);
        Stream.<ObservableValue<?>>of(model.result(), model.failure())
                .forEach(value -> value.addListener((unused, old, now) -> show()));
    }

    void start(Filter filter) {
        scope.setText(filter.toString().isEmpty() ? "of every save" : "of the saves where " + filter);
        model.begin(filter);
        path.requestFocus();
    }

    private static TextField field(String id, String prompt, StringProperty text) {
        TextField field = Controls.named(id, Controls.grow(new TextField()));
        field.setPromptText(prompt);
        field.setAccessibleText(prompt);
        field.textProperty().bindBidirectional(text);
        return field;
    }

    private void show() {
        FiguresModel.Result result = model.result().get();
        notes.getChildren().clear();
        if (!model.failure().get().isEmpty()) {
            notes.getChildren().add(Controls.banner(Tone.DANGER, model.failure().get() + "."));
        }
        if (result == null) {
            return;
        }
        notes.getChildren().add(Controls.banner(Tone.INFO, result.summary()));
        table.getColumns().clear();
        table.getItems().setAll(result.table().rows());
        addColumn(
                result.query().isOfItems() ? "Item" : "Group",
                row -> row.group().isEmpty() ? "All" : row.group());

        for (int i = 0; i < TITLES.size(); i++) {
            String name = Figures.NAMES.get(i);
            addColumn(TITLES.get(i), row -> FigureTable.shown(row.now().all().get(name)));
        }
        if (result.snapshot() != null) {
            addColumn("Sum before", row -> FigureTable.shown(row.before().sum()));
            addColumn("Change", FigureTable.Row::changeInWords);
        }

        chart.getChildren().setAll(chart(result));
    }

    private void addColumn(String title, Function<FigureTable.Row, String> text) {
        TableColumn<FigureTable.Row, String> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new SimpleStringProperty(text.apply(cell.getValue())));
        column.setSortable(false);
        int longest = table.getItems().stream()
                .mapToInt(row -> text.apply(row).length())
                .reduce(title.length(), Math::max);
        column.setPrefWidth(Math.min(longest, LONGEST_CELL) * CHARACTER_WIDTH + CELL_PADDING);
        table.getColumns().add(column);
    }

    /** The sums of the largest groups; or without groups, how the one number is spread. */
    private static Node chart(FiguresModel.Result result) {
        BarChart<String, Number> bars = new BarChart<>(new CategoryAxis(), new NumberAxis());
        bars.setAnimated(false);
        bars.setLegendVisible(result.snapshot() != null);
        bars.setAccessibleText("A chart of the figures in the table");
        boolean grouped =
                result.query().isOfItems() || !result.query().groupBy().isEmpty();
        bars.getYAxis().setLabel(grouped ? "Sum" : result.query().value());
        for (boolean before : result.snapshot() == null ? List.of(false) : List.of(true, false)) {
            XYChart.Series<String, Number> series = new XYChart.Series<>();
            series.setName(before ? result.snapshot() : "Now");
            Function<FigureTable.Row, Figures> side = before ? FigureTable.Row::before : FigureTable.Row::now;
            if (grouped) {
                result.table().rows().stream()
                        .limit(MOST_BARS)
                        .forEach(row -> series.getData()
                                .add(new XYChart.Data<>(
                                        row.group(), side.apply(row).sum())));
            } else {
                Map<String, BigDecimal> all = side.apply(result.table().total()).all();
                Stream.of("mean", "p50", "p90", "p99")
                        .forEach(name -> series.getData()
                                .add(new XYChart.Data<>(
                                        TITLES.get(Figures.NAMES.indexOf(name)),
                                        all.getOrDefault(name, BigDecimal.ZERO))));
            }
            bars.getData().add(series);
        }
        return bars;
    }
}

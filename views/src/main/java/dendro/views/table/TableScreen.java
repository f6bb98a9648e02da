package dendro.views.table;

import atlantafx.base.theme.Styles;
import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.query.Filter;
import dendro.model.query.FilterMistake;
import dendro.model.save.Key;
import dendro.model.workspace.Realm;
import dendro.model.workspace.Settings;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.ExportMenu;
import dendro.views.kit.Suggestions;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The Table screen: a filter above its results, or in their place a bulk edit of them. */
public final class TableScreen extends StackPane {
    private static final String EXAMPLE = "metadata.level >= 10 and name ~ \"ash\"";
    private static final int LEAD_IN = 60;

    private final TableModel model;
    private final Dialogs dialogs;
    private final TextField filter;
    private final Node browsing;

    public TableScreen(
            Session session,
            Dialogs dialogs,
            Settings settings,
            List<List<Action>> saveCommands,
            ObservableValue<Boolean> shown) {
        this.dialogs = dialogs;
        model = new TableModel(session.source(), session.notices());
        filter = Suggestions.on(
                Controls.named("where", Controls.grow(Controls.searchField("Filter, as in " + EXAMPLE))),
                model::vocabulary);
        filter.textProperty().bindBidirectional(model.filter());
        filter.setOnAction(event -> run());
        BooleanSupplier running = () -> model.state().get() == TableModel.State.RUNNING;
        Action run = new Action("Run", null, () -> {
            if (running.getAsBoolean()) {
                model.cancel();
            } else {
                run();
            }
        });
        run.text().bind(model.state().map(state -> running.getAsBoolean() ? "Stop" : "Run"));
        CellEdits edits = new CellEdits(session.source(), session.edits(), session.notices(), model);
        Results results = new Results(session, model, edits, saveCommands);
        Controls.whileShown(shown, edits::reload, session.source().stage());

        Controls.follow(
                model.state(),
                state -> results.setPlaceholder(
                        switch (state) {
                            case UNASKED ->
                                Controls.empty(
                                        Feather.FILTER,
                                        "Type a filter, and press Enter",
                                        "An empty filter reads every save of the realm.");
                            case RUNNING -> Controls.label("Searching…", "muted");
                            case PARTIAL, WHOLE ->
                                Controls.empty(
                                        Feather.FILTER,
                                        "No save matches",
                                        "Examples: metadata.level >= 10, or name ~ \"ash\" (contains), or verdict = outdated. Join conditions with “and”, “or” and “not”.");
                        }));
        BulkPane bulk = new BulkPane(session, dialogs, model, this::backToTable);
        FiguresPane figures = new FiguresPane(session, model, this::backToTable);
        browsing = new VBox(
                Controls.bar(
                        filter,
                        Controls.named("run-query", run.button(Styles.ACCENT)),
                        Controls.rigid(new SavedQueries(session, dialogs, settings, model))),
                remarks(),
                Controls.bar(
                        count(),
                        Controls.spacer(),
                        columnField(session),
                        columnsMenu(results),
                        export(),
                        Controls.rigid(Controls.named(
                                "figures",
                                new Action("Figures…", Feather.BAR_CHART_2, () -> openFigures(figures)).button())),
                        Controls.named(
                                "bulk-edit",
                                new Action("Bulk edit…", Feather.EDIT, () -> openBulk(bulk, results.chosen()))
                                        .button())),
                Controls.grow(results),
                new Histogram(model, results));
        Controls.whileShown(
                Controls.both(shown, browsing.visibleProperty()),
                model::renew,
                session.source().journalRevision());
        getChildren().addAll(browsing, bulk, figures);
        showOnly(browsing);
        focusedProperty().addListener((unused, was, focused) -> {
            if (focused && browsing.isVisible()) {
                filter.requestFocus();
            }
        });
        Controls.whileShown(shown, () -> {
            Realm realm = session.realm();
            if (model.state().get() == TableModel.State.UNASKED
                    && (realm == null || realm.partial().isEmpty())) {
                model.run();
            }
        });
    }

    /** Runs a filter. */
    public void show(Filter wanted) {
        showOnly(browsing);
        model.load(wanted.toString(), List.of());
    }

    private void openBulk(BulkPane bulk, List<Key> selected) {
        showOnly(bulk);
        bulk.start(selected);
    }

    /** The figures read the saves by themselves, so the filter needn't have been run. */
    private void openFigures(FiguresPane figures) {
        try {
            Filter typed = Filter.parse(model.filter().get());
            showOnly(figures);
            figures.start(typed);
        } catch (FilterMistake shownByRunning) {
            run();
        }
    }

    private void showOnly(Node pane) {
        getChildren().forEach(child -> child.setVisible(child.equals(pane)));
    }

    private void backToTable() {
        showOnly(browsing);
        filter.requestFocus();
    }

    private void run() {
        model.run();
        FilterMistake mistake = model.mistake().get();
        if (mistake != null) {
            filter.positionCaret(mistake.offset());
        }
    }

    /** An error shows under the place where it is. */
    private Node remarks() {
        VBox remarks = Controls.named("query-remarks", new VBox());
        Runnable show = () -> {
            FilterMistake mistake = model.mistake().get();
            filter.pseudoClassStateChanged(Styles.STATE_DANGER, mistake != null);
            remarks.getChildren().clear();
            if (mistake != null) {
                String text = model.filter().get();
                int at = Math.min(mistake.offset(), text.length());
                int end = Math.min(text.length(), at + 1);
                HBox place = new HBox(
                        Controls.oneLine(text.substring(Math.max(0, at - LEAD_IN), at), "mono"),
                        Controls.rigid(Controls.oneLine(at == end ? " " : text.substring(at, end), "mono", "mistake")),
                        Controls.oneLine(text.substring(end, Math.min(text.length(), end + LEAD_IN / 3)), "mono"));
                HBox banner = Controls.banner(Tone.DANGER, mistake.reason());
                place.setAlignment(Pos.CENTER_LEFT);
                banner.getChildren().add(1, Controls.rigid(place));
                remarks.getChildren().add(banner);
            } else if (!model.doubts().get().isEmpty()) {
                remarks.getChildren()
                        .add(Controls.banner(Tone.WARNING, model.doubts().get()));
            }
        };
        Stream.of(model.mistake(), model.doubts())
                .forEach(value -> value.addListener((unused, old, now) -> show.run()));
        return remarks;
    }

    private Node count() {
        Label count = Controls.named("result-count", Controls.label("", "strong"));
        count.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> switch (model.state().get()) {
                            case UNASKED -> "";
                            case RUNNING -> Words.count(model.rows().size(), "save") + " so far…";
                            case PARTIAL -> Words.count(model.rows().size(), "save") + " before the search stopped";
                            case WHOLE -> Words.count(model.rows().size(), "save") + " found";
                        },
                        model.state(),
                        model.rows()));
        return count;
    }

    private Node columnField(Session session) {
        TextField field = Suggestions.on(Controls.named("add-column", new TextField()), model::vocabulary);
        field.setPromptText("Add a column: type a path");
        field.setAccessibleText("Path of a column to add");
        field.setPrefColumnCount(30);
        field.setOnAction(event -> {
            try {
                if (!field.getText().isBlank()) {
                    model.addColumn(field.getText());
                }
                field.clear();
            } catch (DendroException e) {
                session.notices().show(Tone.WARNING, e.getMessage() + ".");
            }
        });
        return field;
    }

    private Node columnsMenu(Results results) {
        MenuButton menu = Controls.rigid(new MenuButton("Columns"));
        Controls.follow(model.query(), query -> {
            menu.getItems()
                    .setAll(new Menu("Sort by", null, results.sortingItems().toArray(MenuItem[]::new)));
            query.columns()
                    .forEach(column -> menu.getItems()
                            .add(new Action("Remove " + column, Feather.X, () -> model.removeColumn(column))
                                    .menuItem()));
        });
        return menu;
    }

    private Node export() {
        Node menu = Controls.named("export", new ExportMenu(dialogs, "saves", model::export));
        menu.disableProperty()
                .bind(Bindings.isEmpty(model.rows()).or(model.state().isEqualTo(TableModel.State.RUNNING)));
        return menu;
    }
}

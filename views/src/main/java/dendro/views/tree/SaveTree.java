package dendro.views.tree;

import static java.util.Objects.requireNonNull;

import dendro.model.edit.OutlineNode;
import dendro.model.live.Inspection;
import dendro.views.feature.SaveTab;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Lists;
import dendro.views.session.RefLinks;
import dendro.views.session.Session;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A save as a table of rows that fold: name, type, value and version. */
public final class SaveTree extends VBox implements SaveTab.Searchable {
    private static final int ROW_HEIGHT = 25;
    private static final int FLASH_MILLIS = 350;

    private final Session session;
    private final boolean editable;
    private final TreeModel model;
    private final TableView<TreeRow> table = Controls.styled(new TableView<>(), "save-tree");
    private final TextField search = Controls.searchField("Find a key or value");
    private final TreeSearch matches;
    private final InlineEditing editing;
    private final RefLinks links;

    private SaveTree(Session session, Dialogs dialogs, ObservableValue<Boolean> shown, boolean editable) {
        this.session = session;
        this.editable = editable;
        model = new TreeModel(editable ? Inspection::outline : Inspection::asLoaded);
        matches = new TreeSearch(model, session.tasks());
        editing = new InlineEditing(session, dialogs, model, table);
        links = new RefLinks(session, dialogs);
        table.setId(editable ? "tree" : "loaded-tree");
        search.setId(editable ? "find" : "find-loaded");
        setUpTable();
        PauseTransition flash = new PauseTransition(javafx.util.Duration.millis(FLASH_MILLIS));
        flash.setOnFinished(event -> model.endFlash());
        Controls.whileShown(
                shown,
                () -> {
                    if (model.show(session.selection().inspection().get())) {
                        flash.playFromStart();
                    }
                    matches.repeat();
                },
                session.selection().inspection());
        session.selection().onReveal(path -> {
            if (shown.getValue() && editing.editor().get() == null) {
                model.reveal(path);
                Lists.bringIntoView(table, table.getSelectionModel().getSelectedIndex());
            }
        });

        session.source().locked().addListener((unused, was, is) -> table.refresh());
        getChildren()
                .addAll(toolBar(new TreeActions(session, dialogs, model)), Controls.grow(table), editing.complaint());
    }

    /** The save as it is stored, to edit. */
    public static SaveTree stored(Session session, Dialogs dialogs, ObservableValue<Boolean> shown) {
        return new SaveTree(session, dialogs, shown, true);
    }

    /** The save after migration and defaults, to read. */
    public static SaveTree asLoaded(Session session, Dialogs dialogs, ObservableValue<Boolean> shown) {
        return new SaveTree(session, dialogs, shown, false);
    }

    @Override
    public void focusSearch() {
        search.requestFocus();
        search.selectAll();
    }

    private Node toolBar(TreeActions actions) {
        search.setPrefWidth(200);
        search.setMinWidth(60);
        search.textProperty().addListener((unused, old, text) -> matches.find(text));
        search.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                matches.step(event.isShiftDown() ? -1 : 1);
            } else if (event.getCode() == KeyCode.ESCAPE || event.getCode() == KeyCode.DOWN) {
                table.requestFocus();
            }
        });
        Label found = Controls.rigid(Controls.label("", "muted", "fine"));
        found.textProperty().bind(matches.found());
        found.textProperty()
                .addListener((unused, old, text) ->
                        Lists.bringIntoView(table, table.getSelectionModel().getSelectedIndex()));
        HBox bar = Controls.styled(Controls.bar(search, found, Controls.spacer()), "tight");
        if (editable) {
            List<Action> structure = actions.structure();
            List<Action> dirtiness = actions.dirtiness();
            Action edit = actions.onRow(
                            "Edit value",
                            Feather.EDIT_2,
                            node -> node.editor() != OutlineNode.Editor.NONE,
                            (seen, node) -> editing.open())
                    .on("Enter");
            Action.attach(
                    table,
                    List.of(
                            Stream.concat(Stream.of(edit), actions.values().stream())
                                    .toList(),
                            Stream.concat(actions.copying().stream(), actions.pasting().stream())
                                    .toList(),
                            structure,
                            dirtiness,
                            List.of(actions.pin())));
            Stream.of(structure, dirtiness).forEach(group -> {
                group.forEach(action -> bar.getChildren().add(action.iconButton()));
                bar.getChildren().add(new Separator(Orientation.VERTICAL));
            });
        } else {
            Action.attach(table, List.of(actions.copying()));
            bar.getChildren().add(Controls.label("What the game holds after migration and defaults", "muted", "fine"));
        }
        bar.getChildren()
                .addAll(
                        new Action("Unfold all", Feather.CHEVRONS_DOWN, model::expandAll).iconButton(),
                        new Action("Fold all", Feather.CHEVRONS_UP, model::collapseAll).iconButton());
        return bar;
    }

    private void setUpTable() {
        table.setAccessibleText(editable ? "The save as it is stored" : "The save as the game loads it");
        table.setItems(model.rows());
        table.setFixedCellSize(ROW_HEIGHT);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.setPlaceholder(Controls.empty(
                Feather.FILE_TEXT,
                "There is no tree to show",
                "A save that isn't valid JSON can be repaired on the Text tab."));
        column(
                "Name",
                250,
                state -> TreeCells.name(
                        state, () -> model.setExpanded(state.node().path(), !state.expanded())));
        column("Type", 120, TreeCells::type);
        column("Value", 320, this::valueCell);
        column("Version", 175, TreeCells::state);
        table.getSelectionModel()
                .selectedItemProperty()
                .addListener((unused, old, row) -> model.selected().set(row));
        model.selected().addListener((unused, old, row) -> {
            if (row == null) {
                table.getSelectionModel().clearSelection();
            } else if (row != table.getSelectionModel().getSelectedItem()) {
                table.getSelectionModel().select(row);
            }
        });
        table.addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
        table.setRowFactory(unused -> {
            TableRow<TreeRow> row = new TableRow<>();
            row.setOnMouseClicked(event -> {
                if (event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 2 && !row.isEmpty()) {
                    activate(row.getItem().state().get());
                }
            });
            return row;
        });
    }

    private void column(String title, int width, Function<TreeRow.State, Node> render) {
        TableColumn<TreeRow, TreeRow.State> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(row -> row.getValue().state());
        column.setCellFactory(unused -> new TableCell<>() {
            private final Runnable draw = Lists.drawing(this, this::drawn);
            private @Nullable Object look;

            private Node drawn(TreeRow.State state) {
                ValueEditor open = editing.editor().get();
                Object now = Arrays.asList(
                        TreeCells.look(state),
                        open != null && open.path().equals(state.node().path()) ? open : null,
                        session.realm() == null
                                ? null
                                : session.selection().selected().get());
                Node same = now.equals(look) ? getGraphic() : null;
                look = now;
                return same != null ? same : render.apply(state);
            }

            {
                editing.editor().addListener((property, old, now) -> draw.run());
            }

            @Override
            protected void updateItem(TreeRow.@Nullable State state, boolean empty) {
                super.updateItem(state, empty);
                draw.run();
            }
        });
        table.getColumns().add(column);
    }

    private Node valueCell(TreeRow.State state) {
        if (model.shown() == null) {
            return new Region();
        }
        ValueEditor open = editing.editor().get();
        if (open != null && open.path().equals(state.node().path())) {
            return open;
        }
        return TreeCells.value(
                state,
                editable
                                && session.source()
                                                .obstacle(
                                                        requireNonNull(model.shown()),
                                                        state.node().path())
                                        == null
                        ? on -> editing.toggle(state.node(), on)
                        : null,
                () -> links.follow(
                        requireNonNull(model.shown()).key(), state.node().target()));
    }

    private void onKey(KeyEvent event) {
        TreeRow row = model.selected().get();
        if (row == null
                || event.getTarget() != table
                || event.isAltDown()
                || event.isShortcutDown()
                || event.isShiftDown()) {
            return;
        }
        TreeRow.State state = row.state().get();
        switch (event.getCode()) {
            case RIGHT -> model.setExpanded(row.path(), state.expandable());
            case LEFT -> {
                if (state.expanded()) {
                    model.setExpanded(row.path(), false);
                } else {
                    session.selection()
                            .reveal(row.path().size() > 1 ? row.path().parent() : row.path());
                }
            }
            case SPACE, ENTER -> activate(state);
            case F2 -> {
                if (!TreeActions.isSavesOwn(state.node())) {
                    return;
                }
                activate(state);
            }
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void activate(TreeRow.State state) {
        if (editable && state.node().editor() != OutlineNode.Editor.NONE) {
            editing.open();
        } else {
            model.setExpanded(state.node().path(), !state.expanded() && state.expandable());
        }
    }
}

package dendro.views.kit;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Cell;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Control;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Lists whose rows are drawn by a function, and that keep their place when their items are replaced. */
public final class Lists {
    private Lists() {}

    public static <T> ListView<T> of(String id, String name, Function<T, Node> render) {
        ListView<T> list = Controls.named(id, new ListView<>());
        list.setAccessibleText(name);
        list.setCellFactory(unused -> new ListCell<>() {
            private final Runnable draw = drawing(this, render);

            {
                // A row takes the list's width instead of asking for its own, so there is no scrolling sideways.
                setPrefWidth(0);
            }

            @Override
            protected double computePrefHeight(double width) {
                // A cell measures its graphic as if it had all the width that it likes, which cuts off wrapped text.
                Node row = getGraphic();
                return row == null || list.getFixedCellSize() > 0
                        ? super.computePrefHeight(width)
                        : row.prefHeight(
                                (width > 0 ? width : list.getWidth()) - snappedLeftInset() - snappedRightInset());
            }

            @Override
            protected void updateItem(@Nullable T item, boolean empty) {
                super.updateItem(item, empty);
                draw.run();
            }
        });
        return list;
    }

    /**
     * Something that draws a cell's item. While the mouse is down on the cell it waits, since the game's next save
     * would otherwise replace a check box between the press and the release.
     */
    public static <T> Runnable drawing(Cell<T> cell, Function<T, Node> render) {
        BooleanProperty owed = new SimpleBooleanProperty();
        Runnable draw = () -> {
            owed.set(cell.isPressed());
            if (!cell.isPressed()) {
                cell.setGraphic(cell.isEmpty() || cell.getItem() == null ? null : render.apply(cell.getItem()));
                // A row that is drawn during layout would otherwise stay blank until the next frame.
                if (cell.getSkin() != null && cell.getGraphic() != null) {
                    cell.getGraphic().applyCss();
                }
            }
        };
        cell.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        cell.pressedProperty().addListener((unused, was, pressed) -> {
            if (owed.get()) {
                draw.run();
            }
        });
        return draw;
    }

    /**
     * Replaces the items. If they stand for the same things as before, only those that differ are redrawn. The
     * selection stays on the same things, or else goes to the first item.
     */
    public static <T> void update(ListView<T> list, List<T> items, Function<T, Object> identity) {
        Set<Object> chosen = list.getSelectionModel().getSelectedItems().stream()
                .map(identity)
                .collect(Collectors.toSet());
        replace(list.getItems(), items, identity);
        int[] wanted = IntStream.range(0, items.size())
                .filter(i -> chosen.contains(identity.apply(items.get(i))))
                .toArray();
        select(list, wanted.length > 0 || items.isEmpty() ? wanted : new int[] {0});
    }

    /** For a task: the items, with each that hasn't changed as the very object that is shown, which {@link #replace} passes over at no cost. */
    public static <T> List<T> reusing(List<T> shown, List<T> items) {
        return IntStream.range(0, items.size())
                .mapToObj(i -> i < shown.size() && shown.get(i).equals(items.get(i)) ? shown.get(i) : items.get(i))
                .toList();
    }

    public static <T> void replace(ObservableList<T> shown, List<T> items, Function<T, Object> identity) {
        boolean same = shown.size() == items.size()
                && IntStream.range(0, items.size())
                        .allMatch(i -> shown.get(i) == items.get(i)
                                || identity.apply(shown.get(i)).equals(identity.apply(items.get(i))));
        int[] differing = same
                ? IntStream.range(0, items.size())
                        .filter(i -> !Objects.equals(shown.get(i), items.get(i)))
                        .limit(101)
                        .toArray()
                : new int[0];
        if (same && differing.length <= 100) {
            Arrays.stream(differing).forEach(i -> shown.set(i, items.get(i)));
        } else {
            shown.setAll(items);
        }
    }

    public static void select(ListView<?> list, int[] indices) {
        if (!list.getSelectionModel()
                .getSelectedIndices()
                .equals(Arrays.stream(indices).boxed().toList())) {
            list.getSelectionModel().clearSelection();
            if (indices.length > 0) {
                list.getSelectionModel().selectIndices(indices[0], Arrays.copyOfRange(indices, 1, indices.length));
            }
        }
    }

    /** Scrolls only as far as it takes to show a row. */
    public static void bringIntoView(Control list, int index) {
        if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow && flow.getHeight() > 0) {
            list.layout();
            flow.scrollTo(index);
        }
    }

    /** A row of two lines: a title with its badges, and a quieter line beneath. */
    public static Node twoLines(String title, String detail, Node... badges) {
        HBox top = Controls.row(Controls.oneLine(title, "strong"), Controls.spacer());
        top.getChildren().addAll(badges);
        return Controls.styled(new VBox(top, Controls.oneLine(detail, "muted", "fine")), "two-lines");
    }
}

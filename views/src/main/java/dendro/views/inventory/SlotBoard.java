package dendro.views.inventory;

import dendro.model.game.InventoryChange;
import dendro.model.save.Key;
import dendro.views.kit.Arrows;
import dendro.views.kit.Controls;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Both saves' slots as one control: it has the focus, moves the cursor by arrow keys, and carries stacks by mouse. */
final class SlotBoard extends StackPane {
    private static final int GHOST_OFFSET = 12;
    private static final double SIDEWAYS_COST = 3;

    private final InventoryModel model;
    private final List<SidePane> panes = List.of(new SidePane("own-bags"), new SidePane("other-bags"));
    private final Label ghost = Controls.label("", "ghost");
    private final Timeline creeping = new Timeline();
    private Point2D pointer = Point2D.ZERO;
    private @Nullable Slot pressed;

    SlotBoard(InventoryModel model, Consumer<Key> migrate, Consumer<String> refused, Runnable activate) {
        this.model = model;
        setId("inventory");
        setFocusTraversable(true);
        setMinSize(0, 0);
        ghost.setManaged(false);
        ghost.setMouseTransparent(true);
        ghost.setVisible(false);
        panes.forEach(Controls::grow);
        getChildren().addAll(new HBox(panes.toArray(Node[]::new)), ghost);
        model.sides().addListener((unused, old, sides) -> {
            for (int i = 0; i < panes.size(); i++) {
                panes.get(i).show(i < sides.size() ? sides.get(i) : null, sides.size() > 1, model.catalog(), migrate);
            }
        });
        model.cursor()
                .addListener((unused, old, slot) ->
                        views().forEach(view -> view.setCursor(view.slot().equals(slot))));
        model.carried().addListener((unused, old, load) -> {
            views().forEach(view -> view.foresee(
                    model.foresee(view.slot()), load != null && load.from().equals(view.slot())));
            ghost.setVisible(ghost.isVisible() && load != null);
        });
        creeping.getKeyFrames()
                .add(new KeyFrame(
                        javafx.util.Duration.millis(30),
                        event -> panes.forEach(pane -> pane.creep(pointer.getX(), pointer.getY()))));
        creeping.setCycleCount(Animation.INDEFINITE);
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> press(event, activate));
        addEventFilter(MouseEvent.MOUSE_DRAGGED, this::drag);
        addEventFilter(MouseEvent.MOUSE_RELEASED, event -> release(event, refused));
        addEventHandler(KeyEvent.KEY_PRESSED, this::step);
    }

    /** What a screen reader and the status line say of a slot. */
    String describe(Slot slot) {
        return views().filter(view -> view.slot().equals(slot))
                .map(SlotView::description)
                .findFirst()
                .orElse("");
    }

    private Stream<SlotView> views() {
        return panes.stream().flatMap(pane -> pane.slots().stream());
    }

    private @Nullable Slot at(MouseEvent event) {
        return panes.stream()
                .flatMap(pane -> Stream.ofNullable(pane.at(event.getSceneX(), event.getSceneY())))
                .map(SlotView::slot)
                .findFirst()
                .orElse(null);
    }

    private void press(MouseEvent event, Runnable activate) {
        Slot slot = at(event);
        if (slot == null) {
            return;
        }
        event.consume();
        requestFocus();
        model.cursor().set(slot);
        if (event.getButton() != MouseButton.PRIMARY) {
            return;
        }
        if (model.carried().get() != null) {
            model.putDown(slot);
        } else if (event.getClickCount() == 2) {
            activate.run();
        } else {
            pressed = slot;
            model.pin(true);
        }
    }

    private void drag(MouseEvent event) {
        if (pressed != null && !event.isStillSincePress()) {
            model.pickUp(pressed, count -> event.isShiftDown() ? (count + 1) / 2 : count);
            pressed = null;
            InventoryModel.Load load = model.carried().get();
            if (load != null) {
                ghost.setText(model.describe(load.stack(), load.amount()));
                ghost.autosize();
                ghost.setVisible(true);
                creeping.play();
            }
        }
        if (ghost.isVisible()) {
            pointer = new Point2D(event.getSceneX(), event.getSceneY());
            ghost.relocate(
                    Math.min(event.getX() + GHOST_OFFSET, getWidth() - ghost.getWidth()), event.getY() + GHOST_OFFSET);
            Slot place = at(event);
            if (place != null) {
                model.cursor().set(place);
            }
        }
    }

    private void release(MouseEvent event, Consumer<String> refused) {
        Slot slot = at(event);
        if (ghost.isVisible()) {
            if (slot != null && model.foresee(slot) instanceof InventoryChange.Refused refusal) {
                refused.accept(refusal.reason());
            } else if (slot != null) {
                model.putDown(slot);
            }
            model.putBack();
        }
        pressed = null;
        creeping.stop();
        model.pin(false);
    }

    /** Goes to the nearest slot in an arrow's direction, whichever container that is in. */
    private void step(KeyEvent event) {
        SlotView from = views().filter(view -> view.slot().equals(model.cursor().get()))
                .findFirst()
                .orElse(null);
        Point2D way = Arrows.of(event);
        if (from == null || way == null || event.getTarget() != this) {
            return;
        }
        event.consume();
        Bounds start = SidePane.inScene(from);
        Map<SlotView, Double> costs = new LinkedHashMap<>();
        views().forEach(view -> {
            Bounds end = SidePane.inScene(view);
            double right =
                    Math.max(0, end.getMinX() - start.getMaxX() + 1) - Math.max(0, start.getMinX() - end.getMaxX() + 1);
            double down =
                    Math.max(0, end.getMinY() - start.getMaxY() + 1) - Math.max(0, start.getMinY() - end.getMaxY() + 1);
            double ahead = way.dotProduct(right, down);
            if (ahead > 0) {
                costs.put(view, ahead + SIDEWAYS_COST * Math.abs(way.getX() * down + way.getY() * right));
            }
        });
        costs.entrySet().stream()
                .min(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .ifPresent(next -> {
                    model.cursor().set(next.slot());
                    panes.forEach(pane -> pane.bringIntoView(next));
                });
    }
}

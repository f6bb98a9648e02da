package dendro.views.map;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.game.MapMarker;
import dendro.model.game.WorldPoint;
import dendro.model.game.ZoneDrawing;
import dendro.model.save.Key;
import dendro.views.kit.Arrows;
import dendro.views.kit.Controls;
import javafx.animation.AnimationTimer;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** The plot itself. It is drawn at most once a frame, and takes the mouse and the arrow keys. */
final class MapCanvas extends Pane {
    private static final double PAN_PIXELS = 60;
    private static final double NUDGE = 100;
    private static final double WHEEL = 1.005;

    private final MapModel model;
    private final Canvas canvas = new Canvas();
    private final Painter painter;
    private final ReadOnlyStringWrapper pointing = new ReadOnlyStringWrapper("");
    private final AnimationTimer nextFrame = new AnimationTimer() {
        @Override
        public void handle(long now) {
            stop();
            painter.paint();
        }
    };
    private final MapColours inks = new MapColours(nextFrame::start);
    private Point2D last = Point2D.ZERO;
    private @Nullable Point2D pointer;
    private @Nullable Key grabbed;
    private boolean grabbedSelected;
    private boolean cancelled;

    MapCanvas(MapModel model, ObservableValue<Boolean> shown, ObservableValue<?> selection) {
        this.model = model;
        setId("map");
        setFocusTraversable(true);
        setMinSize(0, 0);
        setAccessibleText("The zone from above. Page Down selects the next item, and Shift with an arrow key moves it");
        painter = new Painter(model, inks, canvas.getGraphicsContext2D());
        canvas.setManaged(false);
        getChildren().addAll(inks, canvas);
        layoutBoundsProperty().addListener((unused, old, size) -> {
            canvas.setWidth(size.getWidth());
            canvas.setHeight(size.getHeight());
            model.resize(size.getWidth(), size.getHeight());
        });
        Controls.whileShown(
                shown,
                nextFrame::start,
                model.plot(),
                model.camera(),
                model.hidden(),
                model.lines(),
                model.lifted(),
                selection);
        setOnMousePressed(this::press);
        setOnMouseDragged(this::drag);
        setOnMouseReleased(this::release);
        setOnMouseMoved(this::point);
        setOnMouseExited(event -> pointing.set(""));
        model.camera().addListener((unused, old, now) -> pointing.set(""));
        setOnScroll(event ->
                model.steer(camera -> camera.zoomed(Math.pow(WHEEL, event.getDeltaY()), event.getX(), event.getY())));
        setOnZoom(event -> model.steer(camera -> camera.zoomed(event.getZoomFactor(), event.getX(), event.getY())));
        setOnKeyPressed(this::key);
    }

    /** What is under the mouse. */
    ReadOnlyStringProperty pointing() {
        return pointing.getReadOnlyProperty();
    }

    /** Where a new item goes: where the context menu was opened, or else in the middle. */
    WorldPoint target() {
        Camera camera = model.camera().get();
        Point2D at = requireNonNullElse(pointer, new Point2D(camera.width() / 2, camera.height() / 2));
        pointer = null;
        return spotAt(
                new WorldPoint(
                        0,
                        0,
                        model.selected() < 0
                                ? 0
                                : Math.round(model.spot(model.selected()).z()),
                        0),
                at.getX(),
                at.getY());
    }

    MapColours inks() {
        return inks;
    }

    private void press(MouseEvent event) {
        // The tab pane would take the focus.
        event.consume();
        requestFocus();
        last = new Point2D(event.getX(), event.getY());
        pointer = event.getButton() == MouseButton.SECONDARY ? last : null;
        cancelled = false;
        model.steer(camera -> camera);
        int number = event.getButton() == MouseButton.MIDDLE ? -1 : model.at(event.getX(), event.getY());
        grabbedSelected = number >= 0 && number == model.selected();
        // In a crowd there is no empty ground to pan by, so there a pin must be selected before it can be dragged.
        grabbed = number >= 0 && event.isPrimaryButtonDown() && (grabbedSelected || !painter.isCrowded())
                ? model.plot().get().marker(number).key()
                : null;
        if (grabbed != null || (number >= 0 && pointer != null)) {
            model.select(number);
        }
    }

    private void drag(MouseEvent event) {
        int number = model.plot().get().numberOf(grabbed);
        if (event.isStillSincePress() || cancelled) {
            return;
        }
        if (number >= 0) {
            model.lifted()
                    .set(new MapModel.Lift(
                            requireNonNull(grabbed),
                            spotAt(model.plot().get().spot(number), event.getX(), event.getY()),
                            false));
        } else {
            model.steer(camera -> camera.panned(event.getX() - last.getX(), event.getY() - last.getY()));
            last = new Point2D(event.getX(), event.getY());
        }
        point(event);
    }

    private void release(MouseEvent event) {
        MapModel.Lift lift = model.lifted().get();
        int number = model.at(event.getX(), event.getY());
        ZoneDrawing plot = model.plot().get();
        if (lift != null && !lift.dropped()) {
            model.move(lift.key(), lift.spot());
        } else if (event.isStillSincePress() && event.getButton() == MouseButton.PRIMARY && number >= 0) {
            model.select(number);
            if (grabbedSelected) {
                model.step(
                        1,
                        other -> Math.abs(plot.x(other) - plot.x(number)) < 1
                                && Math.abs(plot.y(other) - plot.y(number)) < 1);
            }
        }
        grabbed = null;
    }

    private void point(MouseEvent event) {
        int number = event.isPrimaryButtonDown() ? -1 : model.at(event.getX(), event.getY());
        WorldPoint under = spotAt(new WorldPoint(0, 0, 0, 0), event.getX(), event.getY());
        MapMarker pin = number < 0 ? null : model.plot().get().marker(number);
        setCursor(pin == null ? Cursor.DEFAULT : Cursor.HAND);
        pointing.set(
                pin == null
                        ? "X " + Math.round(under.x()) + ", Y " + Math.round(under.y())
                        : pin.name() + " · " + (pin.isItem() ? pin.type() : pin.key()) + " · " + model.spot(number));
    }

    private void key(KeyEvent event) {
        Point2D way = Arrows.of(event);
        int number = model.selected();
        if (event.getCode() == KeyCode.ESCAPE && grabbed != null) {
            cancelled = true;
            model.lifted().set(null);
        } else if (way == null) {
            return;
        } else if (!event.isShiftDown()) {
            model.steer(camera -> camera.panned(-way.getX() * PAN_PIXELS, -way.getY() * PAN_PIXELS));
        } else if (number >= 0) {
            WorldPoint from = model.spot(number);
            model.move(
                    model.plot().get().marker(number).key(),
                    from.at(from.x() - way.getY() * NUDGE, from.y() + way.getX() * NUDGE));
        }
        event.consume();
    }

    private WorldPoint spotAt(WorldPoint from, double across, double down) {
        Camera camera = model.camera().get();
        return from.at(Math.rint(camera.worldX(down)) + 0.0, Math.rint(camera.worldY(across)) + 0.0);
    }
}

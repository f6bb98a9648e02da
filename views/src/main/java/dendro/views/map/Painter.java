package dendro.views.map;

import dendro.model.game.MapMarker;
import dendro.model.game.WorldPoint;
import dendro.model.game.ZoneDrawing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;

/** Draws one frame of the map. What it costs is bounded whatever the zone holds. */
final class Painter {
    private static final int MOST_SHAPES = 600;
    private static final int MOST_LABELS = 120;
    private static final int MOST_LINES = 300;
    private static final int LONGEST_NAME = 24;
    private static final int DENSE = 20_000;
    private static final double GRID_PIXELS = 80;
    private static final double RADIUS = 5;
    private static final double LABEL_DROP = RADIUS + 17;
    private static final double LETTER_WIDTH = 6.3;
    private static final double FAR = 4_000;

    private final MapModel model;
    private final MapColours inks;
    private final GraphicsContext pen;
    private final DotImage dots = new DotImage();
    private final Font font = Font.font(11);
    private boolean crowded;

    Painter(MapModel model, MapColours inks, GraphicsContext pen) {
        this.model = model;
        this.inks = inks;
        this.pen = pen;
    }

    /** Whether the last frame had too many pins to draw each as a shape. */
    boolean isCrowded() {
        return crowded;
    }

    void paint() {
        ZoneDrawing plot = model.plot().get();
        Camera camera = model.camera().get();
        if (camera.width() < 1 || camera.height() < 1) {
            return;
        }
        pen.clearRect(0, 0, camera.width(), camera.height());
        pen.setFont(font);
        if (plot == ZoneDrawing.EMPTY) {
            return;
        }
        List<Rectangle2D> taken = new ArrayList<>();
        int selected = model.selected();
        if (selected >= 0) {
            taken.add(box(selected));
        }
        grid(camera, taken);
        List<Color> colours = plot.layers().stream()
                .map(layer -> inks.get(inks.nameOf(layer)))
                .toList();
        int[] visible = IntStream.range(0, plot.size())
                .filter(i -> model.isShown(i) && camera.shows(plot.x(i), plot.y(i)))
                .toArray();
        crowded = visible.length > MOST_SHAPES;
        if (crowded) {
            pen.drawImage(dots.of(model, colours, visible.length > DENSE ? 1 : 3), 0, 0);
        }
        lines(plot, camera, selected);
        if (!crowded) {
            Arrays.stream(visible).forEach(number -> pin(number, colours.get(plot.layerOf(number))));
        }
        plot.piles().stream()
                .filter(pile -> isVisible(plot.numberOf(pile.get(0).key())))
                .limit(MOST_LABELS)
                .forEach(pile -> {
                    Point2D at = ring(plot.numberOf(pile.get(0).key()), "warning", RADIUS + 4);
                    text("×" + pile.size(), at.add(RADIUS + 4, -RADIUS - 4), "warning");
                });
        if (selected >= 0) {
            pin(selected, colours.get(plot.layerOf(selected)));
            ring(selected, "selected", RADIUS + 6);
            label(selected, "selected");
        }
        if (visible.length <= MOST_LABELS) {
            Arrays.stream(visible).filter(number -> claim(box(number), taken)).forEach(number -> label(number, "text"));
        }
    }

    private void grid(Camera camera, List<Rectangle2D> taken) {
        double step = camera.roundStep(GRID_PIXELS);
        pen.setLineWidth(1);
        double firstY = Math.ceil(camera.worldY(0) / step);
        double firstX = Math.ceil(camera.worldX(camera.height()) / step);
        for (int i = 0; i <= Math.max(camera.width(), camera.height()) / GRID_PIXELS; i++) {
            double across = Math.floor(camera.across((firstY + i) * step)) + 0.5;
            double down = Math.floor(camera.down((firstX + i) * step)) + 0.5;
            pen.setStroke(inks.get(firstY + i == 0 ? "axis" : "grid"));
            pen.strokeLine(across, 0, across, camera.height());
            pen.setStroke(inks.get(firstX + i == 0 ? "axis" : "grid"));
            pen.strokeLine(0, down, camera.width(), down);
            if (across > GRID_PIXELS / 2) {
                mark("Y " + Math.round((firstY + i) * step), new Point2D(across + 3, camera.height() - 4), taken);
            }
            if (down < camera.height() - 16) {
                mark("X " + Math.round((firstX + i) * step), new Point2D(4, down - 3), taken);
            }
        }
    }

    /** The selected pin's lines always show; the others, unless there are too many to read. */
    private void lines(ZoneDrawing plot, Camera camera, int selected) {
        List<ZoneDrawing.Line> all = !model.lines().get()
                ? List.of()
                : plot.lines().stream()
                        .filter(line -> model.isShown(line.from())
                                && model.isShown(line.to())
                                && (isVisible(line.from()) || isVisible(line.to())))
                        .limit(MOST_LINES + 1)
                        .toList();
        pen.setLineWidth(1);
        pen.setStroke(inks.get("line"));
        (all.size() > MOST_LINES ? List.<ZoneDrawing.Line>of() : all).forEach(line -> arrow(line, camera));
        pen.setLineWidth(1.5);
        pen.setStroke(inks.get("selected"));
        plot.lines().stream()
                .filter(line -> model.lines().get() && (line.from() == selected || line.to() == selected))
                .limit(MOST_LINES)
                .forEach(line -> arrow(line, camera));
    }

    private void arrow(ZoneDrawing.Line line, Camera camera) {
        Point2D from = at(line.from());
        Point2D to = at(line.to());
        Point2D way = to.subtract(from).normalize();
        Point2D centre = new Point2D(camera.width() / 2, camera.height() / 2);
        // Zoomed in, an end may lie millions of pixels away, which the rasteriser would walk.
        Point2D start =
                from.distance(centre) > FAR ? to.subtract(way.multiply(Math.min(FAR, from.distance(to)))) : from;
        Point2D tip = to.distance(centre) > FAR
                ? from.add(way.multiply(Math.min(FAR, from.distance(to))))
                : to.subtract(way.multiply(RADIUS + 2));
        pen.strokeLine(start.getX(), start.getY(), tip.getX(), tip.getY());
        for (int side : List.of(-3, 3)) {
            pen.strokeLine(
                    tip.getX(),
                    tip.getY(),
                    tip.getX() - 7 * way.getX() + side * way.getY(),
                    tip.getY() - 7 * way.getY() - side * way.getX());
        }
    }

    /** An item is a disc with a tick for its heading. A character is an arrowhead. */
    private void pin(int number, Color colour) {
        Point2D at = at(number);
        pen.save();
        pen.translate(at.getX(), at.getY());
        pen.rotate(model.spot(number).yaw());
        pen.setFill(colour);
        pen.setStroke(colour);
        pen.setLineWidth(1.5);
        if (model.plot().get().marker(number).isItem()) {
            pen.fillOval(-RADIUS, -RADIUS, 2 * RADIUS, 2 * RADIUS);
            pen.strokeLine(0, 0, 0, -RADIUS - 3);
        } else {
            pen.fillPolygon(new double[] {0, 6, 0, -6}, new double[] {-8, 6, 3, 6}, 4);
        }
        pen.restore();
    }

    private Point2D ring(int number, String ink, double radius) {
        Point2D at = at(number);
        pen.setStroke(inks.get(ink));
        pen.setLineWidth(2);
        pen.strokeOval(at.getX() - radius, at.getY() - radius, 2 * radius, 2 * radius);
        return at;
    }

    private void mark(String text, Point2D start, List<Rectangle2D> taken) {
        if (claim(box(text, start), taken)) {
            text(text, start, "axis");
        }
    }

    private void label(int number, String ink) {
        pen.setTextAlign(TextAlignment.CENTER);
        text(name(number), at(number).add(0, LABEL_DROP), ink);
        pen.setTextAlign(TextAlignment.LEFT);
    }

    private String name(int number) {
        MapMarker pin = model.plot().get().marker(number);
        return (pin.name().length() > LONGEST_NAME ? pin.name().substring(0, LONGEST_NAME / 2) + "…" : pin.name())
                + (pin.dirty() ? " ●" : "");
    }

    private Rectangle2D box(int number) {
        String name = name(number);
        return box(name, at(number).add(-name.length() * LETTER_WIDTH / 2, LABEL_DROP));
    }

    private static Rectangle2D box(String text, Point2D start) {
        return new Rectangle2D(start.getX(), start.getY() - 10, text.length() * LETTER_WIDTH, 13);
    }

    /** A text that would cover an earlier one is left out. */
    private static boolean claim(Rectangle2D box, List<Rectangle2D> taken) {
        return taken.stream().noneMatch(box::intersects) && taken.add(box);
    }

    private void text(String text, Point2D at, String ink) {
        pen.setFill(inks.get(ink));
        pen.fillText(text, at.getX(), at.getY());
    }

    private boolean isVisible(int number) {
        ZoneDrawing plot = model.plot().get();
        return model.isShown(number) && model.camera().get().shows(plot.x(number), plot.y(number));
    }

    private Point2D at(int number) {
        WorldPoint spot = model.spot(number);
        return new Point2D(
                model.camera().get().across(spot.y()), model.camera().get().down(spot.x()));
    }
}

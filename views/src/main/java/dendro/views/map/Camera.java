package dendro.views.map;

import dendro.model.game.ZoneDrawing;
import java.util.DoubleSummaryStatistics;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Looks down on the world as Unreal's axes have it: X points up the screen, and Y to the right.
 *
 * @param x the world's X at the centre, in centimetres
 * @param scale pixels to the centimetre
 */
record Camera(double x, double y, double scale, double width, double height) {
    private static final double LEAST_SCALE = 1e-7;
    private static final double MOST_SCALE = 20;
    private static final double LEAST_SPAN = 1_000;
    private static final double FILL = 0.84;

    double across(double worldY) {
        return width / 2 + (worldY - y) * scale;
    }

    double down(double worldX) {
        return height / 2 - (worldX - x) * scale;
    }

    double worldX(double down) {
        return x - (down - height / 2) / scale;
    }

    double worldY(double across) {
        return y + (across - width / 2) / scale;
    }

    boolean shows(double worldX, double worldY) {
        double across = across(worldY);
        double down = down(worldX);
        return across >= 0 && across < width && down >= 0 && down < height;
    }

    /** The top left corner stays, so that nothing moves under the mouse when a pane below the map opens. */
    Camera sized(double otherWidth, double otherHeight) {
        return new Camera(worldX(otherHeight / 2), worldY(otherWidth / 2), scale, otherWidth, otherHeight);
    }

    Camera over(double worldX, double worldY) {
        return new Camera(worldX, worldY, scale, width, height);
    }

    /** As if the world were dragged by so many pixels. */
    Camera panned(double right, double down) {
        return over(x + down / scale, y - right / scale);
    }

    /** What is under a point of the screen stays there. */
    Camera zoomed(double factor, double across, double down) {
        Camera closer = new Camera(x, y, bounded(scale * factor), width, height);
        return closer.over(x + worldX(down) - closer.worldX(down), y + worldY(across) - closer.worldY(across));
    }

    Camera framing(ZoneDrawing plot, IntPredicate shown) {
        DoubleSummaryStatistics xs = IntStream.range(0, plot.size())
                .filter(shown)
                .mapToDouble(plot::x)
                .summaryStatistics();
        DoubleSummaryStatistics ys = IntStream.range(0, plot.size())
                .filter(shown)
                .mapToDouble(plot::y)
                .summaryStatistics();
        if (xs.getCount() == 0) {
            return new Camera(0, 0, bounded(height / LEAST_SPAN / 10), width, height);
        }
        double fit = Math.min(
                height / Math.max(LEAST_SPAN, xs.getMax() - xs.getMin()),
                width / Math.max(LEAST_SPAN, ys.getMax() - ys.getMin()));
        return new Camera(
                xs.getMin() / 2 + xs.getMax() / 2,
                ys.getMin() / 2 + ys.getMax() / 2,
                bounded(FILL * fit),
                width,
                height);
    }

    /** A round number of centimetres that spans at least so many pixels. */
    double roundStep(double pixels) {
        double least = pixels / scale;
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        return DoubleStream.of(1, 2, 5, 10)
                .map(times -> times * power)
                .filter(step -> step >= least)
                .findFirst()
                .orElse(least);
    }

    private static double bounded(double scale) {
        return Math.max(LEAST_SCALE, Math.min(MOST_SCALE, scale));
    }
}

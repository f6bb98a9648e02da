package dendro.views.map;

import dendro.model.game.ZoneDrawing;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** A crowd of pins as the pixels of one image. Drawn as shapes, 100,000 would take most of a second. */
final class DotImage {
    private int[] pixels = new int[0];
    private @Nullable WritableImage image;

    Image of(MapModel model, List<Color> colours, int size) {
        ZoneDrawing plot = model.plot().get();
        Camera camera = model.camera().get();
        int width = (int) Math.ceil(camera.width());
        int height = (int) Math.ceil(camera.height());
        if (image == null || image.getWidth() != width || image.getHeight() != height) {
            image = new WritableImage(width, height);
            pixels = new int[width * height];
        }
        Arrays.fill(pixels, 0);
        int[] inks = colours.stream().mapToInt(DotImage::argb).toArray();
        // Characters come first and a rare type is what one looks for, so both go over the commonest layer.
        int commonest = IntStream.range(0, inks.length)
                .boxed()
                .max(Comparator.comparingInt(layer -> plot.layers().get(layer).count()))
                .orElse(0);
        for (int i = plot.size() - 1; i >= 0; i--) {
            if (model.isShown(i) && camera.shows(plot.x(i), plot.y(i))) {
                int layer = plot.layerOf(i);
                int own = layer == commonest ? size : size + 2;
                int left = (int) camera.across(plot.y(i)) - own / 2;
                int top = (int) camera.down(plot.x(i)) - own / 2;
                for (int row = Math.max(0, top); row < Math.min(height, top + own); row++) {
                    for (int at = row * width + Math.max(0, left);
                            at < row * width + Math.min(width, left + own);
                            at++) {
                        pixels[at] = layer == commonest && pixels[at] != 0 ? pixels[at] : inks[layer];
                    }
                }
            }
        }
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
        return image;
    }

    private static int argb(Color colour) {
        return 0xff << 24
                | (int) (colour.getRed() * 255) << 16
                | (int) (colour.getGreen() * 255) << 8
                | (int) (colour.getBlue() * 255);
    }
}

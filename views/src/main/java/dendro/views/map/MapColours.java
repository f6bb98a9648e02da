package dendro.views.map;

import static java.util.Objects.requireNonNull;

import dendro.model.game.ZoneDrawing;
import dendro.views.kit.Controls;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/** The map's colours. A canvas can't be styled, so they are read off unseen shapes that can. */
final class MapColours extends Group {
    private static final int SERIES = 8;

    private final Map<String, Rectangle> swatches = new HashMap<>();
    private final Map<String, Integer> series = new HashMap<>();

    /** @param changed runs when the theme changes */
    MapColours(Runnable changed) {
        setManaged(false);
        Stream.concat(
                        Stream.of("grid", "axis", "text", "line", "selected", "warning", "characters"),
                        IntStream.range(0, SERIES).mapToObj(i -> "series-" + i))
                .forEach(name -> {
                    Rectangle swatch = Controls.styled(new Rectangle(), "ink-" + name);
                    swatch.fillProperty().addListener((unused, old, now) -> changed.run());
                    swatches.put(name, swatch);
                    getChildren().add(swatch);
                });
    }

    /** The ink of a layer. A type keeps the one that it first got, whichever others come and go. */
    String nameOf(ZoneDrawing.Layer layer) {
        return layer.characters()
                ? "characters"
                : "series-" + series.computeIfAbsent(layer.title(), unused -> series.size() % SERIES);
    }

    Color get(String name) {
        return (Color) requireNonNull(swatches.get(name)).getFill();
    }
}

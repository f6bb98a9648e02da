package dendro.views.kit;

import javafx.geometry.Point2D;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** The arrow keys as directions on the screen. */
public final class Arrows {
    private Arrows() {}

    /** One step right and down; null for any other key, or with Ctrl or Alt. */
    public static @Nullable Point2D of(KeyEvent event) {
        if (event.isShortcutDown() || event.isAltDown()) {
            return null;
        }
        return switch (event.getCode()) {
            case LEFT -> new Point2D(-1, 0);
            case RIGHT -> new Point2D(1, 0);
            case UP -> new Point2D(0, -1);
            case DOWN -> new Point2D(0, 1);
            default -> null;
        };
    }
}

package dendro.views.shell;

import javafx.beans.property.DoubleProperty;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;

/** Draws its content larger or smaller, but never so large that the content has less than its least size. */
final class Zoomed extends Region {
    static final int LEAST_WIDTH = 960;
    static final int LEAST_HEIGHT = 540;

    private final Region content;
    private final DoubleProperty zoom;
    private final Scale scale = new Scale();

    Zoomed(Region content, DoubleProperty zoom) {
        this.content = content;
        this.zoom = zoom;
        content.getTransforms().add(scale);
        getChildren().add(content);
        zoom.addListener((unused, old, now) -> requestLayout());
    }

    /** The largest zoom that an area has room for. */
    static double most(double width, double height) {
        return Math.max(1, Math.min(width / LEAST_WIDTH, height / LEAST_HEIGHT));
    }

    @Override
    protected void layoutChildren() {
        double factor = Math.min(zoom.get(), most(getWidth(), getHeight()));
        scale.setX(factor);
        scale.setY(factor);
        content.resize(getWidth() / factor, getHeight() / factor);
    }
}

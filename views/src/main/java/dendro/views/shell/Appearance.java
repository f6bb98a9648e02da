package dendro.views.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.workspace.Settings;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Fonts;
import dendro.views.kit.Tone;
import dendro.views.session.Notices;
import java.util.Base64;
import java.util.List;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Application;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;

/** The window's theme, size and layout, remembered from one run to the next. */
final class Appearance {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    private static final int LEAST_WIDTH = Zoomed.LEAST_WIDTH;
    private static final int LEAST_HEIGHT = 560;
    private static final double ZOOM_STEP = 0.1;
    private static final double LEAST_ZOOM = 0.8;
    private static final int POPUP_TEXT_PIXELS = 13;

    private final BooleanProperty dark = new SimpleBooleanProperty();
    private final DoubleProperty navigatorShare = new SimpleDoubleProperty();
    private final DoubleProperty zoom = new SimpleDoubleProperty();
    private final JsonObject remembered;

    Appearance(Settings settings) {
        remembered = settings.window();
        dark.set(remembered.get("dark") == JsonBool.TRUE);
        navigatorShare.set(number("navigator", 0.25));
        zoom.set(Math.max(LEAST_ZOOM, number("zoom", 1)));
        Fonts.load();
    }

    List<List<Action>> menu(javafx.stage.Stage window, Notices notices) {
        Action theme = new Action("", Feather.MOON, () -> dark.set(!dark.get())).on("Shortcut+Shift+T");
        theme.text().bind(dark.map(on -> on ? "Light theme" : "Dark theme"));
        Action larger = new Action("Larger text", Feather.ZOOM_IN, () -> {
            if (zoom.get() + ZOOM_STEP
                    > Zoomed.most(
                            window.getScene().getWidth(), window.getScene().getHeight())) {
                notices.show(Tone.INFO, "Larger text wouldn't fit. Make the window larger first.");
            } else {
                zoomBy(ZOOM_STEP);
            }
        });
        return List.of(
                List.of(
                        larger.on("Shortcut+Equals"),
                        new Action("Smaller text", Feather.ZOOM_OUT, () -> zoomBy(-ZOOM_STEP))
                                .on("Shortcut+Minus")
                                .when(() -> zoom.get() > LEAST_ZOOM, zoom),
                        new Action("Normal text size", null, () -> zoom.set(1)).when(() -> zoom.get() != 1, zoom)),
                List.of(theme));
    }

    private void zoomBy(double step) {
        zoom.set(Math.round((zoom.get() + step) * 10) / 10.0);
    }

    DoubleProperty navigatorShare() {
        return navigatorShare;
    }

    Scene dress(javafx.stage.Stage window, Region content) {
        Parent root = new Zoomed(content, zoom);
        Rectangle2D screen = javafx.stage.Screen.getPrimary().getVisualBounds();
        Scene scene = new Scene(root);
        scene.getStylesheets()
                .add(requireNonNull(Appearance.class.getResource("dendro.css")).toExternalForm());
        scene.getStylesheets()
                .add(requireNonNull(Appearance.class.getResource("game.css")).toExternalForm());
        // Menus and tips are windows of their own, which the zoom doesn't reach.
        Controls.follow(zoom, factor -> {
            scene.getStylesheets().removeIf(sheet -> sheet.startsWith("data:"));
            String rule = ".context-menu, .tooltip { -fx-font-size: "
                    + Math.round(POPUP_TEXT_PIXELS * factor.doubleValue()) + "px; }";
            scene.getStylesheets()
                    .add("data:text/css;base64," + Base64.getEncoder().encodeToString(rule.getBytes(UTF_8)));
        });
        Controls.follow(dark, on -> {
            Application.setUserAgentStylesheet((on ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
            root.pseudoClassStateChanged(PseudoClass.getPseudoClass("dark"), on);
            root.pseudoClassStateChanged(PseudoClass.getPseudoClass("light"), !on);
        });
        window.setScene(scene);
        window.getIcons()
                .add(new Image(
                        requireNonNull(Appearance.class.getResource("icon.png")).toExternalForm()));
        Runnable size = () -> {
            window.setWidth(Math.min(screen.getWidth(), number("width", WIDTH)));
            window.setHeight(Math.min(screen.getHeight(), number("height", HEIGHT)));
        };
        size.run();
        window.setMinWidth(LEAST_WIDTH);
        window.setMinHeight(LEAST_HEIGHT);
        // Some X11 window managers, such as Openbox, make JavaFX open every window at its least size.
        Timeline correction = new Timeline(new KeyFrame(javafx.util.Duration.millis(100), event -> {
            if (window.getWidth() <= LEAST_WIDTH
                    && window.getHeight() <= LEAST_HEIGHT
                    && number("width", WIDTH) > LEAST_WIDTH) {
                size.run();
                window.centerOnScreen();
            }
        }));
        correction.setCycleCount(15);
        window.setOnShown(event -> correction.play());
        if (remembered.get("maximized") == JsonBool.TRUE) {
            window.setMaximized(true);
        }
        return scene;
    }

    JsonObject toRemember(javafx.stage.Stage window) {
        JsonObject state = remembered
                .with("dark", JsonBool.of(dark.get()))
                .with("zoom", JsonNumber.shortest(zoom.get()))
                .with("maximized", JsonBool.of(window.isMaximized()))
                .with("navigator", JsonNumber.shortest(Math.round(navigatorShare.get() * 1000) / 1000.0));
        return window.isMaximized()
                ? state
                : state.with("width", JsonNumber.of(Math.round(window.getWidth())))
                        .with("height", JsonNumber.of(Math.round(window.getHeight())));
    }

    private double number(String key, double otherwise) {
        return remembered.get(key) instanceof JsonNumber number && number.doubleValue() > 0
                ? number.doubleValue()
                : otherwise;
    }
}

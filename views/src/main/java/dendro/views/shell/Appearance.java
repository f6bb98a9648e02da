package dendro.views.shell;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.workspace.Settings;
import dendro.views.kit.Controls;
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

/** The window's theme, size and layout, remembered from one run to the next. */
final class Appearance {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    private static final int LEAST_WIDTH = 960;
    private static final int LEAST_HEIGHT = 560;

    private final BooleanProperty dark = new SimpleBooleanProperty();
    private final DoubleProperty navigatorShare = new SimpleDoubleProperty();
    private final JsonObject remembered;

    Appearance(Settings settings) {
        remembered = settings.window();
        dark.set(remembered.get("dark") == JsonBool.TRUE);
        navigatorShare.set(number("navigator", 0.25));
    }

    BooleanProperty dark() {
        return dark;
    }

    DoubleProperty navigatorShare() {
        return navigatorShare;
    }

    Scene dress(javafx.stage.Stage window, Parent root) {
        Rectangle2D screen = javafx.stage.Screen.getPrimary().getVisualBounds();
        Scene scene = new Scene(root);
        scene.getStylesheets()
                .add(requireNonNull(Appearance.class.getResource("dendro.css")).toExternalForm());
        scene.getStylesheets()
                .add(requireNonNull(Appearance.class.getResource("game.css")).toExternalForm());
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

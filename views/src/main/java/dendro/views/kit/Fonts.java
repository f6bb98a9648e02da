package dendro.views.kit;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.text.Font;

/** The fonts that ship with Dendro, so that the window looks the same on every system. */
public final class Fonts {
    static final String STYLE = "cjk";

    private static final Pattern NEEDS_FALLBACK =
            Pattern.compile("[\\p{IsHan}\\p{IsHangul}\\p{IsHiragana}\\p{IsKatakana}]");
    private static final List<String> FILES = List.of(
            "/com/formdev/flatlaf/fonts/inter/Inter-Regular.otf",
            "/com/formdev/flatlaf/fonts/inter/Inter-Bold.otf",
            "/com/formdev/flatlaf/fonts/inter/Inter-Italic.otf",
            "/com/formdev/flatlaf/fonts/jetbrains_mono/JetBrainsMono-Regular.ttf",
            "/com/formdev/flatlaf/fonts/jetbrains_mono/JetBrainsMono-Bold.ttf",
            "/com/formdev/flatlaf/fonts/jetbrains_mono/JetBrainsMono-Italic.ttf",
            "/dendro/views/kit/wqy-microhei.ttc");

    private Fonts() {}

    /** Call this before the first window shows. */
    public static void load() {
        for (String file : FILES) {
            try (InputStream font = requireNonNull(Fonts.class.getResourceAsStream(file), file)) {
                Font.loadFonts(font, 1);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    static boolean needsFallback(String text) {
        return NEEDS_FALLBACK.matcher(text).find();
    }

    /** JavaFX takes no list of fonts, so a control with Chinese, Japanese or Korean text changes to the font that has it. */
    public static <T extends Node> T withFallback(T control, ObservableValue<String> text) {
        Controls.follow(text, now -> {
            if (now == null || !needsFallback(now)) {
                control.getStyleClass().remove(STYLE);
            } else if (!control.getStyleClass().contains(STYLE)) {
                control.getStyleClass().add(STYLE);
            }
        });
        return control;
    }
}

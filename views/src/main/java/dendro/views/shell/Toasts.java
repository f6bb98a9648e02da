package dendro.views.shell;

import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Tone;
import dendro.views.session.Notices;
import javafx.animation.PauseTransition;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import javafx.geometry.Pos;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Shows notices in a corner. Good news fades; a warning stays longer, and an error until it is dismissed. */
final class Toasts extends VBox {
    private static final int BRIEF_SECONDS = 5;
    private static final int LONG_SECONDS = 12;

    Toasts(Notices notices) {
        setId("toasts");
        setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        setPickOnBounds(false);
        StackPane.setAlignment(this, Pos.BOTTOM_RIGHT);
        ObservableList<Notices.Notice> shown = notices.shown();
        shown.addListener((ListChangeListener<Notices.Notice>) change -> {
            while (change.next()) {
                change.getAddedSubList().stream()
                        .filter(notice -> notice.tone() != Tone.DANGER)
                        .forEach(notice -> {
                            PauseTransition stay = new PauseTransition(javafx.util.Duration.seconds(
                                    notice.tone() == Tone.WARNING ? LONG_SECONDS : BRIEF_SECONDS));
                            stay.setOnFinished(event -> shown.remove(notice));
                            stay.play();
                        });
            }
            getChildren()
                    .setAll(shown.stream()
                            .map(notice -> Controls.styled(
                                    Controls.banner(
                                            notice.tone(),
                                            notice.text(),
                                            new Action("Dismiss", Feather.X, () -> shown.remove(notice)).iconButton()),
                                    "toast"))
                            .toList());
        });
    }
}

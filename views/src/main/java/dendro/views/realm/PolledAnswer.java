package dendro.views.realm;

import dendro.views.kit.Controls;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import dendro.views.task.Tasks;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** Something that is asked of the realm again and again while its pane is in sight. A failure shows in the pane. */
final class PolledAnswer<T> {
    private static final int PAUSE_SECONDS = 2;

    private final Tasks.Lane lane;
    private final VBox trouble = new VBox();
    private final PauseTransition pause = new PauseTransition(javafx.util.Duration.seconds(PAUSE_SECONDS));
    private final ObservableValue<Boolean> shown;
    private final Supplier<Supplier<T>> question;
    private final Consumer<T> answered;

    /** @param question gives, on the JavaFX thread, what to ask in the background */
    PolledAnswer(
            Session session, ObservableValue<Boolean> shown, Supplier<Supplier<T>> question, Consumer<T> answered) {
        this.shown = shown;
        this.question = question;
        this.answered = answered;
        lane = session.tasks().lane();
        pause.setOnFinished(event -> ask());
        shown.addListener((unused, was, now) -> ask());
        session.tasks().post(this::ask);
    }

    Node trouble() {
        return trouble;
    }

    void ask() {
        pause.stop();
        if (shown.getValue()) {
            lane.run(
                    question.get(),
                    answer -> {
                        trouble.getChildren().clear();
                        answered.accept(answer);
                        pause.playFromStart();
                    },
                    failure -> {
                        trouble.getChildren().setAll(Controls.banner(Tone.DANGER, failure + "."));
                        pause.playFromStart();
                    });
        }
    }
}

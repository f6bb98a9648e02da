package dendro.views.kit;

import dendro.views.task.Job;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;

/** Carries results from long work to the JavaFX thread in batches, so that a million of them don't flood it. */
public final class Arrivals<T> implements Consumer<T> {
    private static final int PAUSE_MILLIS = 120;

    private final Queue<T> waiting = new ConcurrentLinkedQueue<>();
    private final Consumer<List<T>> shown;
    private final Timeline clock =
            new Timeline(new KeyFrame(javafx.util.Duration.millis(PAUSE_MILLIS), event -> deliver()));

    public Arrivals(Consumer<List<T>> shown) {
        this.shown = shown;
    }

    /** For any thread. */
    @Override
    public void accept(T result) {
        waiting.add(result);
    }

    /** Delivers while a job runs, and the rest before {@code ended}, however it ends. */
    public void follow(Job job, Runnable ended) {
        clock.setCycleCount(Animation.INDEFINITE);
        clock.play();
        job.running().addListener((unused, was, running) -> {
            clock.stop();
            deliver();
            ended.run();
        });
    }

    private void deliver() {
        List<T> some =
                Stream.generate(waiting::poll).takeWhile(Objects::nonNull).toList();
        if (!some.isEmpty()) {
            shown.accept(some);
        }
    }
}

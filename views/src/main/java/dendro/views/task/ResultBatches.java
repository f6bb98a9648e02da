package dendro.views.task;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Carries results from long work to the JavaFX thread in batches, so that a million of them don't flood it. */
public final class ResultBatches<T> implements Consumer<T> {
    private static final Duration PAUSE = Duration.ofMillis(120);

    private final Queue<T> waiting = new ConcurrentLinkedQueue<>();
    private final Consumer<List<T>> shown;
    private final Tasks tasks;

    public ResultBatches(Tasks tasks, Consumer<List<T>> shown) {
        this.tasks = tasks;
        this.shown = shown;
    }

    /** For any thread. */
    @Override
    public void accept(T result) {
        waiting.add(result);
    }

    /** Delivers while a job runs, and the rest before {@code ended}, however it ends. */
    public void follow(Job job, Runnable ended) {
        deliverWhileRunning(job);
        job.running().addListener((unused, was, running) -> {
            deliver();
            ended.run();
        });
    }

    private void deliverWhileRunning(Job job) {
        if (job.running().get()) {
            deliver();
            tasks.after(PAUSE, () -> deliverWhileRunning(job));
        }
    }

    private void deliver() {
        List<T> some =
                Stream.generate(waiting::poll).takeWhile(Objects::nonNull).toList();
        if (!some.isEmpty()) {
            shown.accept(some);
        }
    }
}

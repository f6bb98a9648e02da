package dendro.views.task;

import dendro.model.fixtures.Fixtures;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Lets a test's thread stand in for the JavaFX thread, so that a view model runs without a window. */
public final class TestThread implements AutoCloseable {
    private final Queue<Runnable> posted = new ConcurrentLinkedQueue<>();
    public final Tasks tasks = new Tasks(posted::add, failure -> {
        throw new AssertionError(failure);
    });

    /** Delivers results until no work is left. */
    public void awaitIdle() {
        Fixtures.await("background work", () -> {
            for (Runnable next = posted.poll(); next != null; next = posted.poll()) {
                next.run();
            }
            return tasks.isIdle();
        });
    }

    @Override
    public void close() {
        tasks.close();
    }
}

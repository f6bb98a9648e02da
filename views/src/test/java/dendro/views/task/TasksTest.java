package dendro.views.task;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.DendroException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TasksTest {
    private final BlockingQueue<Runnable> ui = new LinkedBlockingQueue<>();
    private final List<String> shown = new ArrayList<>();
    private final Tasks tasks = new Tasks(ui::add, failure -> shown.add("failed: " + failure));

    private void drain() throws InterruptedException {
        while (!tasks.isIdle()) {
            ui.take().run();
        }
    }

    @AfterEach
    void close() {
        tasks.close();
    }

    @Test
    void aSlowReadHoldsUpNoLaterOneAndItsLateResultIsDropped() throws InterruptedException {
        CompletableFuture<String> map = new CompletableFuture<>();
        CountDownLatch reading = new CountDownLatch(1);
        Tasks.Lane lane = tasks.lane();
        lane.run(
                () -> {
                    reading.countDown();
                    return map.join();
                },
                shown::add);
        reading.await();

        lane.run(() -> "character", shown::add);
        ui.take().run();
        map.complete("map");
        drain();

        assertThat(shown).containsExactly("character");
    }

    @Test
    void anErrorEndsItsJobAndIsShown() throws InterruptedException {
        Job job = tasks.<String>job(
                "Pushing",
                true,
                progress -> {
                    throw new NoClassDefFoundError("jdk/Gone");
                },
                shown::add);
        drain();

        assertThat(job.running().get()).isFalse();
        assertThat(shown).singleElement().asString().contains("jdk/Gone");
    }

    @Test
    void aFailureIsAlwaysShownAndStopsNoLaterWork() throws InterruptedException {
        tasks.<String>inOrder(
                () -> {
                    throw new DendroException("no such save");
                },
                shown::add);
        tasks.inOrder(() -> "next", shown::add);
        drain();

        assertThat(shown).containsExactly("failed: no such save", "next");
    }
}

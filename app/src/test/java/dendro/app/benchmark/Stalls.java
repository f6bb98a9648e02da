package dendro.app.benchmark;

import dendro.app.Main;
import dendro.model.Words;
import dendro.model.file.Pause;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;

/** Opens the window, and prints each time that its thread took long to answer while someone works it. */
public final class Stalls {
    private static final long WORTH_TELLING_MILLIS = 80;

    private Stalls() {}

    public static void main(String[] arguments) throws InterruptedException {
        Thread watcher = new Thread(Stalls::watch);
        watcher.setDaemon(true);
        watcher.start();
        Main.main(arguments);
    }

    private static void watch() {
        Optional<Thread> window = Optional.empty();
        while (window.isEmpty()) {
            window = Thread.getAllStackTraces().keySet().stream()
                    .filter(thread -> thread.getName().startsWith("JavaFX Application"))
                    .findAny();
            Pause.of(Duration.ofMillis(20));
        }
        // The first answer waits for the window to be made, which nobody sees as a stall.
        Pause.of(Duration.ofMillis(100));
        CompletableFuture.runAsync(() -> {}, Platform::runLater).join();
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long id = window.get().getId();
        while (window.get().isAlive()) {
            long start = System.nanoTime();
            long worked = threads.getThreadCpuTime(id);
            CompletableFuture.runAsync(() -> {}, Platform::runLater).join();
            long millis = (System.nanoTime() - start) / 1_000_000;
            if (millis >= WORTH_TELLING_MILLIS) {
                System.out.println(Words.time(Instant.now()) + " stalled " + millis + " ms, and worked for "
                        + (threads.getThreadCpuTime(id) - worked) / 1_000_000);
            }
            Pause.of(Duration.ofMillis(5));
        }
    }
}

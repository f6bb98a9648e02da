package dendro.model.store.folder;

import dendro.model.DendroException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/**
 * Writes files that don't depend on each other. Java can sync only one file at a time, but a file system commits the
 * syncs that wait together in one flush, so they are made from several threads.
 */
final class WriteBatch {
    private static final int THREADS = 16;

    private WriteBatch() {}

    /** Returns or throws only when every write has ended, even if this thread is interrupted. */
    static <T> void run(List<T> files, Consumer<T> write) {
        if (files.size() <= 1) {
            files.forEach(write);
            return;
        }
        ExecutorService pool = Executors.newFixedThreadPool(THREADS, task -> new Thread(task, "dendro-write"));
        try {
            CompletableFuture.allOf(files.stream()
                            .map(file -> CompletableFuture.runAsync(() -> write.accept(file), pool))
                            .toArray(CompletableFuture<?>[]::new))
                    .join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof RuntimeException failure) {
                throw failure;
            }
            throw new DendroException("Writing failed: " + e.getCause(), e);
        } finally {
            pool.shutdown();
        }
    }
}

package dendro.model.workspace;

import dendro.model.DendroException;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.save.Store;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;

/** Reads a source on all cores. Only a few saves are in memory at a time, and results arrive in key order. */
final class Scan {
    private static final int BUNDLES_PER_TASK = 32;

    private Scan() {}

    /** @param sink is called on the calling thread, with the results of a few bundles at a time */
    static <T> void run(
            List<Store.Bundle> bundles, Function<Store.Bundle, T> work, Consumer<List<T>> sink, Progress progress) {
        int threads = Runtime.getRuntime().availableProcessors();
        ExecutorService pool = Executors.newFixedThreadPool(threads, task -> {
            Thread thread = new Thread(task, "dendro-scan");
            thread.setDaemon(true);
            return thread;
        });
        try {
            Deque<Future<List<T>>> running = new ArrayDeque<>();
            int submitted = 0;
            int done = 0;
            while (done < bundles.size()) {
                while (submitted < bundles.size() && running.size() < 2 * threads) {
                    List<Store.Bundle> some =
                            bundles.subList(submitted, Math.min(bundles.size(), submitted + BUNDLES_PER_TASK));
                    running.add(pool.submit(() -> some.stream()
                            .takeWhile(bundle -> !progress.cancelled())
                            .map(work)
                            .toList()));
                    submitted += some.size();
                }
                List<T> results = await(running.remove());
                if (progress.cancelled()) {
                    throw new CancellationException();
                }
                sink.accept(results);
                done += results.size();
                progress.update(done, bundles.size());
            }
        } finally {
            pool.shutdownNow();
        }
    }

    /** As {@link #run}, with one result for each save. */
    static <T> void saves(Store store, Function<Save, T> work, Consumer<List<T>> sink, Progress progress) {
        Scan.<List<T>>run(
                store.list(),
                bundle -> bundle.read().stream()
                        .takeWhile(save -> !progress.cancelled())
                        .map(work)
                        .toList(),
                lists -> sink.accept(lists.stream().flatMap(List::stream).toList()),
                progress);
    }

    private static <T> T await(Future<T> future) {
        try {
            return future.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException failure) {
                throw failure;
            }
            throw new DendroException("Reading the source failed: " + e.getCause(), e);
        }
    }
}

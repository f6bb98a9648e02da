package dendro.model.workspace;

import dendro.model.DendroException;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.save.ScanHint;
import dendro.model.save.Store;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;

/** Reads a source on all cores. Only a few saves are in memory at a time, and results arrive in the store's order. */
final class Scan {
    private static final int BUNDLES_PER_TASK = 32;
    private static final int TASKS_PER_THREAD = 2;

    private Scan() {}

    /** @param sink is called on the calling thread, with the results of a few bundles at a time */
    static <T> void run(Store.Walk walk, Function<Store.Bundle, T> work, Consumer<List<T>> sink, Progress progress) {
        Iterator<Store.Bundle> bundles = walk.bundles();
        int threads = Runtime.getRuntime().availableProcessors();
        ExecutorService pool = Executors.newFixedThreadPool(threads, task -> {
            Thread thread = new Thread(task, "dendro-scan");
            thread.setDaemon(true);
            return thread;
        });
        try {
            Deque<Future<List<T>>> running = new ArrayDeque<>();
            int done = 0;
            while (bundles.hasNext() || !running.isEmpty()) {
                while (running.size() < TASKS_PER_THREAD * threads && bundles.hasNext()) {
                    List<Store.Bundle> some = new ArrayList<>();
                    while (some.size() < BUNDLES_PER_TASK && bundles.hasNext()) {
                        some.add(bundles.next());
                    }
                    running.add(pool.submit(() -> each(some, work, progress)));
                }
                List<T> results = await(running.remove());
                if (progress.cancelled()) {
                    throw new CancellationException();
                }
                sink.accept(results);
                done += results.size();
                progress.update(done, Math.max(done, walk.expected()));
            }
        } finally {
            pool.shutdownNow();
        }
    }

    /** As {@link #run}, with one result for each save. */
    static <T> void saves(Store store, Function<Save, T> work, Consumer<List<T>> sink, Progress progress) {
        saves(store.walk(ScanHint.ALL), work, sink, progress);
    }

    static <T> void saves(Store.Walk walk, Function<Save, T> work, Consumer<List<T>> sink, Progress progress) {
        Scan.<List<T>>run(
                walk,
                bundle -> each(bundle.read(), work, progress),
                lists -> {
                    List<T> results = new ArrayList<>(lists.size());
                    lists.forEach(results::addAll);
                    sink.accept(results);
                },
                progress);
    }

    private static <S, T> List<T> each(List<S> inputs, Function<S, T> work, Progress progress) {
        List<T> results = new ArrayList<>(inputs.size());
        for (int i = 0; i < inputs.size() && !progress.cancelled(); i++) {
            results.add(work.apply(inputs.get(i)));
        }
        return results;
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

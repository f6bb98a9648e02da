package dendro.model.scan;

import dendro.model.DendroException;
import dendro.model.migration.ScriptThread;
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
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;

/** Reads a source on all cores. Only a few saves are in memory at a time, and results arrive in the store's order. */
public final class Scan {
    public static final int BUNDLES_PER_TASK = 32;
    private static final int TASKS_PER_THREAD = 2;

    private Scan() {}

    /**
     * Works on some parts at once, while the calling thread takes the results in order.
     *
     * @param ahead how many parts may be under way or waiting, which bounds the memory
     */
    public static <S, T> void parts(
            Iterator<S> parts, int ahead, Function<S, T> work, Consumer<T> sink, Progress progress) {
        ExecutorService pool = Executors.newFixedThreadPool(threads(), task -> new ScriptThread(task, "dendro-scan"));
        try {
            Deque<Future<T>> running = new ArrayDeque<>();
            while (parts.hasNext() || !running.isEmpty()) {
                while (running.size() < ahead && parts.hasNext()) {
                    S part = parts.next();
                    running.add(pool.submit(() -> work.apply(part)));
                }
                T result = await(running.remove());
                if (progress.cancelled()) {
                    throw new CancellationException();
                }
                sink.accept(result);
            }
        } finally {
            pool.shutdownNow();
        }
    }

    /** Enough parts to keep every core busy. */
    public static int usualLead() {
        return TASKS_PER_THREAD * threads();
    }

    /** The elements in lists of a size; the last may be shorter. */
    public static <T> Iterator<List<T>> chunks(Iterator<T> all, int size) {
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return all.hasNext();
            }

            @Override
            public List<T> next() {
                List<T> chunk = new ArrayList<>(size);
                while (chunk.size() < size && all.hasNext()) {
                    chunk.add(all.next());
                }
                return chunk;
            }
        };
    }

    /** @param sink is called on the calling thread, with the results of a few bundles at a time */
    public static <T> void run(
            Store.Walk walk, Function<Store.Bundle, T> work, Consumer<List<T>> sink, Progress progress) {
        AtomicInteger done = new AtomicInteger();
        Scan.<List<Store.Bundle>, List<T>>parts(
                chunks(walk.bundles(), BUNDLES_PER_TASK),
                usualLead(),
                some -> each(some, work, progress),
                results -> {
                    sink.accept(results);
                    progress.update(done.addAndGet(results.size()), Math.max(done.get(), walk.expected()));
                },
                progress);
    }

    /** As {@link #run}, with one result for each save. */
    public static <T> void saves(Store store, Function<Save, T> work, Consumer<List<T>> sink, Progress progress) {
        saves(store.walk(ScanHint.ALL), work, sink, progress);
    }

    public static <T> void saves(Store.Walk walk, Function<Save, T> work, Consumer<List<T>> sink, Progress progress) {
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

    private static int threads() {
        return Runtime.getRuntime().availableProcessors();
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
            if (e.getCause() instanceof OutOfMemoryError full) {
                throw full;
            }
            throw new DendroException("Reading the source failed: " + e.getCause(), e);
        }
    }
}

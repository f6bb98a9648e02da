package dendro.views.task;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.file.Pause;
import dendro.model.save.Progress;
import dendro.model.save.Refused;
import dendro.model.save.Unreachable;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The one class that crosses to the JavaFX thread. It drops stale results, and shows every failure. */
public final class Tasks implements AutoCloseable {
    private static final int READERS = 4;

    private final Executor ui;
    private final Consumer<String> failures;
    private final Consumer<String> recoveries;

    /** The failures that an unreachable source has caused, which are withdrawn once repeated work succeeds again. */
    private final Set<String> outages = ConcurrentHashMap.newKeySet();

    private final ExecutorService ordered = Executors.newSingleThreadExecutor(Tasks::daemon);
    private final ExecutorService readers = Executors.newFixedThreadPool(READERS, Tasks::daemon);
    private final ExecutorService unbounded = Executors.newCachedThreadPool(Tasks::daemon);
    private final ObservableList<Job> jobs = FXCollections.observableArrayList();
    private final ObservableList<Job> shownJobs = FXCollections.unmodifiableObservableList(jobs);
    private final AtomicInteger pending = new AtomicInteger();
    private volatile boolean closed;

    /** @param failures shows a message; it is called through {@code ui} */
    public Tasks(Executor ui, Consumer<String> failures) {
        this(ui, failures, message -> {});
    }

    private Tasks(Executor ui, Consumer<String> failures, Consumer<String> recoveries) {
        this.ui = ui;
        this.failures = failures;
        this.recoveries = recoveries;
    }

    /** @param recoveries gets the message of repeated work that had failed, once it works again */
    public static Tasks onJavaFx(Consumer<String> failures, Consumer<String> recoveries) {
        return new Tasks(Platform::runLater, failures, recoveries);
    }

    /** Tasks of their own, for something that closes earlier than these do. */
    public Tasks child() {
        return new Tasks(ui, failures, recoveries);
    }

    /** Runs work after all that was given here before it, as edits need. */
    public <T extends @Nullable Object> void inOrder(Supplier<T> work, Consumer<T> done) {
        inOrder(work, done, failures);
    }

    public <T extends @Nullable Object> void inOrder(Supplier<T> work, Consumer<T> done, Consumer<String> failed) {
        submit(ordered, work, done, failed, () -> true, () -> {});
    }

    public Lane lane() {
        return new Lane();
    }

    /**
     * Runs long work, which the status bar shows with its progress and a way to cancel it.
     *
     * @param changes whether it stages or writes, and so must wait for the edits before it
     */
    public <T extends @Nullable Object> Job job(
            String label, boolean changes, Function<Progress, T> work, Consumer<T> done) {
        Job job = new Job(label, ui);
        jobs.add(job);
        submit(changes ? ordered : unbounded, () -> work.apply(job), done, failures, () -> true, () -> {
            jobs.remove(job);
            job.finish();
        });
        return job;
    }

    /** Runs work until these tasks close, resting in between. Slow work rests longer, and a failure is told once. */
    public <T> void repeat(Duration rest, Supplier<T> work, Consumer<T> done) {
        unbounded.execute(() -> {
            String told = "";
            while (!closed) {
                long start = System.nanoTime();
                try {
                    T result = work.get();
                    String resolved = told;
                    told = "";
                    post(() -> {
                        if (!resolved.isEmpty()) {
                            outages.add(resolved);
                            outages.forEach(recoveries);
                            outages.clear();
                        }
                        done.accept(result);
                    });
                } catch (CancellationException stopped) {
                    told = "";
                } catch (RuntimeException | Error e) {
                    String message = describe(e);
                    if (!message.equals(told)) {
                        post(() -> failures.accept(message));
                    }
                    told = message;
                }
                Pause.of(rest.plusNanos(Math.min(TimeUnit.SECONDS.toNanos(5), 2 * (System.nanoTime() - start))));
            }
        });
    }

    /** Hands something to the JavaFX thread, unless these tasks have closed by then. */
    public void post(Runnable action) {
        ui.execute(() -> {
            if (!closed) {
                action.run();
            }
        });
    }

    /** As {@link #post}, after a pause. */
    public void after(Duration pause, Runnable action) {
        submit(
                CompletableFuture.delayedExecutor(pause.toMillis(), TimeUnit.MILLISECONDS, Runnable::run),
                () -> action,
                Runnable::run,
                failures,
                () -> true,
                () -> {});
    }

    public ObservableList<Job> jobs() {
        return shownJobs;
    }

    /** Whether every result has been delivered. */
    public boolean isIdle() {
        return pending.get() == 0;
    }

    /** Work that is under way runs to its end, since it may be a write. Its result is dropped. */
    @Override
    public void close() {
        closed = true;
        jobs.forEach(Job::cancel);
        Stream.of(ordered, readers, unbounded).forEach(ExecutorService::shutdown);
    }

    /** A failure in the user's words. Anything unforeseen also goes to the log, with its stack. */
    public static String describe(Throwable failure) {
        if (failure instanceof DendroException) {
            return failure instanceof Refused refused
                    ? NextStep.after(String.valueOf(refused.getMessage()), refused.reason())
                    : String.valueOf(failure.getMessage());
        }
        System.getLogger("dendro").log(System.Logger.Level.ERROR, "Unexpected failure", failure);
        return failure instanceof OutOfMemoryError
                ? "Dendro ran out of memory; " + Words.MORE_MEMORY
                : "Something unexpected went wrong: " + failure;
    }

    private <T extends @Nullable Object> void submit(
            Executor executor,
            Supplier<T> work,
            Consumer<T> done,
            Consumer<String> failed,
            BooleanSupplier wanted,
            Runnable atEnd) {
        if (closed) {
            return;
        }
        pending.incrementAndGet();
        executor.execute(() -> {
            Runnable delivery = wanted.getAsBoolean() ? attempt(work, done, failed) : () -> {};
            ui.execute(() -> {
                try {
                    atEnd.run();
                    if (!closed && wanted.getAsBoolean()) {
                        delivery.run();
                    }
                } finally {
                    pending.decrementAndGet();
                }
            });
        });
    }

    private <T extends @Nullable Object> Runnable attempt(Supplier<T> work, Consumer<T> done, Consumer<String> failed) {
        try {
            T result = work.get();
            return () -> done.accept(result);
        } catch (CancellationException asked) {
            return () -> {};
        } catch (RuntimeException | Error e) {
            // An error that ended the thread would leave its job running for ever.
            String message = describe(e);
            if (e instanceof Unreachable) {
                outages.add(message);
            }
            return () -> failed.accept(message);
        }
    }

    private static Thread daemon(Runnable task) {
        Thread thread = new Thread(task, "dendro-task");
        thread.setDaemon(true);
        return thread;
    }

    /** Reads of which only the latest matters, such as that of the selected save. */
    public final class Lane {
        private final AtomicLong latest = new AtomicLong();

        public <T extends @Nullable Object> void run(Supplier<T> work, Consumer<T> done) {
            run(work, done, failures);
        }

        public <T extends @Nullable Object> void run(Supplier<T> work, Consumer<T> done, Consumer<String> failed) {
            long own = latest.incrementAndGet();
            submit(readers, work, done, failed, () -> latest.get() == own, () -> {});
        }

        public void cancel() {
            latest.incrementAndGet();
        }
    }
}

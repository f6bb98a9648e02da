package dendro.model.migration;

import dendro.model.json.JsonPath;
import dendro.model.schema.Step;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs script steps. The JavaScript engine starts only when it is first needed. Safe for several threads. */
public final class Scripts {
    private final Map<List<String>, Deque<Sandbox>> idle = new ConcurrentHashMap<>();
    private final ExecutorService threads = new ThreadPoolExecutor(
            0,
            Integer.MAX_VALUE,
            5,
            TimeUnit.SECONDS,
            new SynchronousQueue<>(),
            work -> new ScriptThread(work, "script"));
    private final ScriptWatchdog watchdog = new ScriptWatchdog(threads);

    /** @throws StepFailure if the script throws, calls {@code fail} or passes a limit */
    Sandbox.Result run(Step.Script script, ScriptCall call) {
        return Thread.currentThread() instanceof ScriptThread ? runHere(script, call) : handOver(script, call);
    }

    private Sandbox.Result runHere(Step.Script script, ScriptCall call) {
        Deque<Sandbox> ready =
                idle.computeIfAbsent(List.of(script.file(), script.source()), unused -> new ConcurrentLinkedDeque<>());
        Sandbox sandbox = Objects.requireNonNullElseGet(ready.poll(), () -> new Sandbox(script));
        try {
            return watchdog.run(sandbox, call);
        } catch (StepFailure e) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            throw e;
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            throw crashed(e);
        } finally {
            if (sandbox.isReusable()) {
                ready.push(sandbox);
            } else {
                sandbox.close();
            }
        }
    }

    private Sandbox.Result handOver(Step.Script script, ScriptCall call) {
        Future<Sandbox.Result> result = threads.submit(() -> runHere(script, call));
        try {
            return result.get();
        } catch (InterruptedException e) {
            result.cancel(true);
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof StepFailure failure ? failure : crashed(e.getCause());
        }
    }

    private static StepFailure crashed(@Nullable Throwable cause) {
        return new StepFailure(JsonPath.ROOT, "the script engine crashed: " + cause);
    }
}

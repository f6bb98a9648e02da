package dendro.model.migration;

import dendro.model.json.JsonPath;
import dendro.model.schema.Step;
import java.util.Deque;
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
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Runs script steps. The JavaScript engine starts only when it is first needed. Safe for several threads.
 *
 * <p>A script runs on a thread with a large stack, while the caller's thread holds it to its limits.
 */
public final class Scripts {
    private static final long STACK_BYTES = 16L << 20;
    private static final int MILLIS_BETWEEN_CHECKS = 20;

    private final Map<String, Deque<Sandbox>> idle = new ConcurrentHashMap<>();
    private final ExecutorService threads =
            new ThreadPoolExecutor(0, Integer.MAX_VALUE, 5, TimeUnit.SECONDS, new SynchronousQueue<>(), work -> {
                Thread thread = new Thread(null, work, "script", STACK_BYTES);
                thread.setDaemon(true);
                return thread;
            });

    /** @throws StepFailure if the script throws, calls {@code fail} or passes a limit */
    Sandbox.Result run(Step.Script script, ScriptCall call) {
        Deque<Sandbox> ready =
                idle.computeIfAbsent(script.file() + "\n" + script.source(), unused -> new ConcurrentLinkedDeque<>());
        Sandbox sandbox = Objects.requireNonNullElseGet(ready.poll(), () -> new Sandbox(script));
        try {
            return watch(sandbox, call);
        } finally {
            if (sandbox.isReusable()) {
                ready.push(sandbox);
            } else {
                sandbox.close();
            }
        }
    }

    private Sandbox.Result watch(Sandbox sandbox, ScriptCall call) {
        AtomicReference<@Nullable Thread> running = new AtomicReference<>();
        Future<Sandbox.Result> result = threads.submit(() -> {
            running.set(Thread.currentThread());
            return sandbox.run(call);
        });
        ScriptLimits limits = null;
        while (true) {
            try {
                return result.get(MILLIS_BETWEEN_CHECKS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillRunning) {
                Thread thread = running.get();
                limits = limits == null && thread != null ? new ScriptLimits(thread) : limits;
                String passed = limits == null ? null : limits.passed();
                if (passed != null) {
                    call.stop(passed);
                    sandbox.close();
                }
            } catch (InterruptedException e) {
                call.stop("was cancelled");
                sandbox.close();
                Thread.currentThread().interrupt();
                throw new CancellationException();
            } catch (ExecutionException e) {
                throw e.getCause() instanceof StepFailure failure
                        ? failure
                        : new StepFailure(JsonPath.ROOT, "the script engine crashed: " + e.getCause());
            }
        }
    }
}

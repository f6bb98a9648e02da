package dendro.model.migration;

import dendro.model.file.Pause;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Stops the calls that pass a limit, or whose thread is interrupted. It has a thread only while there are calls. */
final class ScriptWatchdog {
    private static final Duration BETWEEN_CHECKS = Duration.ofMillis(20);

    private final Executor threads;
    private final Set<Watched> running = new HashSet<>();
    private boolean checking;

    ScriptWatchdog(Executor threads) {
        this.threads = threads;
    }

    /** Runs a call on this thread. */
    Sandbox.Result run(Sandbox sandbox, ScriptCall call) {
        Watched watched = new Watched(sandbox, call);
        add(watched);
        try {
            return sandbox.run(call);
        } finally {
            remove(watched);
        }
    }

    private synchronized void add(Watched watched) {
        running.add(watched);
        if (!checking) {
            threads.execute(this::checkUntilIdle);
            checking = true;
        }
    }

    private synchronized void remove(Watched watched) {
        running.remove(watched);
    }

    private void checkUntilIdle() {
        do {
            Pause.of(BETWEEN_CHECKS);
        } while (checkAll());
    }

    /** Holds the lock, so that no sandbox is stopped after its call has ended and it has gone on to another. */
    private synchronized boolean checkAll() {
        try {
            running.removeIf(Watched::stopIfDue);
        } catch (OutOfMemoryError full) {
            // The call that filled the heap fails with this too. Later calls still need their limits.
            return true;
        }
        checking = !running.isEmpty();
        return checking;
    }

    private final class Watched {
        private final Thread thread = Thread.currentThread();
        private final Sandbox sandbox;
        private final ScriptCall call;
        private boolean seen;
        private @Nullable ScriptLimits limits;

        Watched(Sandbox sandbox, ScriptCall call) {
            this.sandbox = sandbox;
            this.call = call;
        }

        boolean stopIfDue() {
            String reason = thread.isInterrupted() ? "was cancelled" : passedLimit();
            if (reason != null) {
                call.stop(reason);
                sandbox.retire();
                // Closing waits for the script to notice.
                threads.execute(sandbox::close);
            }
            return reason != null;
        }

        /** Measuring starts at the second check, so that a short call never pays for it. */
        private @Nullable String passedLimit() {
            if (limits == null && seen) {
                limits = new ScriptLimits(thread);
            }
            seen = true;
            return limits == null ? null : limits.passed();
        }
    }
}

package dendro.model.migration;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Bounds the time and memory of one call, from another thread. A greedy script stops long before the heap runs out under the other saves. */
final class ScriptLimits {
    private static final int SECONDS = 3;
    private static final long GROWTH_BYTES = 256L << 20;
    private static final long ROOMY_BYTES = 1L << 30;

    private final long thread;
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final long cpuAtStart;

    private long allocatedAtCollection;

    /** Measuring begins here, so a short script never pays for it. */
    ScriptLimits(Thread running) {
        thread = running.getId();
        cpuAtStart = threads.getThreadCpuTime(thread);
        allocatedAtCollection = threads.getThreadAllocatedBytes(thread);
    }

    /** Which limit the script has passed, as a clause; null if none. */
    @Nullable
    String passed() {
        if (threads.getThreadCpuTime(thread) - cpuAtStart > TimeUnit.SECONDS.toNanos(SECONDS)) {
            return "ran for more than the limit of " + SECONDS + " s";
        }
        long allocated = threads.getThreadAllocatedBytes(thread);
        long growth = Math.min(GROWTH_BYTES, Runtime.getRuntime().maxMemory() / 8);
        if (allocated - allocatedAtCollection < growth || !isCrowded()) {
            return null;
        }
        // Most of what a script allocates is garbage at once, and only a collection tells.
        System.gc();
        allocatedAtCollection = allocated;
        return isCrowded() ? "ran out of memory" : null;
    }

    private static boolean isCrowded() {
        Runtime runtime = Runtime.getRuntime();
        return runtime.totalMemory() - runtime.freeMemory() > Math.min(runtime.maxMemory() / 2, ROOMY_BYTES);
    }
}

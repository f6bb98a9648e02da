package dendro.model.migration;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Callable;
import org.mozilla.javascript.ConsString;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.LambdaFunction;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;

/**
 * Bounds a script's time and memory. Memory is counted as it is allocated, so that a greedy script stops long before
 * the heap runs out under the other saves.
 */
final class ScriptLimits {
    /** The longest array or string that a built-in function will work on or make. */
    static final int LONGEST = 2_000_000;

    private static final long CPU_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long GROWTH_BYTES = 256L << 20;
    private static final long ROOMY_BYTES = 1L << 30;

    /** From this length on, one call of a built-in is worth a check of its own. */
    private static final int LARGE = 10_000;

    private static final List<String> UNBOUNDED = List.of(
            "ArrayBuffer",
            "DataView",
            "Int8Array",
            "Uint8Array",
            "Uint8ClampedArray",
            "Int16Array",
            "Uint16Array",
            "Int32Array",
            "Uint32Array",
            "BigInt64Array",
            "BigUint64Array",
            "Float16Array",
            "Float32Array",
            "Float64Array",
            "Continuation",
            "Script");

    /** Rhino lets these change a sealed array. */
    private static final Set<String> MUTATORS =
            Set.of("push", "pop", "shift", "unshift", "splice", "sort", "reverse", "fill", "copyWithin");

    private boolean measuring;
    private long cpuAtStart;
    private long allocatedAtStart;

    /** Ends a script. As an {@code Error} it passes the script's own {@code catch} and {@code finally}. */
    static final class Abort extends Error {
        Abort(String reason) {
            super(reason, null, false, false);
        }
    }

    /** Measuring begins at the first check, so a short script never pays for it. */
    void start() {
        measuring = false;
    }

    void check() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long cpu = threads.getCurrentThreadCpuTime();
        long allocated = threads.getCurrentThreadAllocatedBytes();
        if (!measuring) {
            measuring = true;
            cpuAtStart = cpu;
            allocatedAtStart = allocated;
        }
        if (cpu - cpuAtStart > CPU_NANOS) {
            throw new Abort("ran for more than the limit of 1 s");
        }
        Runtime runtime = Runtime.getRuntime();
        boolean crowded = runtime.totalMemory() - runtime.freeMemory() > Math.min(runtime.maxMemory() / 2, ROOMY_BYTES);
        // Most of what a script allocates is garbage at once, so it may go on while the heap has plenty of room.
        if (crowded
                && allocated - allocatedAtStart
                        > Math.min(GROWTH_BYTES, runtime.maxMemory() / 4 / runtime.availableProcessors())) {
            throw new Abort("ran out of memory");
        }
    }

    /** The interpreter counts no instructions inside a built-in, so those that loop over a length check it first. */
    void guard(ScriptableObject scope) {
        UNBOUNDED.forEach(scope::delete);
        ScriptableObject arrays = (ScriptableObject) ScriptableObject.getArrayPrototype(scope);
        for (Object id : arrays.getAllIds()) {
            if (id instanceof String name && !name.equals("constructor")) {
                guard(scope, arrays, name, false);
            }
        }
        guard(scope, (ScriptableObject) ScriptableObject.getProperty(scope, "Array"), "from", false);
        guard(scope, (ScriptableObject) ScriptableObject.getProperty(scope, "JSON"), "stringify", false);
        ScriptableObject strings = (ScriptableObject) ScriptableObject.getClassPrototype(scope, "String");
        List.of("repeat", "padStart", "padEnd").forEach(name -> guard(scope, strings, name, true));
    }

    private void guard(Scriptable scope, ScriptableObject owner, String name, boolean countsByArgument) {
        if (!(owner.get(name, owner) instanceof Callable builtIn)) {
            return;
        }
        owner.put(name, owner, new LambdaFunction(scope, name, 1, (context, callScope, self, arguments) -> {
            if (self instanceof ScriptableObject object && object.isSealed() && MUTATORS.contains(name)) {
                throw Context.reportRuntimeError(ScriptObject.READ_ONLY);
            }
            double size = name.equals("stringify") && arguments.length > 0
                    ? longestWithin(arguments[0], Collections.newSetFromMap(new IdentityHashMap<>()))
                    : length(self);
            for (Object argument : arguments) {
                size = Math.max(size, length(argument));
            }
            if (countsByArgument && arguments.length > 0) {
                size = Context.toNumber(arguments[0])
                        * (name.equals("repeat") ? Context.toString(self).length() : 1);
            }
            if (size > LONGEST) {
                throw new Abort("ran out of memory: " + name + " is limited to a length of " + LONGEST);
            }
            if (size > LARGE) {
                check();
            }
            return builtIn.call(context, callScope, self, arguments);
        }));
    }

    private static double longestWithin(@Nullable Object value, Set<Object> seen) {
        double longest = value instanceof Scriptable ? length(value) : 0;
        if (value instanceof Scriptable object && longest <= LONGEST && seen.add(object)) {
            for (Object id : object.getIds()) {
                longest = Math.max(
                        longest,
                        longestWithin(
                                id instanceof Integer index
                                        ? object.get(index, object)
                                        : object.get(id.toString(), object),
                                seen));
            }
        }
        return longest;
    }

    private static double length(@Nullable Object value) {
        if (value instanceof ConsString text) {
            return text.length();
        }
        return value instanceof Scriptable object && object.get("length", object) instanceof Number length
                ? length.doubleValue()
                : 0;
    }
}

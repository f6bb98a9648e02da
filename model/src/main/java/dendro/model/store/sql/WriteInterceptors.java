package dendro.model.store.sql;

import java.util.ArrayList;
import java.util.List;

/**
 * What a table has that can alter or skip a write without an error.
 *
 * @param policy whether row-level security applies to this login
 */
record WriteInterceptors(boolean trigger, boolean rule, boolean policy) {
    /** Whether a statement may store something other than what it was given, in any row. */
    boolean canRewrite() {
        return trigger || rule;
    }

    /** What may have made a statement pass over a row that met its condition, as a clause. */
    String causeOfSkip() {
        List<String> causes = new ArrayList<>();
        if (policy) {
            causes.add("a row-level security policy doesn't let this login change the row");
        }
        if (trigger) {
            causes.add("a trigger cancelled the write");
        }
        if (rule) {
            causes.add("a rule replaced the write");
        }
        return causes.isEmpty()
                ? "a constraint ignores conflicts, or a cell holds text that is not valid Unicode"
                : String.join(", or ", causes);
    }
}

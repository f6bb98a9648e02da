package dendro.views.task;

import dendro.model.push.OutcomeCounts;
import dendro.model.push.Receipt;
import dendro.model.save.Reason;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What to do about a reason, in the window's terms. The core names no button. */
public final class NextStep {
    private NextStep() {}

    /** The message, followed by its next step if it has one. */
    public static String after(String message, Reason reason) {
        String step = switch (reason) {
            case WONT_LOAD, OUT_OF_RANGE, UNKNOWN_VERSION -> "Fix it, or tick Force";
            case KEY_TAKEN -> "Choose another id, or tick Force";
            case MAYBE_REVERTED -> "Look at the save. If the change is still in it, tick Force";
            case SERVERS_RUNNING -> "Stop the servers, or untick “The game servers are stopped”";
            case NEEDS_APPROVAL -> "Propose it instead";
            case ALREADY_HELD -> "If it is meant to be written twice, tick Force";
            case ALREADY_REVERTED -> "Discard this change";
            case OUTDATED_FIELD -> "Migrate the field first, or tick “Also migrate the field” in a bulk edit";
            default -> "";
        };
        return step.isEmpty() ? message : message + ". " + step;
    }

    /** How a push went, as in "198 saves written, 2 in conflict.", with the first thing that the user should know. */
    public static String summary(OutcomeCounts counts) {
        return summary(counts, receipt -> after(receipt.message(), receipt.reason()));
    }

    /** As {@link #summary}, with no advice, since an approver can neither fix a change nor force it. */
    public static String summaryOfApproval(OutcomeCounts counts) {
        return summary(counts, Receipt::message);
    }

    private static String summary(OutcomeCounts counts, Function<Receipt, String> message) {
        if (counts.total() == 0) {
            return "There was nothing to write.";
        }
        return counts.withNoun() + "."
                + counts.examples().stream()
                        .limit(1)
                        .map(receipt -> " " + receipt.key() + ": " + message.apply(receipt) + ".")
                        .collect(Collectors.joining());
    }
}

package dendro.model.push;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.Words;
import dendro.model.json.Clash;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Changes that wait for a second person's approval.
 *
 * @param preferred the side that its conflicts are to be resolved for
 * @param decidedBy who approved or rejected it; empty while it is pending
 * @param reason why it was rejected; otherwise empty
 * @param push the id of the push that its approval made; otherwise empty
 * @param leftOut how many of its saves that push hasn't written
 * @param unfinished whether that push is running or was interrupted, so that {@code leftOut} isn't known
 */
@Internal
public record Proposal(
        String id,
        Instant time,
        String user,
        String message,
        int saves,
        boolean forced,
        Clash.@Nullable Side preferred,
        State state,
        String decidedBy,
        String reason,
        String push,
        int leftOut,
        boolean unfinished) {
    public enum State {
        PENDING,
        APPROVED,
        REJECTED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** @throws DendroException if someone has decided on it */
    public void requirePending() {
        if (state != State.PENDING) {
            throw new DendroException("Proposal " + id + " was already " + state + " by " + decidedBy);
        }
    }

    /** The options for its push, which has the message, the force and the preference that it was proposed with. */
    public PushOptions applyTo(PushOptions options) {
        return options.withMessage(message.isBlank() ? "Proposal " + id : message)
                .withForce(forced)
                .withPreference(preferred);
    }

    /** What an approver must know beyond its changes, with each sentence on a new line; empty if nothing. */
    public String cautions() {
        return (forced ? "\nIt is forced, so it also writes what Dendro would otherwise refuse." : "")
                + (preferred == Clash.Side.MINE
                        ? "\nWhere a value has changed since it was proposed, it overwrites that value."
                        : "");
    }

    /** As in "Rejected by ana: too much gold". */
    public String decision() {
        return switch (state) {
            case PENDING -> "Waiting for approval";
            case APPROVED -> "Approved by " + decidedBy + ", as push " + push + progress();
            case REJECTED -> (decidedBy.equals(user) ? "Withdrawn by " : "Rejected by ") + decidedBy + ": " + reason;
        };
    }

    private String progress() {
        if (unfinished) {
            return ", which is unfinished";
        } else if (leftOut == 0) {
            return "";
        }
        return ", which has written " + (leftOut < saves ? "only " + Words.number(saves - leftOut) : "none") + " of "
                + Words.count(saves, "save");
    }
}

package dendro.model.push;

import static java.util.Objects.requireNonNull;

import dendro.model.change.Change;
import dendro.model.change.Conflict;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Reason;
import dendro.model.save.Save;
import org.jspecify.annotations.Nullable;

/**
 * A planned change, held against its save as that is now.
 *
 * @param landing the change as it would be written; null if the plan had none
 * @param receipt a preview if nothing is in the way
 * @param journaled the landing change as the journal takes it, if that could be prepared beforehand
 */
record Reviewed(
        Planned planned,
        @Nullable Change landing,
        @Nullable Conflict conflict,
        Receipt receipt,
        @Nullable Change journaled) {
    Reviewed(Planned planned, @Nullable Change landing, @Nullable Conflict conflict, Receipt receipt) {
        this(planned, landing, conflict, receipt, null);
    }

    Key key() {
        return planned.key();
    }

    boolean isReady() {
        return receipt.outcome() == Outcome.PREVIEW;
    }

    /** Whether it is ready, and there is something to write. */
    boolean writes() {
        return isReady() && landing != null && landing.writes();
    }

    /** Whether it writes as it was planned, or as it lands now. */
    boolean isMeantToWrite() {
        Change change = planned.change();
        return (change != null && change.writes()) || writes();
    }

    /** A change that turns out to write nothing gets no receipt. */
    boolean hasReceipt() {
        return !isReady() || writes();
    }

    @Nullable
    String group() {
        Change change = planned.change();
        return change == null ? null : change.intent().group();
    }

    Reviewed with(Outcome outcome, Reason reason, String message) {
        return new Reviewed(
                planned,
                landing,
                outcome == Outcome.CONFLICT ? conflict : null,
                receipt.with(outcome, reason, message));
    }

    /** With one more sentence in its message; with null, as it is. */
    Reviewed noting(@Nullable String notice) {
        if (notice == null) {
            return this;
        }
        return new Reviewed(
                planned,
                landing,
                conflict,
                receipt.withMessage(receipt.message().isEmpty() ? notice : notice + ". " + receipt.message()),
                journaled);
    }

    /** The save that it would be written over, if the store vouches for that read. See {@link Revision}. */
    @Nullable
    Save vouchedSave() {
        Save before = landing == null ? null : landing.before();
        return before != null
                        && before.origin().revision() != null
                        && requireNonNull(landing).keyAfter().equals(key())
                ? before
                : null;
    }
}

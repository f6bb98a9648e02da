package dendro.model.save;

import dendro.model.DendroException;
import dendro.model.Internal;

/** A safety rule forbids what was asked for. The reason lets the command line and the window each add a next step. */
@Internal
public final class Refused extends DendroException {
    private final Reason reason;

    public Refused(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }

    /** That of the saves that it keeps from being written. */
    public Outcome outcome() {
        return reason == Reason.SERVERS_RUNNING ? Outcome.REFUSED : Outcome.FAILED;
    }
}

package dendro.model.store.wire;

import dendro.model.DendroException;

/** A server said no, or had said that it wouldn't take such a request. So the request was not carried out. */
public final class Refusal extends DendroException {
    private final String reason;

    Refusal(String server, String event, String reason) {
        super(server + " refused " + event + ": " + reason);
        this.reason = reason;
    }

    /** The server's own words. */
    public boolean saysMissing() {
        return reason().matches(
                        "(?is)(?!.*(session|token|auth|login|logged)).*(not found|no such|not exist|n't exist|not find|n't find|no global data).*");
    }

    public String reason() {
        return reason;
    }

    /** Whether a failure is a refusal, or follows from one, as when a server refuses the login. */
    public static boolean explains(Throwable failure) {
        return failure instanceof Refusal || (failure.getCause() != null && explains(failure.getCause()));
    }
}

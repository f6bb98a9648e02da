package dendro.model.store.wire;

import dendro.model.DendroException;

/** A server answered, and said no. So the request was not carried out. */
public final class Refusal extends DendroException {
    private final String reason;

    Refusal(String server, String event, String reason) {
        super(server + " refused " + event + ": " + reason);
        this.reason = reason;
    }

    /** The server's own words. */
    public String reason() {
        return reason;
    }
}

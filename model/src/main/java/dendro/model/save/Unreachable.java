package dendro.model.save;

import dendro.model.DendroException;

/** A source that doesn't answer, or is locked. The same request may work later. */
public final class Unreachable extends DendroException {
    public Unreachable(String message) {
        super(message);
    }

    public Unreachable(String message, Throwable cause) {
        super(message, cause);
    }
}

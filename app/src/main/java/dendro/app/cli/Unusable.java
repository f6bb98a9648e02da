package dendro.app.cli;

import dendro.model.DendroException;
import java.util.function.Supplier;

/** Bad usage, a bad project file, or a source that can't be opened: exit code 2. */
final class Unusable extends DendroException {
    Unusable(String message) {
        super(message);
    }

    private Unusable(DendroException cause) {
        super(String.valueOf(cause.getMessage()), cause);
    }

    /** Runs a step whose failure is of this kind. */
    static <T> T unless(Supplier<T> step) {
        try {
            return step.get();
        } catch (DendroException e) {
            throw new Unusable(e);
        }
    }
}

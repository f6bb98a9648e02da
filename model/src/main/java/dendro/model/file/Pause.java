package dendro.model.file;

import java.time.Duration;
import java.util.concurrent.CancellationException;

/** A wait that an interrupt turns into a cancellation. */
public final class Pause {
    private Pause() {}

    public static void of(Duration length) {
        try {
            Thread.sleep(length.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }
}

package dendro.views.shell;

import dendro.model.DendroException;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;

/** Starts JavaFX and the window. */
public final class DendroWindow {
    /** Held, because a logger that nothing refers to forgets its level. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private DendroWindow() {}

    /**
     * Returns once the window is closed.
     *
     * @throws DendroException if there is no display to open it on
     */
    public static void launch(Launch launch) {
        // JavaFX warns that it runs from the class path, which is how a single jar works.
        JAVAFX_LOG.setLevel(Level.SEVERE);
        // The shell hides the window first, and still needs this thread to finish what it writes.
        Platform.setImplicitExit(false);
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        try {
            Platform.startup(() -> {
                try {
                    new Shell(new javafx.stage.Stage(), launch, () -> closed.complete(true)).show();
                } catch (RuntimeException e) {
                    closed.completeExceptionally(e);
                }
            });
        } catch (UnsupportedOperationException e) {
            throw new DendroException(
                    "The window can't open: " + e.getMessage() + ". The commands work without one; see dendro --help",
                    e);
        }
        closed.join();
        Platform.exit();
    }
}

package dendro.views.task;

import javafx.animation.PauseTransition;

/** Something to do once the user pauses in typing. */
public final class Pending {
    private static final int PAUSE_MILLIS = 250;

    private final PauseTransition pause = new PauseTransition(javafx.util.Duration.millis(PAUSE_MILLIS));
    private final Runnable action;
    private boolean waiting;

    public Pending(Runnable action) {
        this.action = action;
        pause.setOnFinished(event -> flush());
    }

    public void restart() {
        waiting = true;
        pause.playFromStart();
    }

    public boolean isWaiting() {
        return waiting;
    }

    /** Does it now, if it is waiting. */
    public void flush() {
        pause.stop();
        if (waiting) {
            waiting = false;
            action.run();
        }
    }
}

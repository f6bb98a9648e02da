package dendro.views.task;

import java.time.Duration;

/** Something to do once the user pauses in typing. */
public final class Debouncer {
    private static final Duration PAUSE = Duration.ofMillis(250);

    private final Tasks tasks;
    private final Runnable action;
    private boolean waiting;
    private int restarts;

    public Debouncer(Tasks tasks, Runnable action) {
        this.tasks = tasks;
        this.action = action;
    }

    public void restart() {
        waiting = true;
        int own = ++restarts;
        tasks.after(PAUSE, () -> {
            if (own == restarts) {
                flush();
            }
        });
    }

    public boolean isWaiting() {
        return waiting;
    }

    /** Does it now, if it is waiting. */
    public void flush() {
        if (waiting) {
            waiting = false;
            action.run();
        }
    }
}

package dendro.views.task;

import dendro.model.save.Progress;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;

/** Long work as the user sees it: a label, how far it is, and a way to stop it. */
public final class Job implements Progress {
    private final String label;
    private final Executor ui;
    private final ReadOnlyDoubleWrapper fraction = new ReadOnlyDoubleWrapper(-1);
    private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper(true);
    private final AtomicBoolean posted = new AtomicBoolean();
    private volatile double latest;
    private volatile boolean cancelled;

    Job(String label, Executor ui) {
        this.label = label;
        this.ui = ui;
    }

    public String label() {
        return label;
    }

    /** From 0 to 1, or -1 before anything is known. */
    public ReadOnlyDoubleProperty fraction() {
        return fraction.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty running() {
        return running.getReadOnlyProperty();
    }

    public void cancel() {
        cancelled = true;
    }

    @Override
    public boolean cancelled() {
        return cancelled;
    }

    /** However often this is called, at most one update waits for the JavaFX thread. */
    @Override
    public void update(int done, int total) {
        latest = total == 0 ? -1 : (double) done / total;
        if (posted.compareAndSet(false, true)) {
            ui.execute(() -> {
                posted.set(false);
                fraction.set(latest);
            });
        }
    }

    void finish() {
        running.set(false);
    }
}

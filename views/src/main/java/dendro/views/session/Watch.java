package dendro.views.session;

import dendro.model.live.Catalog;
import dendro.model.push.Receipt;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Store;
import dendro.views.kit.Tone;
import dendro.views.task.Job;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;

/** Keeps a session up with its source: reads it, follows the game's writes, and pushes what is held once it is quiet. */
public final class Watch {
    private static final Duration REST = Duration.ofMillis(200);
    private static final long LISTING_NANOS = TimeUnit.MILLISECONDS.toNanos(400);

    private final Session session;
    private final Object turn = new Object();
    private final ReadOnlyBooleanWrapper loading = new ReadOnlyBooleanWrapper(true);
    private boolean watching;

    public Watch(Session session) {
        this.session = session;
    }

    public ReadOnlyBooleanProperty loading() {
        return loading.getReadOnlyProperty();
    }

    /** Reads every save, and from then on watches. */
    public void load() {
        loading.set(true);
        Job job = session.tasks()
                .job(
                        "Checking saves",
                        false,
                        progress -> {
                            synchronized (turn) {
                                session.workspace().reloadProject();
                                session.catalog().load(listing(progress));
                                return progress;
                            }
                        },
                        unused -> {});
        job.running().addListener((unused, was, running) -> {
            loading.set(false);
            session.sourceChanged(true);
            watch();
        });
    }

    private void watch() {
        if (watching) {
            return;
        }
        watching = true;
        session.tasks().repeat(REST, this::poll, update -> {
            Key selected = session.selected().get();
            if (!update.isEmpty()) {
                session.sourceChanged(update.project()
                        || (selected != null && update.bundles().contains(Store.bundleOf(selected))));
            }
        });
        session.tasks().repeat(REST, this::tend, warnings -> {
            warnings.forEach(warning -> session.notices().show(Tone.WARNING, warning));
            session.showRealm();
            if (!session.stage().get().held().isEmpty() && session.tasks().isIdle()) {
                session.tasks().inOrder(this::release, this::released);
            }
        });
    }

    private Catalog.Update poll() {
        synchronized (turn) {
            return session.catalog().poll(listing(Progress.NONE));
        }
    }

    private List<String> tend() {
        session.workspace().flushStage();
        return session.workspace().takeWarnings();
    }

    private List<Receipt> release() {
        long before = session.workspace().staging().state().revision();
        List<Receipt> receipts = session.workspace().pushing().releaseHeld();
        if (session.workspace().staging().state().revision() != before) {
            session.pushed(receipts.stream().map(Receipt::key).toList());
        }
        return receipts;
    }

    private void released(List<Receipt> receipts) {
        for (Receipt receipt : receipts) {
            if (receipt.outcome() == Outcome.WRITTEN) {
                session.notices()
                        .show(Tone.GOOD, receipt.key() + " went quiet, so its held change was pushed and read back.");
            } else if (receipt.outcome() != Outcome.HELD) {
                session.notices()
                        .error("The held change to " + receipt.key() + " was not pushed. " + receipt.message()
                                + ". See Review.");
            }
        }
    }

    /** Passes progress on, and now and then shows the verdicts so far. */
    private Progress listing(Progress job) {
        return new Progress() {
            private long listed = System.nanoTime() - LISTING_NANOS;

            @Override
            public void update(int done, int total) {
                job.update(done, total);
                if (System.nanoTime() - listed >= LISTING_NANOS) {
                    listed = System.nanoTime();
                    session.listFromTask();
                }
            }

            @Override
            public boolean cancelled() {
                return job.cancelled();
            }
        };
    }
}

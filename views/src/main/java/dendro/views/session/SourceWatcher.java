package dendro.views.session;

import dendro.model.file.Pause;
import dendro.model.live.Catalog;
import dendro.model.push.Receipt;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Store;
import dendro.views.kit.Tone;
import dendro.views.task.Job;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Keeps a session up with its source: reads it, follows the game's writes, and pushes what is held once it is quiet. */
public final class SourceWatcher {
    private static final Duration REST = Duration.ofMillis(200);
    private static final long LISTING_NANOS = TimeUnit.MILLISECONDS.toNanos(400);

    /** Reading this many saves keeps every core busy for seconds, so it first lets the window draw their rows. */
    private static final int MANY_SAVES = 10_000;

    private static final Duration FIRST_ROWS_DRAWN = Duration.ofMillis(400);

    private final Session session;
    private final Object turn = new Object();

    private boolean watching;

    public SourceWatcher(Session session) {
        this.session = session;
    }

    /** Reads every save, and from then on watches. */
    public void load() {
        session.source().setLoading(true);
        session.source().list();
        session.source().readJournal(false);
        Job job = session.tasks()
                .job(
                        "Checking saves",
                        false,
                        progress -> {
                            synchronized (turn) {
                                session.workspace().reloadProject();
                                session.source().catalog().load(listing(progress, true));
                                return progress;
                            }
                        },
                        unused -> {});
        job.running().addListener((unused, was, running) -> {
            session.source().setLoading(false);
            session.source().savesChanged(key -> true);
            watch();
        });
    }

    private void watch() {
        if (watching) {
            return;
        }
        watching = true;
        session.tasks().repeat(REST, this::poll, update -> {
            if (!update.isEmpty()) {
                session.source()
                        .savesChanged(
                                key -> update.project() || update.bundles().contains(Store.bundleOf(key)));
            }
        });
        session.tasks().repeat(REST, this::tend, warnings -> {
            warnings.forEach(warning -> session.notices().show(Tone.WARNING, warning));
            session.source().showRealm();
            if (!session.source().stage().get().held().isEmpty()
                    && session.tasks().isIdle()) {
                session.tasks().inOrder(this::release, this::released);
            }
        });
    }

    private Catalog.Update poll() {
        synchronized (turn) {
            return session.source().catalog().poll(listing(Progress.NONE, false));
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
            session.source().pushed(receipts.stream().map(Receipt::key).toList());
        }
        return receipts;
    }

    private void released(List<Receipt> receipts) {
        for (Receipt receipt : receipts) {
            if (receipt.outcome() == Outcome.WRITTEN) {
                session.notices()
                        .show(Tone.GOOD, receipt.key() + " is no longer in play, so its held change was pushed.");
            } else if (receipt.outcome() != Outcome.HELD) {
                session.notices()
                        .error("The held change to " + receipt.key() + " was not pushed. " + receipt.message()
                                + ". See Review.");
            }
        }
    }

    /** Passes progress on, and now and then shows the verdicts so far. */
    private Progress listing(Progress job, boolean firstRows) {
        return new Progress() {
            private boolean gaveWay = !firstRows;
            private long listed = System.nanoTime() - LISTING_NANOS;

            @Override
            public void update(int done, int total) {
                job.update(done, total);
                if (System.nanoTime() - listed >= LISTING_NANOS) {
                    listed = System.nanoTime();
                    session.source().listFromTask();
                }
                if (!gaveWay && total >= MANY_SAVES) {
                    gaveWay = true;
                    Pause.of(FIRST_ROWS_DRAWN);
                }
            }

            @Override
            public boolean cancelled() {
                return job.cancelled();
            }
        };
    }
}

package dendro.views.overview;

import dendro.model.check.SourceHealth;
import dendro.model.workspace.PushRecord;
import dendro.model.workspace.Realm;
import dendro.views.session.SourceState;
import dendro.views.task.Job;
import dendro.views.task.Tasks;
import java.time.Instant;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** How the whole source stands. The list of saves serves if it has them all; a larger realm is read once more, whole. */
final class OverviewModel {
    /** Null until it is known. */
    final ObjectProperty<@Nullable Summary> summary = new SimpleObjectProperty<>();

    /** The scan that is under way, or null. */
    final ObjectProperty<@Nullable Job> scan = new SimpleObjectProperty<>();

    /** Newest first. */
    final ObjectProperty<List<PushRecord>> pushes = new SimpleObjectProperty<>(List.of());

    private final SourceState source;
    private final Tasks.Lane summing;
    private final Tasks.Lane listing;
    private boolean scanned;

    /** @param asOf when a scan found this; null if it follows the source */
    record Summary(SourceHealth health, @Nullable Instant asOf) {}

    OverviewModel(SourceState source) {
        this.source = source;
        summing = source.tasks().lane();
        listing = source.tasks().lane();
    }

    /** For when the list of saves has been read. */
    void reloadSaves() {
        Realm realm = source.realm();
        if (realm == null || realm.partial().isEmpty()) {
            summing.run(
                    () -> {
                        SourceHealth health = new SourceHealth();
                        source.catalog().reports().forEach(health::add);
                        return new Summary(health, null);
                    },
                    summary::set);
        } else if (!scanned) {
            scanAll();
        }
    }

    void reloadPushes() {
        listing.run(() -> source.workspace().history().pushes(), pushes::set);
    }

    void scanAll() {
        scanned = true;
        Job job = source.tasks()
                .job(
                        "Checking every save",
                        false,
                        progress -> {
                            Instant start = Instant.now();
                            SourceHealth health = new SourceHealth();
                            source.workspace().check(health::add, progress);
                            return new Summary(health, start);
                        },
                        summary::set);
        scan.set(job);
        job.running().addListener((unused, was, running) -> scan.set(null));
    }

    /** Whether a scan was cancelled, or failed, before there was anything to show. */
    boolean isStopped() {
        return scanned && scan.get() == null && summary.get() == null;
    }
}

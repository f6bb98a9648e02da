package dendro.views.overview;

import dendro.model.check.SourceHealth;
import dendro.model.journal.PushFilter;
import dendro.model.push.Role;
import dendro.model.schema.ProjectFile;
import dendro.model.workspace.AuditLog;
import dendro.model.workspace.PushRecord;
import dendro.model.workspace.Realm;
import dendro.model.workspace.Team;
import dendro.views.session.SourceState;
import dendro.views.task.Job;
import dendro.views.task.Tasks;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** How the whole source stands. The list of saves serves if it has them all; a larger realm is read once more, whole. */
final class OverviewModel {
    private static final int MOST_PUSHES = 4;

    /** Null until it is known. */
    final ObjectProperty<@Nullable Summary> summary = new SimpleObjectProperty<>();

    /** The scan that is under way, or null. */
    final ObjectProperty<@Nullable Job> scan = new SimpleObjectProperty<>();

    final ObjectProperty<Pushes> pushes = new SimpleObjectProperty<>(new Pushes(List.of(), 0, 0));

    private final SourceState source;
    private final Tasks.Lane summing;
    private final Tasks.Lane listing;
    private boolean scanned;

    /** @param latest newest first */
    record Pushes(List<PushRecord> latest, int unfinished, int heldByTeam) {}

    /**
     * @param asOf when a scan found this; null if it follows the source
     * @param project the project file that the scan went by
     */
    record Summary(
            SourceHealth health,
            @Nullable Instant asOf,
            @Nullable ProjectFile project) {}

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
                        return new Summary(health, null, null);
                    },
                    summary::set);
        } else if (!scanned) {
            scanAll();
        }
    }

    void reloadPushes() {
        if (!source.hasRole(Role.VIEWER)) {
            return;
        }
        Team team = source.workspace().team();
        AuditLog log = source.workspace().history().log();
        listing.run(
                () -> new Pushes(
                        log.search(PushFilter.ALL).page(null, MOST_PUSHES).stream()
                                .map(AuditLog.Entry::push)
                                .toList(),
                        log.unfinished(),
                        team == null
                                ? 0
                                : team.held().stream()
                                        .mapToInt(push -> push.saves().size())
                                        .sum()),
                pushes::set);
    }

    void scanAll() {
        scanned = true;
        Job job = source.tasks()
                .job(
                        "Checking every save",
                        false,
                        progress -> {
                            Instant start = Instant.now();
                            ProjectFile project = source.workspace().projectFile();
                            SourceHealth health = new SourceHealth();
                            source.workspace().check(health::add, progress);
                            return new Summary(health, start, project);
                        },
                        summary::set);
        scan.set(job);
        job.running().addListener((unused, was, running) -> scan.set(null));
    }

    /** Whether something was pushed, or the project file has changed, since the scan that the summary comes from. */
    boolean isOutdated(Summary shown) {
        Instant asOf = shown.asOf();
        return asOf != null
                && (!Objects.equals(shown.project(), source.workspace().projectFile())
                        || pushes.get().latest().stream()
                                .anyMatch(push -> push.time().isAfter(asOf)));
    }

    /** Whether a scan was cancelled, or failed, before there was anything to show. */
    boolean isStopped() {
        return scanned && scan.get() == null && summary.get() == null;
    }
}

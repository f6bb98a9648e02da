package dendro.views.migrations;

import dendro.model.Words;
import dendro.model.check.Checker;
import dendro.model.check.DryRun;
import dendro.model.check.MigrationPlan;
import dendro.model.edit.ProblemFix;
import dendro.model.infer.GameCode;
import dendro.model.lint.GameReport;
import dendro.model.save.Key;
import dendro.model.save.Save;
import dendro.model.schema.ProjectFile;
import dendro.views.kit.Tone;
import dendro.views.session.Edits;
import dendro.views.session.Navigation;
import dendro.views.session.Notices;
import dendro.views.session.Screen;
import dendro.views.session.SourceState;
import dendro.views.task.Job;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** A dry run of the whole source, as lines that each open into saves. */
final class DryRunModel {
    private final SourceState source;
    private final Edits edits;
    private final Navigation navigation;
    private final Notices notices;
    private final DraftModel draft;
    private final ReadOnlyObjectWrapper<@Nullable Job> job = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<@Nullable Result> result = new ReadOnlyObjectWrapper<>();

    /** A heading if it has no tone. */
    record Line(String text, @Nullable Tone tone, List<Key> keys, List<ProblemFix.OfProject> fixes) {
        static Line heading(String text) {
            return new Line(text, null, List.of(), List.of());
        }
    }

    /** It holds for this project file and this code of the game, until the next push raises the journal's revision. */
    record Result(
            ProjectFile file,
            @Nullable GameCode code,
            int journal,
            List<Line> lines,
            List<Key> migrating,
            boolean reversible,
            String rollback) {}

    DryRunModel(SourceState source, Edits edits, Navigation navigation, Notices notices, DraftModel draft) {
        this.source = source;
        this.edits = edits;
        this.navigation = navigation;
        this.notices = notices;
        this.draft = draft;
    }

    /** Null unless a run is under way. */
    ReadOnlyObjectProperty<@Nullable Job> job() {
        return job.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<@Nullable Result> result() {
        return result.getReadOnlyProperty();
    }

    /** Whether the result is that of the steps as they are now. */
    boolean isCurrent() {
        Result known = result.get();
        return known != null
                && known.journal == source.journalRevision().get()
                && Objects.equals(known.code, gameCode())
                && known.file.sameAs(draft.checked().get());
    }

    private @Nullable GameCode gameCode() {
        GameReport report = source.game().get();
        return report == null ? null : report.code();
    }

    void run() {
        ProjectFile file = draft.checked().get();
        if (file == null || !file.isUsable()) {
            return;
        }
        Job earlier = job.get();
        if (earlier != null) {
            earlier.cancel();
        }
        int journal = source.journalRevision().get();
        GameCode code = gameCode();
        Job started = source.tasks()
                .job(
                        "Dry run",
                        false,
                        progress -> summarise(
                                file,
                                code,
                                journal,
                                source.workspace().migrations().dryRun(file.project(), progress)),
                        result::set);
        job.set(started);
        started.running().addListener((unused, was, running) -> job.set(started.equals(job.get()) ? null : job.get()));
    }

    void stage(List<Key> keys) {
        edits.job(
                "Staging " + Words.count(keys.size(), "save"),
                progress -> source.workspace().migrations().stage(keys, progress),
                count -> {
                    if (count == 0) {
                        notices.show(
                                Tone.INFO,
                                "There was nothing to stage: these saves are staged or migrated already. To stage them again, discard them in Review first.");
                    } else {
                        navigation.go(Screen.REVIEW);
                    }
                });
    }

    private Result summarise(ProjectFile file, @Nullable GameCode code, int journal, DryRun run) {
        List<Line> lines = new ArrayList<>(List.of(Line.heading("Saves")));
        for (MigrationPlan.Group group : MigrationPlan.Group.values()) {
            String heading = group.toString();
            lines.add(new Line(
                    heading.substring(0, 1).toUpperCase(Locale.ROOT) + heading.substring(1),
                    Tone.of(group),
                    run.keys(group),
                    List.of()));
        }
        section(
                lines,
                "Not deployed yet",
                run.awaitingDeployment().entrySet().stream()
                        .map(each -> new Line(
                                "Deploy the build with " + each.getKey() + " first",
                                Tone.DANGER,
                                each.getValue(),
                                List.of())));
        section(
                lines,
                "Changes",
                run.changes().entrySet().stream()
                        .map(each -> new Line(each.getKey(), Tone.INFO, each.getValue(), List.of())));
        Checker checker = new Checker(file.project());
        section(
                lines,
                "Dropped values",
                run.drops().entrySet().stream()
                        .map(each -> new Line(
                                each.getKey(),
                                Tone.WARNING,
                                each.getValue(),
                                fixes(run.findingOf(each.getKey()), checker))));
        section(
                lines,
                "Problems",
                run.findings().stream()
                        .map(finding -> new Line(
                                finding.title(), Tone.of(finding.example()), finding.keys(), fixes(finding, checker))));
        return new Result(
                file, code, journal, lines, run.migrating(), run.irreversible().isEmpty(), run.rollback());
    }

    /** The step must serve every save with the problem, so it is made for the one whose field is the newest. */
    private List<ProblemFix.OfProject> fixes(DryRun.@Nullable Finding finding, Checker checker) {
        Save save = finding == null ? null : source.workspace().read(finding.newest());
        return finding == null || save == null
                ? List.of()
                : ProblemFix.of(finding.example(), save, checker).stream()
                        .filter(ProblemFix.OfProject.class::isInstance)
                        .map(ProblemFix.OfProject.class::cast)
                        .toList();
    }

    private static void section(List<Line> lines, String heading, Stream<Line> content) {
        List<Line> listed = content.toList();
        if (!listed.isEmpty()) {
            lines.add(Line.heading(heading));
            lines.addAll(listed);
        }
    }
}

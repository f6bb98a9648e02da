package dendro.model.workspace;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.Spelling;
import dendro.model.bulk.RecordedAction;
import dendro.model.change.Change;
import dendro.model.change.Stage;
import dendro.model.edit.ProjectDraft;
import dendro.model.journal.JournalEntry;
import dendro.model.json.JsonPath;
import dendro.model.plan.ActionJob;
import dendro.model.plan.ActionPlan;
import dendro.model.plan.Sheet;
import dendro.model.plan.SheetTargets;
import dendro.model.push.BrokenPush;
import dendro.model.push.OnceLabel;
import dendro.model.push.PushOptions;
import dendro.model.push.PushRunner;
import dendro.model.push.Receipt;
import dendro.model.push.Role;
import dendro.model.push.TeamRules;
import dendro.model.query.Filter;
import dendro.model.query.Query;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.scan.SaveSearch;
import dendro.model.schema.ActionSpec;
import dendro.model.schema.ProjectFile;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Runs the project file's actions on some saves, or on the rows of a spreadsheet. */
@Internal
public final class Actions {
    private final Wiring wiring;

    Actions(Wiring wiring) {
        this.wiring = wiring;
    }

    public List<ActionSpec> list() {
        ProjectFile file = wiring.source().rules().file();
        return file == null ? List.of() : file.project().game().actions();
    }

    /** @throws DendroException if there is none */
    public ActionSpec named(String name) {
        List<ActionSpec> all = list();
        return all.stream()
                .filter(action -> action.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new DendroException(
                        all.isEmpty()
                                ? "There are no actions. Add them to dendro.json, under \"actions\""
                                : "There is no action called " + name + "; "
                                        + Spelling.hint(
                                                name,
                                                all.stream()
                                                        .map(ActionSpec::name)
                                                        .toList())));
    }

    /** The saves that a filter lets through now. */
    public List<Key> matching(Filter filter, Progress progress) {
        SaveSearch search = new SaveSearch(wiring.source());
        return search.keys(filter, search.subjects(new Query(filter, List.of()), progress), progress);
    }

    /** See {@link SheetTargets#read}. */
    public SheetTargets targets(Sheet sheet, String idColumn, Map<ActionSpec.Parameter, String> columns) {
        return SheetTargets.read(wiring.source().store(), sheet, idColumn, columns);
    }

    /** Previews, proposes or pushes an action. A save that stays as it is gets no receipt. */
    public void run(ActionJob job, PushOptions options, Consumer<Receipt> sink, Progress progress) {
        PushRunner runner = wiring.runner();
        runner.run(
                new ActionPlan(runner.target(), runner.id(), job, options.forced(), progress),
                options.orMessage(job.action().label()),
                sink,
                progress);
        if (options.applies() && !job.once().isEmpty()) {
            closeCoveredPushes(job.once(), runner.id());
        }
    }

    /** Stages the action for saves that were in play, to be pushed once they are quiet. See {@link StagePushes#hold}. */
    public List<Receipt> hold(ActionJob job, Set<Key> keys, PushOptions options) {
        PushRunner runner = wiring.runner();
        return wiring.stagePushes()
                .hold(
                        keys,
                        () -> new ActionPlan(runner.target(), runner.id(), job, options.forced(), Progress.NONE),
                        job.action().label(),
                        new Stage.Hold(options.orMessage(job.action().label()).message(), options.forced()));
    }

    /**
     * The project file with a save's staged edits as a new action. Nothing is written yet.
     *
     * @throws DendroException if the name is taken, or the edits can't be repeated on another save
     */
    public ProjectDraft record(Key key, String label) {
        ProjectFile file = wiring.source().rules().file();
        Change staged = wiring.source().stage().get(key);
        String name = label.strip()
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", "-")
                .replaceAll("^-|-$", "");
        if (file == null || staged == null) {
            throw new DendroException(
                    file == null
                            ? "Actions are kept in dendro.json, and there is none yet. Create it on the Project screen"
                            : key + " has no staged changes");
        } else if (name.isEmpty()
                || list().stream().anyMatch(action -> action.name().equals(name))) {
            throw new DendroException(
                    name.isEmpty()
                            ? "An action needs a name"
                            : "There is already an action called " + name + ". Choose another name");
        }
        return ProjectDraft.of(file)
                .withEntry(
                        JsonPath.of("actions").key(name),
                        RecordedAction.of(
                                label.strip(),
                                staged.loaded(),
                                wiring.source().rules().checker()));
    }

    /** A killed run has nothing left to do once a later run has given its label to all its saves. */
    private void closeCoveredPushes(String label, String ownPush) {
        TeamRules team = wiring.teamRules();
        List<String> labelled = team != null && team.role() != Role.ADMIN
                ? List.of()
                : wiring.journal().labelled(label);
        for (BrokenPush push :
                labelled.size() < 2 ? List.<BrokenPush>of() : wiring.recovery().broken()) {
            String id = push.header().id();
            if (!id.equals(ownPush)
                    && labelled.contains(id)
                    && push.damage() == null
                    && push.entries().all().stream()
                            .noneMatch(entry -> entry.isInDoubt() || entry.state() == JournalEntry.State.HELD)) {
                OnceLabel others =
                        OnceLabel.read(wiring.journal(), wiring.source().store(), label, id);
                if (push.remaining().stream()
                        .map(others::obstacle)
                        .allMatch(receipt -> receipt != null && receipt.outcome() == Outcome.SKIPPED)) {
                    wiring.recovery().abandon(id, "A later push with the same label covered it");
                }
            }
        }
    }
}

package dendro.model.propose;

import static java.util.Objects.requireNonNull;

import dendro.model.Internal;
import dendro.model.check.Checker;
import dendro.model.edit.ProjectDraft;
import dendro.model.infer.CoreRedirects;
import dendro.model.infer.Inference;
import dendro.model.infer.ProjectProposal;
import dendro.model.json.JsonObject;
import dendro.model.save.Save;
import dendro.model.schema.Project;
import dendro.model.schema.ProjectFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;

/** A project file with the game's new structs, and the steps that would take the saves there. */
@Internal
public final class ProposedMigration {
    private final ProjectProposal structs;
    private final ProjectFile before;
    private final Project after;
    private final List<FoundChanges.Found> found;
    private final AtomicIntegerArray saves;
    private final Checker checker;

    public ProposedMigration(ProjectFile before, ProjectProposal structs, CoreRedirects redirects) {
        this.structs = structs;
        this.before = before;
        after = ProjectFile.of(structs.file(), structs.after(), Map.of()).project();
        checker = new Checker(before.project());
        FoundChanges changes = new FoundChanges(before.project(), structs.file());
        new StructDiff(
                        before.project(),
                        after,
                        new RenameProofs(
                                before.document().requireRoot(), structs.after().requireRoot(), redirects),
                        changes)
                .run();
        found = changes.all();
        saves = new AtomicIntegerArray(found.size());
    }

    /** Whether anything has changed for which saves must be counted. */
    public boolean needsSaves() {
        return !found.isEmpty();
    }

    /** Counts a save for each proposal that touches it. Safe for several threads. */
    public void count(Save save) {
        JsonObject root = checker.afterSteps(save);
        for (int i = 0; root != null && i < found.size(); i++) {
            if (found.get(i).touches(save, root, before.project())) {
                saves.incrementAndGet(i);
            }
        }
    }

    public List<StepProposal> proposals() {
        return needed().mapToObj(i -> found.get(i).proposal().withSaves(saves.get(i)))
                .toList();
    }

    private IntStream needed() {
        return IntStream.range(0, found.size())
                .filter(i -> saves.get(i) > 0 || !found.get(i).rare());
    }

    /** What a person should look at, or do next, after these choices of {@link #draft}. */
    public List<String> notes(Map<Integer, Integer> choices) {
        List<FoundChanges.Found> needed = needed().mapToObj(found::get).toList();
        Map<String, Integer> raised = new LinkedHashMap<>();
        needed.forEach(each -> each.spot().owner().versions().forEach((field, version) -> {
            if (version > requireNonNull(after.described(field)).latestFor(null)) {
                raised.put(field, version);
            }
        }));
        List<String> notes = new ArrayList<>(structs.notes());
        notes.removeIf(note -> note.contains(Inference.UNVERSIONED));
        raised.forEach((field, version) -> {
            notes.add("The steps raise " + field + " to v" + version + ", but the game is still at v" + (version - 1)
                    + ". Raise the version in the game too.");
        });
        for (int i = 0; i < needed.size(); i++) {
            StepProposal.Option option = needed.get(i).proposal().options().get(choices.getOrDefault(i, 0));
            if (option.script() != null) {
                notes.add(option.inputs().string("file") + " fails for every save until you write the change in it.");
            }
        }
        return notes;
    }

    /**
     * The project file with the new structs and steps. Nothing is written.
     *
     * @param choices for a proposal's index, the index of its option, if that isn't the first
     */
    public ProjectDraft draft(Map<Integer, Integer> choices) {
        ProjectDraft draft = ProjectDraft.of(before).withDocument(structs.after());
        List<FoundChanges.Found> needed = needed().mapToObj(found::get).toList();
        ContainerRenames marks = new ContainerRenames(before.project());
        for (int i = 0; i < needed.size(); i++) {
            FoundChanges.Found change = needed.get(i);
            StepProposal.Option option = change.proposal().options().get(choices.getOrDefault(i, 0));
            draft = change.spot().owner().add(draft, option);
            String newName = option.inputs().string("newName");
            if (newName != null) {
                marks.add(change.spot(), newName);
            }
        }
        return MoveTargets.pin(marks.applyTo(draft), before.project());
    }

    /** The new structs alone. */
    public ProjectProposal structs() {
        return structs;
    }
}

package dendro.views.session;

import dendro.model.Words;
import dendro.model.edit.ProjectDraft;
import dendro.model.propose.ProposedMigration;
import dendro.model.propose.StepProposal;
import dendro.views.kit.Tone;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The proposed steps of a struct change, with the option that the user has chosen for each. */
final class StepProposalsModel {
    private final ProposedMigration migration;
    private final Map<Integer, Integer> choices = new HashMap<>();

    StepProposalsModel(ProposedMigration migration) {
        this.migration = migration;
    }

    List<StepProposal> proposals() {
        return migration.proposals();
    }

    void choose(int proposal, int option) {
        choices.put(proposal, option);
    }

    List<String> notes() {
        return migration.notes(choices);
    }

    /** Work for the background: the choices are those of this moment. */
    Supplier<ProjectDraft> draft() {
        Map<Integer, Integer> chosen = Map.copyOf(choices);
        return () -> migration.draft(chosen);
    }

    /** The draft starts from the file on disk, so it takes the place of any unsaved edits. */
    ProjectEdit edit(ProjectDraft draft) {
        return new ProjectEdit(
                unsaved -> draft,
                Tone.GOOD,
                "Added the new structs and " + Words.count(proposals().size(), "step")
                        + ". Check the dry run, then save dendro.json. Undo brings back what you had before.");
    }
}

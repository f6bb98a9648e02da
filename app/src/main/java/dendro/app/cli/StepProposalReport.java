package dendro.app.cli;

import dendro.model.Words;
import dendro.model.edit.ProjectDraft;
import dendro.model.infer.ProjectProposal;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.propose.ProposedMigration;
import dendro.model.propose.StepProposal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The proposed steps of {@code init --propose}, with the options that the user chose. People count both from 1. */
final class StepProposalReport {
    private final ProposedMigration migration;
    private final List<StepProposal> proposals;
    private final Map<Integer, Integer> choices = new HashMap<>();
    private final ProjectDraft draft;

    StepProposalReport(ProposedMigration migration, Map<Integer, Integer> chosen) {
        this.migration = migration;
        proposals = migration.proposals();
        chosen.forEach((number, option) -> {
            if (number < 1
                    || number > proposals.size()
                    || option < 1
                    || option > proposals.get(number - 1).options().size()) {
                throw new Unusable("--choose " + number + "=" + option
                        + " names no option of a proposal. Run without --choose to see their numbers");
            }
            choices.put(number - 1, option - 1);
        });
        draft = migration.draft(choices);
    }

    ProjectDraft draft() {
        return draft;
    }

    ProjectProposal result() {
        return new ProjectProposal(
                draft.saved().file(), draft.saved().document(), draft.document(), migration.notes(choices));
    }

    void print(Terminal terminal) {
        for (int i = 0; i < proposals.size(); i++) {
            StepProposal proposal = proposals.get(i);
            terminal.line("");
            terminal.line((i + 1) + ". " + proposal.subject() + " (" + proposal.sureness() + ", "
                    + Words.count(proposal.saves(), "save") + "). " + proposal.reason());
            for (int option = 0; option < proposal.options().size(); option++) {
                terminal.line((option == choices.getOrDefault(i, 0) ? " > " : "   ") + (i + 1) + "=" + (option + 1)
                        + "  " + proposal.options().get(option).label());
            }
        }
        terminal.summary(
                proposals.isEmpty()
                        ? "No change needs a migration step."
                        : Words.count(proposals.size(), "step")
                                + " proposed, each marked with >. To take another option, add its number, as in --choose 1=2.");
    }

    Json json() {
        List<JsonObject> all = new ArrayList<>();
        for (StepProposal proposal : proposals) {
            List<JsonObject> options = proposal.options().stream()
                    .map(option -> JsonObject.builder()
                            .add("label", option.label())
                            .add("step", option.inputs().inserting(0, "step", new JsonString(option.kind())))
                            .build())
                    .toList();
            all.add(JsonObject.builder()
                    .add("subject", proposal.subject())
                    .add("sureness", proposal.sureness().toString())
                    .add("reason", proposal.reason())
                    .add("saves", proposal.saves())
                    .add("chosen", choices.getOrDefault(all.size(), 0) + 1)
                    .add("options", JsonArray.of(options))
                    .build());
        }
        return JsonArray.of(all);
    }
}

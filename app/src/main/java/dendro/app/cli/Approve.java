package dendro.app.cli;

import dendro.model.push.Proposal;
import dendro.model.push.PushOptions;
import dendro.model.save.Reason;
import dendro.model.workspace.ProposalReview;
import dendro.model.workspace.Team;
import dendro.model.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "approve",
        description =
                "Shows a proposal's changes against the saves as they are now. With --apply, pushes them, with the proposer's message.",
        footer = {"%nExamples:", "  dendro approve @live 12", "  dendro approve @live 12 --confirm live --apply"})
final class Approve extends WritingCommand {
    @Parameters(index = "1", paramLabel = "ID", description = "The proposal's id, from dendro proposals.")
    @SuppressWarnings("NullAway.Init")
    private String id;

    @Override
    boolean canBeProposed() {
        return false;
    }

    @Override
    boolean hasMessage() {
        return true;
    }

    /** An approval can add no flag that changes what is written. */
    @Override
    String advised(String message, Reason reason) {
        return switch (reason) {
            case WONT_LOAD, OUT_OF_RANGE, UNKNOWN_VERSION, KEY_TAKEN, ALREADY_HELD, OUTDATED_FIELD ->
                message + ". Ask for a new proposal";
            default -> super.advised(message, reason);
        };
    }

    @Override
    int write(Workspace workspace, Terminal terminal) {
        Team team = TeamCommand.of(workspace);
        Proposal proposal = Unusable.unless(() -> team.proposal(id));
        PushOptions options = options("");
        if (options.forced() && !proposal.forced()) {
            throw new Unusable(
                    "An approval pushes exactly what was proposed, so it can't add --force. Ask for a new proposal with --force");
        }
        terminal.note("Proposal " + proposal.id() + ", by " + proposal.user() + ": " + proposal.message()
                + proposal.cautions());
        ProposalReview review = team.review(proposal);
        String totals = review.totals(review.rows(terminal.progress()));
        if (!totals.isEmpty()) {
            terminal.note(totals);
        }
        if (!options.applies() && proposal.user().equals(team.rules().login())) {
            terminal.note("This proposal is your own, so you can't approve it.");
        }
        Proposal now = team.approve(id, options, printer(terminal), terminal.progress());
        int exit = finish(terminal);
        if (options.applies()) {
            terminal.note(
                    now.state() == Proposal.State.APPROVED
                            ? now.decision() + "."
                                    + (leftOut()
                                            ? " A save that was left out, and still needs the change, needs a new proposal."
                                            : "")
                            : "Nothing was written, so the proposal is still pending.");
        }
        return exit;
    }
}

package dendro.app.cli;

import dendro.model.Words;
import dendro.model.json.JsonObject;
import dendro.model.push.Proposal;
import dendro.model.workspace.Team;
import dendro.model.workspace.Workspace;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "proposals",
        description =
                "Lists the team's proposals, newest first. To see a proposal's changes, run approve without --apply.",
        footer = {"%nExample:", "  dendro proposals @live --pending"})
final class ListProposals extends SourceCommand {
    @Option(names = "--pending", description = "Lists only those that wait for approval.")
    private boolean pending;

    @Override
    int run(Workspace workspace, Terminal terminal) {
        Team team = TeamCommand.of(workspace);
        List<Proposal> proposals = team.proposals(pending ? 0 : Integer.MAX_VALUE);
        proposals.forEach(proposal -> print(proposal, terminal));
        if (proposals.isEmpty()) {
            terminal.note(
                    pending
                            ? "No proposal is waiting."
                            : "Nothing has been proposed. To propose a change, use --propose in place of --apply.");
        }
        return Dendro.OK;
    }

    static void print(Proposal proposal, Terminal terminal) {
        if (terminal.json()) {
            terminal.line(json(proposal));
            return;
        }
        terminal.line(Terminal.column(proposal.id(), 6) + Terminal.column(proposal.state(), 10)
                + Words.time(proposal.time()) + "  " + Terminal.column(proposal.user(), 12)
                + Terminal.column(Words.count(proposal.saves(), "save"), 13) + proposal.message()
                + (proposal.forced() ? "  (forced)" : ""));
        if (proposal.state() != Proposal.State.PENDING) {
            terminal.line("      " + proposal.decision());
        }
    }

    private static JsonObject json(Proposal proposal) {
        JsonObject.Builder line = JsonObject.builder()
                .add("id", proposal.id())
                .add("user", proposal.user())
                .add("message", proposal.message())
                .add("state", proposal.state().toString())
                .add("saves", proposal.saves())
                .add("time", proposal.time().toString());
        if (proposal.forced()) {
            line.add("forced", true);
        }
        if (proposal.state() == Proposal.State.APPROVED) {
            line.add("decidedBy", proposal.decidedBy()).add("push", proposal.push());
        } else if (proposal.state() == Proposal.State.REJECTED) {
            line.add("decidedBy", proposal.decidedBy()).add("reason", proposal.reason());
        }
        return line.build();
    }
}

package dendro.app.cli;

import dendro.model.push.Proposal;
import dendro.model.workspace.Team;
import dendro.model.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "reject",
        description = "Rejects a proposal, or withdraws your own.",
        footer = {"%nExample:", "  dendro reject @live 12 --reason 'The ticket asks for 50, not 500' --apply"})
final class Reject extends SourceCommand {
    @Parameters(index = "1", paramLabel = "ID", description = "The proposal's id, from dendro proposals.")
    @SuppressWarnings("NullAway.Init")
    private String id;

    @Option(
            names = {"--reason", "-m", "--message"},
            paramLabel = "TEXT",
            description = "Why. The proposer sees it.")
    private String reason = "";

    @Option(names = "--apply", description = "Rejects the proposal. Without --apply, it is only shown.")
    private boolean apply;

    @Option(names = "--confirm", paramLabel = "NAME", description = "Has no effect: a rejection changes no save.")
    String confirmation = "";

    @Override
    int run(Workspace workspace, Terminal terminal) {
        if (reason.isBlank()) {
            throw new Unusable("Give --reason TEXT, so that the proposer knows why");
        }
        Team team = TeamCommand.of(workspace);
        Proposal proposal = Unusable.unless(() -> team.proposal(id));
        proposal.requirePending();
        ListProposals.print(apply ? team.reject(id, reason) : proposal, terminal);
        if (!apply) {
            terminal.note("This was a preview: add --apply to reject the proposal.");
        }
        return Dendro.OK;
    }
}

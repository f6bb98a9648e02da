package dendro.app.cli;

import dendro.model.Words;
import dendro.model.json.JsonObject;
import dendro.model.team.TeamEvent;
import dendro.model.workspace.Workspace;
import picocli.CommandLine.Command;

@Command(
        name = "log",
        description =
                "Lists what was done to the team itself, newest first: grants, settings, deployments, imports and removals.",
        footer = {"%nExample:", "  dendro team log @live"})
final class TeamLog extends SourceCommand {
    @Override
    int run(Workspace workspace, Terminal terminal) {
        for (TeamEvent event :
                Unusable.unless(() -> workspace.teamAdministration().team()).events()) {
            if (terminal.json()) {
                terminal.line(JsonObject.builder()
                        .add("time", event.time().toString())
                        .add("user", event.user())
                        .add("action", event.action())
                        .add("details", event.details())
                        .build());
            } else {
                terminal.line(Words.time(event.time()) + "  " + Terminal.column(event.user(), 12)
                        + Terminal.column(event.action(), 11) + event.details());
            }
        }
        return Dendro.OK;
    }
}

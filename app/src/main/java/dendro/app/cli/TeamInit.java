package dendro.app.cli;

import dendro.model.team.SetupScript;
import dendro.model.workspace.TeamAdministration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "init",
        description =
                "Creates the schema dendro, and copies this machine's history and snapshots of the realm into it. "
                        + "--environment, --save-interval and --deployed are stored for everyone. Use the login that owns the game's tables.",
        footer = {
            "%nExample:",
            "  dendro team init postgresql://owner@db.example.com/redwood --environment production --name live --save-interval 30 --apply"
        })
final class TeamInit extends SetupCommand {
    @Mixin
    private TeamOptions options = new TeamOptions();

    @Override
    SetupScript script(TeamAdministration team, Terminal terminal) {
        SetupScript script = team.create(options.name, options.approval(), options.retentionDays);
        String history = team.setup().lacks(team.history(null, null));
        if (!history.isEmpty()) {
            terminal.note("This also copies " + history + " from this machine into the team.");
        }
        return script;
    }

    @Override
    String done() {
        return "The team is created. Give each person a role with: dendro team grant " + typedSource()
                + " LOGIN ROLE --apply";
    }
}

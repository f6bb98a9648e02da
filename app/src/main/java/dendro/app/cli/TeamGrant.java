package dendro.app.cli;

import dendro.model.push.Role;
import dendro.model.team.SetupScript;
import dendro.model.workspace.TeamAdministration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "grant",
        description = "Gives a database login a role, in place of the one it has. Use the login that created the team.",
        footer = {"%nExample:", "  dendro team grant postgresql://owner@db.example.com/redwood ana proposer --apply"})
@SuppressWarnings("NullAway.Init")
final class TeamGrant extends SetupCommand {
    @Parameters(index = "1", paramLabel = "LOGIN", description = "A PostgreSQL login that exists.")
    private String login;

    @Parameters(
            index = "2",
            paramLabel = "ROLE",
            description =
                    "viewer reads; proposer also proposes; admin pushes and approves; none removes the login from the team.")
    private Role role;

    @Override
    SetupScript script(TeamAdministration team, Terminal terminal) {
        return team.setup().grant(login, role);
    }

    @Override
    String done() {
        return role.describe(login) + " now.";
    }
}

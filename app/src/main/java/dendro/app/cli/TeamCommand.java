package dendro.app.cli;

import dendro.model.workspace.Team;
import dendro.model.workspace.Workspace;
import picocli.CommandLine.Command;

@Command(
        name = "team",
        description =
                "Sets up a team in the realm's PostgreSQL database: one history, roles and approvals for everyone who connects.",
        subcommands = {TeamInit.class, TeamGrant.class, TeamSet.class, TeamShow.class, TeamLog.class, TeamImport.class},
        footer = {
            "%nExamples:",
            "  dendro team init postgresql://owner@db.example.com/redwood --environment production --name live --apply",
            "  dendro team grant postgresql://owner@db.example.com/redwood ana admin --apply",
            "  dendro team show @live"
        })
final class TeamCommand extends Subcommand {
    @Override
    int run(Terminal terminal) {
        throw new Unusable("Say what to do: init, grant, set, show, log or import. See dendro team --help");
    }

    /** @throws Unusable if the source has no team */
    static Team of(Workspace workspace) {
        Team team = workspace.team();
        if (team == null) {
            throw new Unusable(
                    "This source has no team. A team is kept in a realm's PostgreSQL database: see dendro team init --help");
        }
        return team;
    }
}

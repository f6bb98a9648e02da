package dendro.app.cli;

import dendro.model.realm.Connection;
import dendro.model.team.SetupScript;
import dendro.model.team.TeamSettings;
import dendro.model.workspace.TeamAdministration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "set",
        description =
                "Changes the team's name, environment, save interval, rules for approval or retention. Use the login that created the team.",
        footer = {
            "%nExample:",
            "  dendro team set postgresql://owner@db.example.com/redwood --require-approval force,100 --apply"
        })
final class TeamSet extends SetupCommand {
    @Mixin
    private TeamOptions options = new TeamOptions();

    @Override
    SetupScript script(TeamAdministration team, Terminal terminal) {
        Connection given = givenRealmOptions();
        if (given.file(Connection.Part.DEPLOYED_PROJECT) != null) {
            throw new Unusable("To record the deployed build, use dendro deployed");
        }
        TeamSettings settings = TeamSettings.of(options.name, given, options.approval(), options.retentionDays);
        if (settings.isEmpty()) {
            throw new Unusable(
                    "Give at least one of --name, --environment, --save-interval, --require-approval and --retention-days");
        }
        return team.setup().change(settings);
    }

    @Override
    String done() {
        return "The team's settings are changed.";
    }
}

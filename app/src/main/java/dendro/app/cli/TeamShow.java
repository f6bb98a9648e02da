package dendro.app.cli;

import dendro.model.Words;
import dendro.model.json.JsonObject;
import dendro.model.push.Role;
import dendro.model.team.TeamSchema;
import dendro.model.team.TeamState;
import dendro.model.workspace.Workspace;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(
        name = "show",
        description = "Shows your role, the team's settings and its members.",
        footer = {"%nExample:", "  dendro team show @live"})
final class TeamShow extends SourceCommand {
    @Override
    int run(Workspace workspace, Terminal terminal) {
        TeamSchema team = Unusable.unless(() -> workspace.teamAdministration().team());
        TeamState state = team.state();
        Map<String, Role> members = team.members();
        if (terminal.json()) {
            JsonObject.Builder roles = JsonObject.builder();
            members.forEach((login, role) -> roles.add(login, role.toString()));
            terminal.line(JsonObject.builder()
                    .add("login", state.login())
                    .add("role", state.role().toString())
                    .add("name", state.name())
                    .add("environment", state.environment())
                    .add("saveInterval", state.saveInterval())
                    .add("approval", state.approval().toString())
                    .add("retentionDays", state.retentionDays())
                    .add("deployment", state.deployment())
                    .add("members", roles.build())
                    .build());
            return Dendro.OK;
        }
        terminal.line(state.role().describe(state.login()) + ".");
        setting(terminal, "Name", state.name());
        setting(terminal, "Environment", state.environment());
        setting(
                terminal,
                "Save interval",
                state.saveInterval().matches(".*\\d") ? state.saveInterval() + " s" : state.saveInterval());
        setting(terminal, "Deployed build", state.deployment() == 0 ? "" : "recorded; see dendro team log");
        setting(terminal, "Approval", state.approval().toString());
        setting(
                terminal,
                "History",
                "kept for " + (state.retentionDays() == 0 ? "good" : Words.count(state.retentionDays(), "day")));
        terminal.line("Members");
        members.forEach((login, role) -> terminal.line("  " + Terminal.column(login, 24) + role));
        return Dendro.OK;
    }

    private static void setting(Terminal terminal, String label, String value) {
        terminal.line(Terminal.column(label, 16) + (value.isEmpty() ? "not set" : value));
    }
}

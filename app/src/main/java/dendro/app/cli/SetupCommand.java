package dendro.app.cli;

import dendro.model.json.JsonObject;
import dendro.model.team.SetupScript;
import dendro.model.workspace.TeamAdministration;
import dendro.model.workspace.Workspace;
import picocli.CommandLine.Option;

/** A command that changes a team with SQL. It only prints the SQL unless it is given {@code --apply}. */
abstract class SetupCommand extends SourceCommand {
    @Option(names = "--apply", description = "Runs the SQL. Without --apply, it is only printed.")
    private boolean apply;

    abstract SetupScript script(TeamAdministration team, Terminal terminal);

    /** What to say once the SQL has run. */
    abstract String done();

    @Override
    final int run(Workspace workspace, Terminal terminal) {
        SetupScript script = script(Unusable.unless(workspace::teamAdministration), terminal);
        if (apply) {
            script.apply();
        }
        if (terminal.json()) {
            terminal.line(JsonObject.builder()
                    .add("sql", script.text())
                    .add("applied", apply)
                    .build());
        } else if (!apply) {
            script.text().lines().forEach(terminal::line);
        }
        terminal.note(apply ? done() : "This was a preview: add --apply to run this SQL.");
        return Dendro.OK;
    }
}

package dendro.app.cli;

import dendro.model.json.JsonObject;
import dendro.model.schema.ProjectFile;
import dendro.model.stored.StoredJson;
import dendro.model.team.TeamSchema;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "deployed",
        description =
                "Records the dendro.json of the build that the realm now runs, for the whole team. Pushes are checked against it.",
        footer = {"%nExample:", "  dendro deployed @live dendro.json --message 'Release 1.4' --apply"})
final class Deployed extends SourceCommand {
    @Parameters(index = "1", paramLabel = "FILE", description = "The build's dendro.json.")
    @SuppressWarnings("NullAway.Init")
    private Path file;

    @Option(
            names = {"-m", "--message"},
            paramLabel = "TEXT",
            description = "Which build it is, shown in the team's log.")
    private String message = "";

    @Option(names = "--apply", description = "Records the build. Without --apply, only what changes is shown.")
    private boolean apply;

    @Option(names = "--confirm", paramLabel = "NAME", description = "Has no effect: no save is changed.")
    String confirmation = "";

    @Override
    int run(Workspace workspace, Terminal terminal) {
        TeamSchema team = Unusable.unless(() -> workspace.teamAdministration().team());
        ProjectFile build = ProjectFile.read(file);
        Unusable.unless(build::project);
        List<String> changes = team.deploy(build, message, apply);
        if (terminal.json()) {
            terminal.line(JsonObject.builder()
                    .add("changes", StoredJson.array(changes))
                    .add("applied", apply && !changes.isEmpty())
                    .build());
        } else {
            changes.forEach(terminal::line);
        }
        if (changes.isEmpty()) {
            terminal.note("The team has this build already.");
        } else {
            terminal.note(
                    apply
                            ? "The build is recorded. Pushes are checked against it from now on."
                            : "This was a preview: add --apply to record the build.");
        }
        return Dendro.OK;
    }
}

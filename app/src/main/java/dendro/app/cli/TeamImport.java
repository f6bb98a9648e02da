package dendro.app.cli;

import dendro.model.team.PersonalHistory;
import dendro.model.workspace.TeamAdministration;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "import",
        description =
                "Copies one person's history and snapshots of this realm into the team. The files stay as they are. Use the login that created the team.",
        footer = {
            "%nExample:",
            "  dendro team import postgresql://owner@db.example.com/redwood --from anas-dendro-home --apply"
        })
final class TeamImport extends SourceCommand {
    @Option(
            names = "--from",
            paramLabel = "FOLDER",
            description = "A copy of that person's Dendro home folder. Default: your own.")
    private @Nullable Path home;

    @Option(
            names = "--address",
            paramLabel = "URL",
            description =
                    "The database's address as that person wrote it, if the host or the port differs from SOURCE.")
    private @Nullable String address;

    @Option(names = "--apply", description = "Copies them. Without --apply, they are only counted.")
    private boolean apply;

    @Override
    int run(Workspace workspace, Terminal terminal) {
        TeamAdministration team = Unusable.unless(workspace::teamAdministration);
        Unusable.unless(team::team);
        PersonalHistory history = Unusable.unless(() -> team.history(home, address));
        String lacking = team.setup().lacks(history);
        // The warning that leads here would be out of date.
        workspace.takeWarnings().stream()
                .filter(warning -> !warning.contains("dendro team import"))
                .forEach(terminal::note);
        if (lacking.isEmpty()) {
            terminal.note(
                    "There is nothing new to import for this address. If the pushes were made through another host or port, give that with --address.");
        } else if (apply) {
            team.setup().copy(history);
            terminal.note("Imported " + lacking + ".");
        } else {
            terminal.note(lacking + " would be imported. This was a preview: add --apply to import them.");
        }
        return Dendro.OK;
    }
}

package dendro.app.cli;

import dendro.model.save.Progress;
import dendro.model.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "reset",
        description = "Restores a snapshot. One of the whole source also deletes the saves that came since.",
        footer = {"%nExample:", "  dendro reset . before-raid --apply"})
final class Reset extends WritingCommand {
    @Parameters(index = "1", paramLabel = "NAME", description = "The snapshot.")
    @SuppressWarnings("NullAway.Init")
    private String name;

    @Override
    int run(Workspace workspace, Terminal terminal) {
        return push(
                workspace,
                terminal,
                Unusable.unless(() -> workspace.snapshots().reset(name, Progress.NONE)),
                "Reset to " + name);
    }
}

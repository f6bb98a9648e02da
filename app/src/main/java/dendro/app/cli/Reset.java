package dendro.app.cli;

import dendro.model.workspace.ResetPlan;
import dendro.model.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "reset",
        description =
                "Restores a snapshot. If the snapshot covers a whole folder, saves created after it are deleted. On a realm, newer characters are kept, and newer items are marked as destroyed.",
        footer = {
            "%nExamples:",
            "  dendro reset . before-raid --apply",
            "  dendro reset . before-raid --key character/000 --apply"
        })
final class Reset extends WritingCommand {
    @Parameters(index = "1", paramLabel = "NAME", description = "The snapshot.")
    @SuppressWarnings("NullAway.Init")
    private String name;

    @Option(names = "--key", paramLabel = "KEY", description = "Resets only this save. May be given several times.")
    private List<String> keys = new ArrayList<>();

    @Mixin
    private Preference preference = new Preference();

    @Override
    boolean offersPreference() {
        return !preference.isGiven();
    }

    @Override
    int write(Workspace workspace, Terminal terminal) {
        ResetPlan plan = Unusable.unless(() -> workspace.snapshots().plan(name, keys, terminal.progress()));
        workspace
                .snapshots()
                .reset(name, plan, preference.applyTo(options("")), printer(terminal), terminal.progress());
        return finish(terminal);
    }
}

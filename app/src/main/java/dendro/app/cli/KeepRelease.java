package dendro.app.cli;

import dendro.model.check.Tally;
import dendro.model.json.JsonObject;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "release",
        description =
                "Keeps the current saves as a named release, so that CI can check later builds against them. Never changes a save.",
        footer = {"%nExample:", "  dendro release . 1.4.0"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class KeepRelease extends SourceCommand {
    @Parameters(index = "1", paramLabel = "NAME", description = "The release's name, which becomes a folder's name.")
    private String name;

    @Option(
            names = "--into",
            paramLabel = "DIR",
            description = "The folder of releases. Default: OldSaves in the game's folder.")
    private @Nullable Path into;

    @Override
    boolean mayTidy() {
        return false;
    }

    @Override
    int run(Workspace workspace, Terminal terminal) {
        Path folder = Unusable.unless(() -> workspace.projectSetup().keepRelease(name, into, terminal.progress()));
        Tally tally = new Tally();
        workspace.check(tally::add, terminal.progress());
        if (terminal.json()) {
            terminal.line(JsonObject.builder()
                    .add("name", name)
                    .add("folder", folder.toString())
                    .add("saves", tally.saves())
                    .build());
        }
        terminal.summary("Kept in " + folder + ". " + tally + ".");
        if (tally.failing() > tally.fixable()) {
            terminal.note(
                    "A save that fails now will fail every check of this release. Fix or delete those saves in the new folder.");
        }
        return Dendro.OK;
    }
}

package dendro.app.cli;

import dendro.model.change.Change;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = "Replaces or creates a SaveGame or a blob with a file's bytes. The push can be reverted.",
        footer = {"%nExample:", "  dendro import . savegame/Slot1 from-tester.sav --apply"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ImportFile extends WritingCommand {
    @Parameters(index = "1", paramLabel = "KEY", description = "Such as savegame/Slot1 or blob/guilds/banner.png.")
    private String key;

    @Parameters(index = "2", paramLabel = "FILE", description = "The file to read.")
    private Path file;

    @Override
    int write(Workspace workspace, Terminal terminal) {
        Change change = Unusable.unless(() -> workspace.wholeFiles().importing(key, file));
        return push(workspace, terminal, List.of(change), "Import " + key);
    }
}

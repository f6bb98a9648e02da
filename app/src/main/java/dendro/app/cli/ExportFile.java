package dendro.app.cli;

import dendro.model.Words;
import dendro.model.json.JsonObject;
import dendro.model.save.Save;
import dendro.model.transfer.WholeFiles;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description = "Writes a SaveGame or a blob to a file, byte for byte. Never changes a save.",
        footer = {"%nExample:", "  dendro export @live blob/characters/7f3a/journal.sav journal.sav"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ExportFile extends SourceCommand {
    @Parameters(index = "1", paramLabel = "KEY", description = "Such as savegame/Slot1 or blob/guilds/banner.png.")
    private String key;

    @Parameters(index = "2", paramLabel = "FILE", description = "The file to write.")
    private Path file;

    @Option(names = "--force", description = "Overwrites the file if it exists.")
    private boolean force;

    @Override
    int run(Workspace workspace, Terminal terminal) {
        Save save = workspace.find(key).get(0);
        WholeFiles.export(save, file, force);
        int size = save.document().bytes().length;
        if (terminal.json()) {
            terminal.line(JsonObject.builder()
                    .add("key", key)
                    .add("file", file.toString())
                    .add("size", size)
                    .build());
        }
        terminal.summary("Wrote " + Words.count(size, "byte") + " to " + file + ".");
        return Dendro.OK;
    }
}

package dendro.app.cli;

import dendro.model.Words;
import dendro.model.file.Folders;
import dendro.model.json.JsonObject;
import dendro.model.realm.RealmShape;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.stored.StoredJson;
import dendro.model.transfer.WholeFiles;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description =
                "Writes a player or some saves to a bundle, which is a .zip file; or a SaveGame or a blob to a file, byte for byte. Never changes a save.",
        footer = {
            "%nExamples:",
            "  dendro export @live player/7f3a request-88.zip",
            "  dendro export @live character/51c2 bug-1234.zip --anonymise --note 'Falls through the pier'",
            "  dendro export @live blob/characters/7f3a/journal.sav journal.sav"
        })
final class ExportFile extends SourceCommand {
    @Parameters(
            index = "1..*",
            arity = "2..*",
            paramLabel = "KEY... FILE",
            hideParamSyntax = true,
            description =
                    "The saves, and then the file to write. player/ID stands for a player's account and all their characters.")
    private List<String> words = new ArrayList<>();

    @Option(names = "--note", paramLabel = "TEXT", description = "A note for whoever gets the bundle.")
    private String note = "";

    @Option(
            names = {"--anonymise", "--anonymize"},
            description = "Replaces the characters' ids and names, and leaves out the account and the blobs.")
    private boolean anonymise;

    @Option(names = "--force", description = "Overwrites the file if it exists.")
    private boolean force;

    @Override
    int run(Workspace workspace, Terminal terminal) {
        Path file = Unusable.unless(() -> Folders.typed(words.get(words.size() - 1)));
        List<Key> keys = new ArrayList<>();
        for (String key : words.subList(0, words.size() - 1)) {
            keys.addAll(key.startsWith("player/") ? RealmShape.keys(key) : keys(workspace, List.of(key)));
        }
        boolean isZip = Folders.name(file).toLowerCase(Locale.ROOT).endsWith(".zip");
        if (!isZip
                && (words.size() > 2
                        || anonymise
                        || !note.isEmpty()
                        || keys.get(0).kind() == Kind.PLAYER)) {
            throw new Unusable("This writes a bundle, so the file's name must end in .zip");
        } else if (!isZip || (words.size() == 2 && keys.get(0).kind().isBytes() && note.isEmpty() && !anonymise)) {
            return exportOne(workspace.find(words.get(0)).get(0), file, terminal);
        }
        List<String> saves = workspace.playerData().export(keys, note, anonymise, file, force);
        if (terminal.json()) {
            terminal.line(JsonObject.builder()
                    .add("file", file.toString())
                    .add("saves", StoredJson.array(saves))
                    .build());
        }
        terminal.summary(
                "Wrote " + Words.count(saves.size(), "save") + " to " + file + ": " + String.join(", ", saves) + ".");
        return Dendro.OK;
    }

    private int exportOne(Save save, Path file, Terminal terminal) {
        WholeFiles.export(save, file, force);
        int size = save.document().bytes().length;
        if (terminal.json()) {
            terminal.line(JsonObject.builder()
                    .add("key", words.get(0))
                    .add("file", file.toString())
                    .add("size", size)
                    .build());
        }
        terminal.summary("Wrote " + Words.count(size, "byte") + " to " + file + ".");
        return Dendro.OK;
    }
}

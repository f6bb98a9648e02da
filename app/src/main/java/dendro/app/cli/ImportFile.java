package dendro.app.cli;

import dendro.model.change.Change;
import dendro.model.save.Key;
import dendro.model.workspace.Realm;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description =
                "Adds a bundle's characters in the next free slots; or replaces or creates a SaveGame or a blob with a file's bytes. The push can be reverted.",
        footer = {
            "%nExamples:",
            "  dendro import . bug-1234.zip --apply",
            "  dendro import . savegame/Slot1 from-tester.sav --apply"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ImportFile extends WritingCommand {
    @Parameters(
            index = "1",
            paramLabel = "BUNDLE|KEY",
            description = "A bundle's .zip file; or a key such as savegame/Slot1 or blob/guilds/banner.png.")
    private String what;

    @Parameters(index = "2", arity = "0..1", paramLabel = "FILE", description = "With a key, the file to read.")
    private @Nullable Path file;

    @Override
    int write(Workspace workspace, Terminal terminal) {
        Path from = file;
        if (from != null) {
            Change change = Unusable.unless(() -> workspace.wholeFiles().importing(what, from));
            return push(workspace, terminal, List.of(change), "Import " + what);
        }
        if (!what.toLowerCase(Locale.ROOT).endsWith(".zip")) {
            throw new Unusable("Give a bundle, whose name ends in .zip, or a KEY and a FILE");
        }
        Realm realm = workspace.realm();
        if (realm != null) {
            // The lock is the window's. On the command line, production asks for --confirm instead.
            realm.setLocked(false);
        }
        try (Workspace bundle = openOther(what, terminal)) {
            List<Key> keys = workspace.stageImport(bundle);
            workspace
                    .pushing()
                    .pushStaged(keys, options("Import " + bundle.title()), terminal.progress())
                    .forEach(printer(terminal));
        }
        return finish(terminal);
    }
}

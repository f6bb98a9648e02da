package dendro.app.cli;

import dendro.model.save.Key;
import dendro.model.save.Save;
import dendro.model.schema.ProjectFile;
import dendro.model.workspace.PushRecord;
import dendro.model.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** A command that opens a source. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
abstract class SourceCommand implements Callable<Integer> {
    @ParentCommand
    private Dendro parent;

    @Spec
    private CommandSpec spec;

    @Parameters(
            index = "0",
            paramLabel = "SOURCE",
            description =
                    "An Unreal project, its Saved, Persistence, Characters or Maps folder, one file, or a folder of releases.")
    private Path source;

    @Option(
            names = "--project",
            paramLabel = "FILE",
            description = "The dendro.json to use, instead of the nearest one at or above the source.")
    private @Nullable Path project;

    @Option(names = "--json", description = "Prints one JSON object a line.")
    private boolean json;

    abstract int run(Workspace workspace, Terminal terminal);

    /** False for a command that must not even remove what a crashed push left in the source. */
    boolean mayTidy() {
        return true;
    }

    /** False for the command that finishes such a push, and needs no reminder of it. */
    boolean remindsOfUnfinished() {
        return true;
    }

    /** True for the command whose {@code --project} may name a file that isn't there yet. */
    boolean createsProject() {
        return false;
    }

    @Override
    public final Integer call() {
        Terminal terminal =
                new Terminal(spec.commandLine().getOut(), spec.commandLine().getErr(), json);
        boolean unborn = createsProject() && project != null && Files.notExists(project);
        try (Workspace workspace = Unusable.unless(() -> unborn
                ? Workspace.openDespiteMistakes(source, project, parent.settings())
                : Workspace.open(source, project, parent.settings()))) {
            ProjectFile file = workspace.projectFile();
            if (file != null && !unborn) {
                file.mistakes().forEach(mistake -> terminal.note("Warning: " + file.file() + ", " + mistake));
            }
            for (PushRecord push : mayTidy()
                    ? workspace.interrupted().recover()
                    : workspace.interrupted().list()) {
                if (remindsOfUnfinished()) {
                    terminal.note("Push " + push.id() + " broke off: " + push.progress()
                            + ". Finish it with: dendro resume " + source + " " + push.id() + " --apply");
                }
            }
            try {
                return run(workspace, terminal);
            } finally {
                workspace.takeWarnings().forEach(terminal::note);
            }
        }
    }

    static void noteIfInferred(Workspace workspace, Terminal terminal) {
        if (workspace.projectFile() == null) {
            terminal.note(
                    "No dendro.json was found, so types aren't checked, and each field's latest version is inferred as the highest seen.");
        }
    }

    /** Every save that has one of these keys. */
    static List<Key> keys(Workspace workspace, List<String> keys) {
        return keys.stream()
                .flatMap(key -> workspace.find(key).stream())
                .map(Save::key)
                .toList();
    }
}

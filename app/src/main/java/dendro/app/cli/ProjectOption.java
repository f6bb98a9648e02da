package dendro.app.cli;

import dendro.model.infer.GameCode;
import dendro.model.schema.ProjectFile;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The project file of a command that reads the game's code. */
final class ProjectOption {
    @Option(
            names = "--project",
            paramLabel = "FILE",
            description = "The dendro.json to use, instead of the nearest one at or above the game's folder.")
    private @Nullable Path named;

    /** Null if there is none. */
    @Nullable
    ProjectFile read(GameCode game) {
        Path path = named != null ? named : ProjectFile.find(game.root());
        if (path == null) {
            return null;
        }
        ProjectFile file = ProjectFile.read(path);
        Unusable.unless(file::project);
        return file;
    }
}

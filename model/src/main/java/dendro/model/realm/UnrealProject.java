package dendro.model.realm;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.file.Folders;
import dendro.model.file.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads which Director an Unreal project plays on. */
@Internal
public final class UnrealProject {
    private static final String SECTION = "[/Script/Redwood.RedwoodSettings]";

    /** From {@code Saved/Persistence/Characters/000.json} up to the project. */
    private static final int MOST_LEVELS = 4;

    private UnrealProject() {}

    /** Whether a path is a {@code .uproject}, or the folder of one. */
    static boolean isOne(Path path) {
        return isProjectFile(path)
                || (Files.isDirectory(path) && Folders.children(path).stream().anyMatch(UnrealProject::isProjectFile));
    }

    /** Whether a path is a project, or its saves. The backend's folder may lie inside a project too. */
    static boolean isPartOfOne(Path path) {
        return isOne(path) || path.toString().matches("(?i).*[/\\\\]Saved([/\\\\]Persistence.*)?");
    }

    /**
     * A connection to the Director of the project at or above a path, as admin; null if there is none, or it names none.
     *
     * @throws DendroException if what names it can't be read
     */
    public static @Nullable Connection connection(Path inProject) {
        Path folder = inProject.toAbsolutePath().normalize();
        for (int level = 0; folder != null && level <= MOST_LEVELS; level++, folder = folder.getParent()) {
            if (Files.isDirectory(folder) && Files.isReadable(folder) && isOne(folder)) {
                return of(folder);
            }
        }
        return null;
    }

    private static @Nullable Connection of(Path project) {
        Path override = project.resolve("redwood.json");
        String uri = Files.exists(override) ? ConfigTree.read(override).text("directorUri") : "";
        Path named = uri.isEmpty() ? project.resolve("Config/DefaultProjectSettings.ini") : override;
        uri = uri.isEmpty() && Files.exists(named) ? fromSettings(named) : uri;
        if (uri.isEmpty()) {
            return null;
        }
        Path projectFile = project.resolve("dendro.json");
        try {
            String director = ServerAddress.parse(uri.contains("://") ? uri : "ws://" + uri)
                    .endpoint();
            return Connection.EMPTY
                    .with(Connection.Part.DIRECTOR, director.replace("://", "://admin@"))
                    .with(Connection.Part.PROJECT, Files.exists(projectFile) ? projectFile.toString() : "");
        } catch (DendroException e) {
            throw new DendroException("The Director in " + named + " can't be used: " + e.getMessage(), e);
        }
    }

    /** Of several lines, the last counts. */
    private static String fromSettings(Path ini) {
        String uri = "";
        boolean inSection = false;
        for (String line : text(ini).lines().map(String::strip).toList()) {
            if (line.startsWith("[")) {
                inSection = line.equalsIgnoreCase(SECTION);
            } else if (inSection && line.matches("(?i)DirectorUri\\s*=.*")) {
                uri = line.substring(line.indexOf('=') + 1).strip().replace("\"", "");
            }
        }
        return uri;
    }

    private static String text(Path file) {
        try {
            return TextFiles.read(file);
        } catch (IOException e) {
            throw DendroException.of("read", file, e);
        }
    }

    private static boolean isProjectFile(Path path) {
        return Folders.name(path).matches("(?i).*\\.uproject");
    }
}

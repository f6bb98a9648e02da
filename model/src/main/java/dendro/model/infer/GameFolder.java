package dendro.model.infer;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.file.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the folder of an Unreal project. */
@Internal
public final class GameFolder {
    private GameFolder() {}

    /** The nearest folder with a {@code .uproject}, at a path or above it; null if there is none. */
    public static @Nullable Path around(Path path) {
        for (Path at = path.toAbsolutePath().normalize(); at != null; at = at.getParent()) {
            // A folder of saves can be very large, and one that can't be listed is no project.
            if (Stream.of("Source", "Content").map(at::resolve).anyMatch(Files::isDirectory)
                    && Files.isReadable(at)
                    && Folders.children(at).stream().anyMatch(GameFolder::isProjectFile)) {
                return at;
            }
        }
        return null;
    }

    /**
     * What a user means by a path: the project of a {@code .uproject}, or else that folder or file.
     *
     * @throws DendroException if there is no such path
     */
    public static Path named(Path path) {
        Path whole = path.toAbsolutePath().normalize();
        if (!Files.exists(whole)) {
            throw new DendroException(path + " doesn't exist");
        }
        return isProjectFile(whole) ? Objects.requireNonNull(whole.getParent()) : whole;
    }

    static boolean isProjectFile(Path file) {
        return Folders.name(file).toLowerCase(Locale.ROOT).endsWith(".uproject");
    }

    /** Every C++ file in a project's folder, without build output. */
    public static List<Path> code(Path root) {
        return GameFiles.codeUnder(root).stream().map(GameFiles.Entry::path).toList();
    }
}

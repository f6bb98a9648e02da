package dendro.model.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import dendro.model.DendroException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;

/** Listing and removing folders, with failures in the user's words. */
public final class Folders {
    private Folders() {}

    /** In no particular order; empty if there is no such folder. */
    public static List<Path> children(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> children = Files.list(folder)) {
            return children.toList();
        } catch (NoSuchFileException gone) {
            return List.of();
        } catch (IOException e) {
            throw DendroException.of("list", folder, e);
        }
    }

    /** A path as a person types or pastes it. Windows' "Copy as path" adds quotes. */
    public static Path typed(String typed) {
        try {
            return Path.of(typed.strip().replaceAll("^\"|\"$", ""));
        } catch (InvalidPathException e) {
            throw new DendroException(
                    typed + " is not a valid path on this system (" + e.getReason()
                            + "). If it has accents, start Dendro under a UTF-8 locale, such as LC_ALL=C.UTF-8",
                    e);
        }
    }

    public static String name(Path path) {
        return Objects.toString(path.getFileName(), "");
    }

    /** Removes a file, or a folder with all that is in it. Links are not followed. */
    public static void delete(Path path) {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            children(path).forEach(Folders::delete);
        }
        try {
            Files.deleteIfExists(path);
        } catch (IOException e) {
            throw DendroException.of("remove", path, e);
        }
    }

    /** A file name that stands for any text: its plain letters, then a digest of all of it. */
    public static String nameFor(String text) {
        String plain = text.replaceAll("[^A-Za-z0-9]+", "-");
        String digest = UUID.nameUUIDFromBytes(text.getBytes(UTF_8))
                .toString()
                .replace("-", "")
                .substring(0, 16);
        return (plain.substring(Math.max(0, plain.length() - 32)) + "-" + digest).replaceAll("^-+", "");
    }
}

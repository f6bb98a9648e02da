package dendro.model.transfer;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.compare.Anonymiser;
import dendro.model.compare.SaveShapes;
import dendro.model.file.AtomicFile;
import dendro.model.file.Folders;
import dendro.model.json.Difference;
import dendro.model.json.Document;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Outcome;
import dendro.model.save.Reason;
import dendro.model.save.Save;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A copy of a save in a file that no source has yet: one for a bug report, or the first character of a project. */
public record LoneCopy(Path file, Document content, Key key) {
    /**
     * Null if the target is a source with saves, to be opened and copied into.
     *
     * @param target a file that ends in .json, or a folder
     * @param slot -1 for any
     * @param hasSaves whether a folder is a source with saves
     */
    public static @Nullable LoneCopy of(Save save, Path target, int slot, Predicate<Path> hasSaves) {
        Path path = target.toAbsolutePath().normalize();
        if (Folders.name(path).toLowerCase(Locale.ROOT).endsWith(".json") && !Files.isDirectory(path)) {
            if (slot >= 0) {
                throw new DendroException("A file has no editor slots. Name the project's folder instead");
            }
            if (Files.exists(path)
                    && Folders.name(requireNonNull(path.getParent())).matches("(?i)Characters|Maps")) {
                throw new DendroException(
                        path
                                + " is one of a game's saves. To replace it in a way that can be reverted, give the game's folder as the target, with the slot or the key");
            }
            // The game saves a character to the file that its id names. Elsewhere a real id is worth keeping.
            boolean played = Folders.name(requireNonNull(path.getParent())).equalsIgnoreCase("Characters")
                    || save.name().equals(Anonymiser.NAME);
            String id = played
                    ? Folders.name(path).replaceFirst("(?i)\\.json$", "")
                    : requireNonNullElse(save.storedId(), save.key().id());
            return new LoneCopy(
                    path,
                    SaveShapes.loneFile(save, id),
                    save.key().kind() == Kind.CHARACTER ? Key.character("", id) : save.key());
        }
        Path project = Folders.name(path).endsWith(".uproject") ? requireNonNull(path.getParent()) : path;
        Path characters = characters(project);
        if (save.key().kind() != Kind.CHARACTER || !Files.isDirectory(project) || hasSaves.test(path)) {
            return null;
        } else if (slot > 0) {
            throw new DendroException(
                    "Editor client N gets the N-th file, and there are none yet, so the only slot is 0");
        }
        return new LoneCopy(characters.resolve("000.json"), SaveShapes.loneFile(save, "000"), Key.character("", "000"));
    }

    /** It isn't journaled, so a file that is there is replaced only by force. */
    public Receipt write(PushOptions options) {
        Receipt preview =
                new Receipt(key, Outcome.PREVIEW, Difference.between(null, content.root()), List.of(), file.toString());
        if (Files.exists(file) && !options.forced()) {
            return preview.with(
                    Outcome.REFUSED,
                    Reason.FILE_EXISTS,
                    file + " already exists, and replacing it can't be reverted. Choose another name");
        } else if (!options.applies()) {
            return preview;
        }
        try {
            AtomicFile.overwrite(file, content.bytes());
            return preview.with(Outcome.WRITTEN, Reason.NONE, file.toString());
        } catch (IOException e) {
            return preview.with(
                    Outcome.FAILED,
                    Reason.WRITE_FAILED,
                    String.valueOf(DendroException.of("write", file, e).getMessage()));
        }
    }

    private static Path characters(Path folder) {
        String name = Folders.name(folder);
        if (name.equalsIgnoreCase("Characters")) {
            return folder;
        } else if (name.equalsIgnoreCase("Persistence") || Files.isDirectory(folder.resolve("Characters"))) {
            return folder.resolve("Characters");
        }
        return folder.resolve(
                name.equalsIgnoreCase("Saved") ? "Persistence/Characters" : "Saved/Persistence/Characters");
    }
}

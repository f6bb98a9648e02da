package dendro.model.home;

import dendro.model.DendroException;
import dendro.model.file.FileBytes;
import dendro.model.file.Folders;
import dendro.model.file.Pause;
import dendro.model.json.JsonString;
import dendro.model.save.Kind;
import dendro.model.save.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;

/** Keeps a persistence folder's saves as a release: a folder that later builds are checked against. */
public final class Releases {
    public static final String FOLDER = "OldSaves";

    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}]([\\p{L}\\p{N} ._+-]{0,78}[\\p{L}\\p{N}])?");
    private static final Pattern RESERVED =
            Pattern.compile("(?i)Characters|Maps|Saved|SaveGames|Persistence|(CON|PRN|AUX|NUL|COM\\d|LPT\\d)(\\..*)?");
    private static final int MOST_READS = 20;

    private Releases() {}

    /**
     * Copies every file byte for byte. The release appears whole or not at all.
     *
     * @param saveGames the {@code .sav} files, by their keys' names
     * @throws DendroException if the name won't do or is taken, or there are no saves
     */
    public static Path keep(
            Path persistence, Map<String, Path> saveGames, Path releases, String name, Progress progress) {
        if (!NAME.matcher(name).matches() || RESERVED.matcher(name).matches()) {
            throw new DendroException(
                    new JsonString(name) + " can't be a release's name. Use letters, digits and dots, as in 1.4.0");
        }
        Path target = releases.resolve(name);
        if (Files.exists(target)) {
            throw new DendroException(
                    target + " already exists, and a release is never overwritten. Choose another name");
        }
        Map<String, Path> files = new TreeMap<>();
        saveGames.forEach((slot, file) -> files.put("SaveGames/" + slot + ".sav", file));
        Folders.children(persistence).stream()
                .filter(folder -> Folders.name(folder).matches("(?i)Characters|Maps"))
                .flatMap(folder -> Folders.children(folder).stream())
                .filter(file ->
                        Folders.name(file).toLowerCase(Locale.ROOT).endsWith(".json") && Files.isRegularFile(file))
                .forEach(file -> files.put(persistence.relativize(file).toString(), file));
        if (files.isEmpty()) {
            throw new DendroException(
                    "There are no saves in " + persistence + ". A release is made of one persistence folder");
        }
        // One level deeper, so that what a crash leaves behind isn't taken for a release.
        Path partial = releases.resolve(".partial-" + UUID.randomUUID());
        try {
            int done = 0;
            for (Map.Entry<String, Path> file : files.entrySet()) {
                if (progress.cancelled()) {
                    throw new CancellationException();
                }
                Path copy = partial.resolve(name).resolve(file.getKey());
                Files.createDirectories(Objects.requireNonNull(copy.getParent()));
                Files.write(
                        copy,
                        readStable(file.getValue(), file.getKey().endsWith(".sav") ? Kind.SAVEGAME : Kind.CHARACTER));
                progress.update(++done, files.size());
            }
            return Files.move(partial.resolve(name), target);
        } catch (IOException e) {
            throw DendroException.of("copy the saves to", target, e);
        } finally {
            Folders.delete(partial);
        }
    }

    /** The game rewrites its files in place, so one that doesn't parse is read until it stays the same. */
    private static byte[] readStable(Path file, Kind kind) throws IOException {
        byte[] bytes = FileBytes.read(file);
        for (int i = 0; i < MOST_READS && kind.read(bytes).root() == null; i++) {
            Pause.of(Duration.ofMillis(50));
            byte[] again = FileBytes.read(file);
            if (Arrays.equals(again, bytes)) {
                break;
            }
            bytes = again;
        }
        return bytes;
    }
}

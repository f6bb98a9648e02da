package dendro.model.store.folder;

import static dendro.model.file.Folders.children;
import static dendro.model.file.Folders.name;
import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.json.Document;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One persistence folder, or the part of it that was asked for.
 *
 * @param release its folder's name in a folder of releases, or empty
 * @param characters the folder of characters, which need not exist; null if characters are not part of the source
 * @param only the one file that was asked for
 * @param saveGames the folder of {@code .sav} files, which need not exist; null if they are not part of the source
 */
record PersistenceFolder(
        String release,
        Path home,
        @Nullable Path characters,
        @Nullable Path maps,
        @Nullable Path only,
        @Nullable Path saveGames) {
    private static final String SAV = ".sav";
    private static final String JSON = ".json";

    /** What any system refuses, since a folder is shared between them. Windows takes CON.json for a device. */
    private static final Pattern NO_FILE_NAME = Pattern.compile(
            "(?is)\\s*|.*[\\p{Cc}\\p{Cs}/\\\\:*?\"<>|].*|(CON|PRN|AUX|NUL|COM[0-9]|LPT[0-9]) *(\\..*)?");

    /** @throws DendroException if there is no persistence folder at this path */
    static List<PersistenceFolder> at(Path source) {
        if (!Files.exists(source)) {
            throw new DendroException(source + " doesn't exist");
        }
        Path folder = Files.isDirectory(source) ? source : requireNonNull(source.getParent());
        if (!Files.isDirectory(source) && endsWith(name(source), SAV)) {
            return List.of(new PersistenceFolder("", folder, null, null, source, folder));
        }
        if (!Files.isDirectory(source) && !endsWith(name(source), ".uproject")) {
            boolean map = named(folder, "Maps") || (!named(folder, "Characters") && looksLikeMap(source));
            Path home =
                    named(folder, "Maps") || named(folder, "Characters") ? requireNonNull(folder.getParent()) : folder;
            return List.of(new PersistenceFolder("", home, map ? null : folder, map ? folder : null, source, null));
        }
        PersistenceFolder own = in("", folder);
        if (own != null) {
            return List.of(own);
        }
        if (children(folder).stream().anyMatch(file -> endsWith(name(file), ".uproject"))) {
            Path home = child(child(folder, "Saved"), "Persistence");
            return List.of(new PersistenceFolder(
                    "",
                    home,
                    child(home, "Characters"),
                    child(home, "Maps"),
                    null,
                    child(child(folder, "Saved"), "SaveGames")));
        }
        List<PersistenceFolder> releases = children(folder).stream()
                .filter(Files::isDirectory)
                .flatMap(child -> Stream.ofNullable(in(name(child), child)))
                .toList();
        if (releases.isEmpty() && hasSaveGames(folder, false)) {
            return List.of(ofSaveGames("", folder));
        }
        releases = new ArrayList<>(releases);
        for (Path child : children(folder)) {
            if (Files.isDirectory(child) && in("", child) == null && hasSaveGames(child, false)) {
                releases.add(ofSaveGames(name(child), child));
            }
        }
        if (releases.isEmpty()) {
            throw new DendroException("There are no saves in " + folder
                    + ": it has no Saved/Persistence, Characters or Maps folder, and no .sav file");
        }
        return releases;
    }

    private static @Nullable PersistenceFolder in(String release, Path folder) {
        Path saved = child(folder, "Saved");
        for (Path home : List.of(child(saved, "Persistence"), child(folder, "Persistence"), folder)) {
            Path characters = child(home, "Characters");
            Path maps = child(home, "Maps");
            // An Unreal project's Content has folders of both names, with assets in them.
            if ((Files.isDirectory(characters) || Files.isDirectory(maps)) && !named(home, "Content")) {
                Path saveGames = named(home, "Persistence")
                        ? child(requireNonNull(home.getParent()), "SaveGames")
                        : child(home, "SaveGames");
                return new PersistenceFolder(
                        release, home, characters, maps, null, saveGames.startsWith(folder) ? saveGames : null);
            }
        }
        if (named(folder, "SaveGames")) {
            return ofSaveGames(release, folder);
        }
        for (Path owner : List.of(saved, folder)) {
            Path saveGames = child(owner, "SaveGames");
            Path home = named(owner, "Saved") ? child(owner, "Persistence") : owner;
            if (named(owner, "Saved") ? Files.isDirectory(saveGames) : hasSaveGames(saveGames, true)) {
                return new PersistenceFolder(
                        release, home, child(home, "Characters"), child(home, "Maps"), null, saveGames);
            }
        }
        Path parent = folder.getParent();
        if (parent != null && (named(folder, "Characters") || named(folder, "Maps"))) {
            boolean maps = named(folder, "Maps");
            return new PersistenceFolder(release, parent, maps ? null : folder, maps ? folder : null, null, null);
        }
        return null;
    }

    private static PersistenceFolder ofSaveGames(String release, Path folder) {
        return new PersistenceFolder(release, folder, null, null, null, folder);
    }

    private static boolean hasSaveGames(Path folder, boolean deep) {
        return Files.isReadable(folder)
                && children(folder).stream()
                        .anyMatch(file -> endsWith(name(file), SAV)
                                ? !Files.isDirectory(file)
                                : deep
                                        && Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)
                                        && hasSaveGames(file, true));
    }

    /** A slot's name may have slashes, so the subfolders of SaveGames count. Those of any other folder may be a whole disk. */
    boolean hasDeepSaveGames() {
        return only == null && saveGames != null && named(saveGames, "SaveGames");
    }

    /** What names the source's history. A game's SaveGames share that of its persistence folder. */
    Path owner() {
        Path parent = home.getParent();
        return home.equals(saveGames) && named(home, "SaveGames") && parent != null && named(parent, "Saved")
                ? child(parent, "Persistence")
                : home;
    }

    /** The saves in one of this persistence folder's folders, in the file system's order. */
    List<ListedFile> files(@Nullable Path folder) {
        if (folder == null) {
            return List.of();
        }
        if (only != null && !(hasSlots() && endsWith(name(only), JSON))) {
            return Files.exists(only) ? List.of(ListedFile.of(folder, only)) : List.of();
        }
        List<ListedFile> files = new ArrayList<>(ListedFile.in(folder));
        files.removeIf(file -> !isSave(file));
        return files;
    }

    /** Looks no further than the first, since listing a large folder takes a while. */
    boolean hasSaves() {
        return Stream.of(characters, maps).flatMap(Stream::ofNullable).anyMatch(this::hasSaves);
    }

    boolean hasSaveGames() {
        return saveGames != null && (only != null || hasSaveGames(saveGames, hasDeepSaveGames()));
    }

    private boolean hasSaves(Path folder) {
        if (only != null || !Files.isDirectory(folder)) {
            return files(folder).stream().anyMatch(this::includes);
        }
        try (DirectoryStream<Path> saves =
                Files.newDirectoryStream(folder, file -> isSave(ListedFile.of(folder, file)))) {
            return saves.iterator().hasNext();
        } catch (IOException e) {
            throw DendroException.of("list", folder, e);
        } catch (DirectoryIteratorException e) {
            throw DendroException.of("list", folder, requireNonNull(e.getCause()));
        }
    }

    private static boolean isSave(ListedFile file) {
        return endsWith(file.name(), JSON) && !isFolder(file);
    }

    /** The game lists only files. A numbered name is taken for one unasked, which keeps a large listing quick. */
    private static boolean isFolder(ListedFile file) {
        for (int i = 0; i < file.name().length() - JSON.length(); i++) {
            if (!Character.isDigit(file.name().charAt(i))) {
                return Files.isDirectory(file.path());
            }
        }
        return false;
    }

    boolean includes(ListedFile file) {
        return only == null || only.equals(file.path());
    }

    boolean covers(Key key) {
        boolean character = key.kind() == Kind.CHARACTER;
        return (character ? characters : maps) != null
                && (only == null || stem(name(only)).equals(character ? key.id() : key.place()));
    }

    /** False for a stray file, such as one from a bug report. */
    boolean hasSlots() {
        return characters != null && named(characters, "Characters");
    }

    /** The file for a save that doesn't exist yet. Its name must stay inside the folder. */
    Path newFile(@Nullable Path folder, String stem) {
        if (folder == null || only != null) {
            throw new DendroException(
                    "Only part of " + home + " is open; open the whole persistence folder to add to it");
        }
        if (NO_FILE_NAME.matcher(stem).matches()) {
            throw new DendroException(new JsonString(stem) + " can't be a file's name");
        }
        try {
            return folder.resolve(stem + JSON);
        } catch (InvalidPathException e) {
            throw new DendroException(new JsonString(stem) + " can't be a file's name: " + e.getReason(), e);
        }
    }

    static String stem(String name) {
        int dot = name.lastIndexOf('.');
        return dot > 0 ? name.substring(0, dot) : name;
    }

    private static boolean looksLikeMap(Path file) {
        return Document.read(file).root() instanceof JsonObject root
                && (root.get("persistentItems") != null
                        || root.get("zoneData") != null
                        || root.get("items") != null
                        || (root.size() == 1 && root.get("data") != null));
    }

    private static Path child(Path folder, String name) {
        Path lowerCase = folder.resolve(name.toLowerCase(Locale.ROOT));
        return !Files.exists(folder.resolve(name)) && Files.exists(lowerCase) ? lowerCase : folder.resolve(name);
    }

    private static boolean named(Path path, String name) {
        return name(path).equalsIgnoreCase(name);
    }

    private static boolean endsWith(String name, String suffix) {
        return name.endsWith(suffix)
                || name.regionMatches(true, name.length() - suffix.length(), suffix, 0, suffix.length());
    }
}

package dendro.model.store.folder;

import dendro.model.file.Folders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file in a folder. A name is much cheaper to list and to keep than a path.
 *
 * @param exact its path, if the name may not lead back to it
 */
record ListedFile(Path folder, String name, @Nullable Path exact) {
    private static final Comparator<ListedFile> GAME_ORDER = (a, b) -> {
        int order = a.name.compareToIgnoreCase(b.name);
        return order != 0 ? order : a.name.compareTo(b.name);
    };

    /** The order that the game is assumed to list files in. */
    static List<ListedFile> inGameOrder(List<ListedFile> files) {
        List<ListedFile> sorted = new ArrayList<>(files);
        // Comparing exactly is much quicker, and leaves little for the second sort to do.
        sorted.sort(Comparator.comparing(ListedFile::name));
        sorted.sort(GAME_ORDER);
        return sorted;
    }

    static ListedFile of(Path folder, Path file) {
        return new ListedFile(folder, Folders.name(file), file);
    }

    /** In the file system's order; empty if there is no such folder. */
    static List<ListedFile> in(Path folder) {
        String[] names = folder.toFile().list();
        if (names == null) {
            return byPath(folder);
        }
        List<ListedFile> files = new ArrayList<>(names.length);
        for (String name : names) {
            // These stand for bytes that the locale's encoding doesn't have.
            if (name.indexOf('?') >= 0 || name.indexOf(0xfffd) >= 0) {
                return byPath(folder);
            }
            files.add(new ListedFile(folder, name, null));
        }
        return files;
    }

    /** Unlike {@code File.list}, this keeps a name's bytes, and says why a folder can't be listed. */
    private static List<ListedFile> byPath(Path folder) {
        return Folders.children(folder).stream().map(file -> of(folder, file)).toList();
    }

    Path path() {
        return exact != null ? exact : folder.resolve(name);
    }

    boolean isSame(ListedFile other) {
        return name.equals(other.name) && (exact == null ? other.exact == null : exact.equals(other.exact));
    }
}

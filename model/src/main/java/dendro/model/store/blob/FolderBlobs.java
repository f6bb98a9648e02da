package dendro.model.store.blob;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.file.AtomicFile;
import dendro.model.file.FileBytes;
import dendro.model.file.Folders;
import dendro.model.json.JsonString;
import dendro.model.save.NaturalOrder;
import dendro.model.save.Store;
import dendro.model.save.Write;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Files by their paths in a folder, which need not exist.
 *
 * @param suffix what every file's name ends in, in any letter case, and its key doesn't
 * @param deep whether the files of its subfolders count
 * @param only the one file that was asked for; null for all
 */
public record FolderBlobs(
        Path folder, String suffix, boolean deep, @Nullable Path only) implements Blobs {
    /** Links can make a folder hold itself. */
    private static final int DEEPEST = 32;

    @Override
    public String location(String key) {
        return String.valueOf(key.isEmpty() ? folder : file(key));
    }

    @Override
    public boolean isCheapToList() {
        return !suffix.isEmpty();
    }

    @Override
    public Stream<Entry> list(String prefix) {
        List<Entry> entries = new ArrayList<>();
        if (only != null) {
            add(only, "", entries);
        } else {
            collect(folder, "", prefix, 0, entries);
        }
        return entries.stream()
                .filter(entry -> entry.key().startsWith(prefix))
                .sorted(Comparator.comparing(Entry::key, NaturalOrder::compare));
    }

    @Override
    public @Nullable Entry peek(String key) {
        Path file = file(key);
        return file == null ? null : entry(key, file);
    }

    @Override
    public @Nullable Content get(String key) {
        Path file = file(key);
        Entry entry = peek(key);
        try {
            return file == null || entry == null ? null : new Content(entry, FileBytes.read(file));
        } catch (NoSuchFileException gone) {
            return null;
        } catch (IOException e) {
            throw DendroException.of("read", requireNonNull(file), e);
        }
    }

    @Override
    public @Nullable String objection(String key, long size) {
        if (file(key) != null) {
            return null;
        }
        return only != null
                ? "Only " + Folders.name(only) + " is open. Open its folder to write another file"
                : new JsonString(key).brief() + " can't be the name of a file in " + folder;
    }

    @Override
    public Write.Result put(String key, @Nullable Content old, byte @Nullable [] bytes) {
        Path file = requireNonNull(file(key));
        try {
            byte[] expected = old == null ? null : old.bytes();
            boolean written = bytes == null
                    ? AtomicFile.delete(file, requireNonNull(expected))
                    : AtomicFile.replace(file, expected, bytes);
            AtomicFile.sync(requireNonNull(file.getParent()));
            return written ? Write.Result.WRITTEN : Write.Result.CHANGED;
        } catch (IOException e) {
            throw DendroException.of("write", file, e);
        }
    }

    @Override
    public void sweep(long pid) {
        Stream.concat(
                        Stream.of(folder),
                        list("").map(entry ->
                                requireNonNull(folder.resolve(entry.key()).getParent())))
                .distinct()
                .forEach(each -> AtomicFile.sweep(each, pid));
    }

    /** Null unless the key is a path that stays inside the folder. */
    private @Nullable Path file(String key) {
        List<String> names = List.of(key.split("/", -1));
        boolean leaves = names.stream().anyMatch(name -> name.matches("(?s)\\.{0,2}|.*[\\p{Cc}\\p{Cs}\\\\].*"));
        try {
            Path usual = folder.resolve(key + suffix);
            if (leaves || (!deep && names.size() > 1) || !usual.startsWith(folder)) {
                return null;
            }
            Path file = Stream.of(suffix, suffix.toUpperCase(Locale.ROOT), suffix.replace(".s", ".S"))
                    .map(ending -> folder.resolve(key + ending))
                    .filter(each -> only == null ? Files.exists(each) : only.equals(each))
                    .findFirst()
                    .orElse(usual);
            return only == null || only.equals(file) ? file : null;
        } catch (InvalidPathException noFileName) {
            return null;
        }
    }

    private void collect(Path from, String path, String prefix, int depth, List<Entry> entries) {
        for (Path child : Folders.children(from)) {
            String inside = path + Folders.name(child) + "/";
            if (!Files.isDirectory(child)) {
                add(child, path, entries);
            } else if (deep && depth < DEEPEST && (inside.startsWith(prefix) || prefix.startsWith(inside))) {
                collect(child, inside, prefix, depth + 1, entries);
            }
        }
    }

    private void add(Path file, String path, List<Entry> entries) {
        String name = Folders.name(file);
        int end = name.length() - suffix.length();
        Entry entry =
                end > 0 && name.regionMatches(true, end, suffix, 0, suffix.length()) && !AtomicFile.isTemporary(file)
                        ? entry(path + name.substring(0, end), file)
                        : null;
        if (entry != null) {
            entries.add(entry);
        }
    }

    private static @Nullable Entry entry(String key, Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return attributes.isDirectory()
                    ? null
                    : new Entry(
                            key, new Store.Stamp(attributes.lastModifiedTime().toInstant(), attributes.size()), "");
        } catch (IOException e) {
            // A file that is there is listed, and reading it tells what is wrong.
            return Files.exists(file, LinkOption.NOFOLLOW_LINKS) ? new Entry(key, null, "") : null;
        }
    }
}

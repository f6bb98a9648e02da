package dendro.model.store;

import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Origin;
import dendro.model.save.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The files of a shelf at one moment, with the editor slot of each character. */
final class Listing {
    private final Map<Key, Entry> entries = new HashMap<>();

    /** @param key a character's key, or that of a map's world data */
    record Entry(
            Key key,
            Path file,
            int slot,
            boolean ambiguous,
            @Nullable String gap) {
        /** Null if the file has gone. A link to nowhere is still there, and reads as unreadable. */
        Store.@Nullable Stamp stamp() {
            try {
                BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
                return new Store.Stamp(attributes.lastModifiedTime().toInstant(), attributes.size());
            } catch (IOException unreachable) {
                // Reading the file gives the reason.
                return Files.notExists(file, LinkOption.NOFOLLOW_LINKS) ? null : new Store.Stamp(Instant.EPOCH, 0);
            }
        }

        @Nullable
        Origin origin() {
            Store.Stamp stamp = stamp();
            return stamp == null ? null : new Origin(file.toString(), stamp.modified(), slot, ambiguous, gap);
        }
    }

    Listing(Shelf shelf) {
        List<Path> characters = shelf.files(shelf.characters());
        Map<String, String> gaps = shelf.hasSlots() ? gaps(characters) : Map.of();
        for (int slot = 0; slot < characters.size(); slot++) {
            Path file = characters.get(slot);
            String id = Shelf.stem(file);
            if (shelf.includes(file)) {
                add(new Entry(
                        Key.character(shelf.release(), id), file, shelf.hasSlots() ? slot : -1, false, gaps.get(id)));
            }
        }
        for (Path file : shelf.files(shelf.maps())) {
            add(new Entry(new Key(shelf.release(), Kind.WORLD, Shelf.stem(file), "", 0), file, -1, false, null));
        }
    }

    Collection<Entry> entries() {
        return entries.values();
    }

    @Nullable
    Entry get(Key bundle) {
        return entries.get(bundle);
    }

    /** Two files have one key where names differ only in the case of {@code .json}. */
    private void add(Entry entry) {
        Key key = entry.key;
        for (Entry other = entries.get(key); other != null; other = entries.get(key)) {
            entries.put(key, new Entry(key, other.file, other.slot, true, other.gap));
            key = new Key(key.release(), key.kind(), key.place(), key.id(), key.twin() + 1);
        }
        entries.put(key, new Entry(key, entry.file, entry.slot, key.twin() > 0, entry.gap));
    }

    /** Names the first file after each gap, and the file that the next new character would overwrite. */
    private static Map<String, String> gaps(List<Path> files) {
        SortedMap<Integer, String> numbered = new TreeMap<>();
        for (Path file : files) {
            String id = Shelf.stem(file);
            if (id.length() >= 3
                    && id.length() <= 9
                    && (id.length() == 3 || id.charAt(0) != '0')
                    && id.chars().allMatch(c -> c >= '0' && c <= '9')) {
                numbered.put(Integer.parseInt(id), id);
            }
        }
        Map<String, String> gaps = new HashMap<>();
        int expected = 0;
        String firstMissing = null;
        for (Map.Entry<Integer, String> file : numbered.entrySet()) {
            if (file.getKey() != expected) {
                String missing = String.format(Locale.ROOT, "%03d.json is missing", expected);
                firstMissing = firstMissing == null ? missing : firstMissing;
                gaps.put(file.getValue(), missing + " before this file");
            }
            if (file.getKey() == files.size()) {
                gaps.put(file.getValue(), firstMissing + ", so the next new character will overwrite this one");
            }
            expected = file.getKey() + 1;
        }
        return gaps;
    }
}

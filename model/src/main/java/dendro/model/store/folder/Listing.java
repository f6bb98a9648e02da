package dendro.model.store.folder;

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
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The files of a persistence folder at one moment, with the editor slot of each character. */
final class Listing {
    private final List<ListedFile> characters;
    private final List<ListedFile> maps;
    private final List<Entry> entries;

    /**
     * @param key a character's key, or that of a map's world data
     * @param number the number that a character's file is named by, or -1
     */
    record Entry(
            Key key,
            ListedFile listed,
            int number,
            int slot,
            boolean ambiguous,
            @Nullable String gap) {
        private static Entry ofCharacter(PersistenceFolder persistence, ListedFile file, int slot) {
            String id = PersistenceFolder.stem(file.name());
            return new Entry(Key.character(persistence.release(), id), file, Listing.number(id), slot, false, null);
        }

        Path file() {
            return listed.path();
        }

        /** Null if the file has gone. A link to nowhere is still there, and reads as unreadable. */
        Store.@Nullable Stamp stamp() {
            return stamp(file());
        }

        static Store.@Nullable Stamp stamp(Path file) {
            try {
                BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
                return new Store.Stamp(attributes.lastModifiedTime().toInstant(), attributes.size());
            } catch (IOException unreachable) {
                // Reading the file gives the reason.
                return Files.notExists(file, LinkOption.NOFOLLOW_LINKS) ? null : new Store.Stamp(Instant.EPOCH, 0);
            }
        }

        Origin origin(Path file, Store.Stamp stamp) {
            return new Origin(file.toString(), stamp.modified(), slot, ambiguous, gap);
        }

        private Entry with(Key other, boolean shared, @Nullable String otherGap) {
            return new Entry(other, listed, number, slot, shared, otherGap);
        }
    }

    private Listing(PersistenceFolder persistence, boolean whole, List<ListedFile> characters, List<ListedFile> maps) {
        this.characters = characters;
        this.maps = maps;
        boolean slots = persistence.hasSlots();
        List<Entry> found = new ArrayList<>();
        for (ListedFile file : ListedFile.inGameOrder(characters)) {
            found.add(Entry.ofCharacter(persistence, file, slots ? found.size() : -1));
        }
        for (ListedFile file : ListedFile.inGameOrder(maps)) {
            Key world = new Key(persistence.release(), Kind.WORLD, PersistenceFolder.stem(file.name()), "", 0);
            found.add(new Entry(world, file, -1, -1, false, null));
        }
        found.sort((a, b) -> a.number >= 0 && b.number >= 0 ? a.number - b.number : a.key.compareTo(b.key));
        entries = found;
        if (slots && whole) {
            markGaps();
        }
        entries.removeIf(entry -> !persistence.includes(entry.listed));
        markTwins();
    }

    /**
     * Lists a persistence folder. If it has just the files that {@code last} has, there is nothing to sort, and that is returned.
     *
     * @param whole false for a few saves that were taken out of a game, whose numbers may have gaps
     */
    static Listing of(PersistenceFolder persistence, boolean whole, @Nullable Listing last) {
        List<ListedFile> characters = persistence.files(persistence.characters());
        List<ListedFile> maps = persistence.files(persistence.maps());
        return last != null && same(characters, last.characters) && same(maps, last.maps)
                ? last
                : new Listing(persistence, whole, characters, maps);
    }

    /** In key order. */
    List<Entry> entries() {
        return entries;
    }

    @Nullable
    Entry get(Key bundle) {
        int low = 0;
        int high = entries.size() - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int order = entries.get(middle).key.compareTo(bundle);
            if (order == 0) {
                return entries.get(middle);
            }
            low = order < 0 ? middle + 1 : low;
            high = order < 0 ? high : middle - 1;
        }
        return null;
    }

    private static boolean same(List<ListedFile> a, List<ListedFile> b) {
        boolean same = a.size() == b.size();
        for (int i = 0; same && i < a.size(); i++) {
            same = a.get(i).isSame(b.get(i));
        }
        return same;
    }

    /** The number in an id as the game writes one, padded to three digits; otherwise -1. */
    private static int number(String id) {
        if (id.length() < 3 || id.length() > 9 || (id.length() > 3 && id.charAt(0) == '0')) {
            return -1;
        }
        int number = 0;
        for (int i = 0; i < id.length(); i++) {
            if (id.charAt(i) < '0' || id.charAt(i) > '9') {
                return -1;
            }
            number = number * 10 + id.charAt(i) - '0';
        }
        return number;
    }

    /** Two files have one key where names differ only in the case of {@code .json}. */
    private void markTwins() {
        for (int i = 1; i < entries.size(); i++) {
            Entry first = entries.get(i - 1);
            Entry twin = entries.get(i);
            Key key = first.key;
            if (key.id().equals(twin.key.id()) && key.place().equals(twin.key.place())) {
                entries.set(i - 1, first.with(key, true, first.gap));
                entries.set(
                        i,
                        twin.with(
                                new Key(key.release(), key.kind(), key.place(), key.id(), key.twin() + 1),
                                true,
                                first.gap));
            }
        }
    }

    /** Names the first file after each gap, and the file that the next new character would overwrite. */
    private void markGaps() {
        int expected = 0;
        String firstMissing = null;
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            if (entry.number < expected) {
                continue;
            }
            if (entry.number != expected) {
                String missing = String.format(Locale.ROOT, "%03d.json is missing", expected);
                firstMissing = firstMissing == null ? missing : firstMissing;
                entries.set(i, entry.with(entry.key, false, missing + " before this file"));
            }
            if (entry.number == characters.size()) {
                entries.set(
                        i,
                        entry.with(
                                entry.key,
                                false,
                                firstMissing + ", so the next new character will overwrite this character"));
            }
            expected = entry.number + 1;
        }
    }
}

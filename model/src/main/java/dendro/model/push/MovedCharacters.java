package dendro.model.push;

import dendro.model.change.Rebase;
import dendro.model.journal.Journal;
import dendro.model.journal.JournalEntry;
import dendro.model.save.Capability;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.save.Store;
import dendro.model.scan.Scan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the characters that earlier pushes wrote. In a folder, a key names a file, and characters trade files. */
final class MovedCharacters {
    private MovedCharacters() {}

    /** The entries by the keys that their saves have now. A character that is gone from a file in use has none. */
    static Map<Key, List<JournalEntry>> byPresentKey(List<JournalEntry> entries, Journal journal, Store store) {
        Map<Key, List<JournalEntry>> found = new HashMap<>();
        List<Key> files = store.can(Capability.EDITOR_SLOTS)
                ? entries.stream()
                        .map(JournalEntry::key)
                        .filter(key -> key.kind() == Kind.CHARACTER)
                        .distinct()
                        .toList()
                : List.of();
        Map<Key, String> names = names(store, files.iterator());
        Set<Key> unsure = Set.copyOf(files);
        List<JournalEntry> displaced = new ArrayList<>();
        for (JournalEntry entry : entries) {
            if (unsure.contains(entry.key()) && !entry.name().equals(names.get(entry.key()))) {
                displaced.add(entry);
            } else {
                found.computeIfAbsent(entry.key(), unused -> new ArrayList<>()).add(entry);
            }
        }
        if (displaced.isEmpty()) {
            return found;
        }
        Map<String, List<Key>> byName = new HashMap<>();
        names(
                        store,
                        store.list().stream()
                                .map(Store.Bundle::key)
                                .filter(key -> key.kind() == Kind.CHARACTER)
                                .iterator())
                .forEach((key, name) -> byName.computeIfAbsent(name, unused -> new ArrayList<>())
                        .add(key));
        for (JournalEntry entry : displaced) {
            // Of several namesakes, each may be the one, so all count.
            List<Key> places = byName.getOrDefault(entry.name(), List.of()).stream()
                    .filter(key -> key.release().equals(entry.key().release()))
                    .toList();
            if (places.isEmpty() && !holdsAnother(entry, journal, store)) {
                places = List.of(entry.key());
            }
            places.forEach(key ->
                    found.computeIfAbsent(key, unused -> new ArrayList<>()).add(entry));
        }
        return found;
    }

    private static Map<Key, String> names(Store store, Iterator<Key> keys) {
        Map<Key, String> names = new HashMap<>();
        Scan.chunks(keys, Scan.BUNDLES_PER_TASK)
                .forEachRemaining(some -> store.read(some).forEach((key, save) -> names.put(key, save.name())));
        return names;
    }

    /** False if the character was only renamed. */
    private static boolean holdsAnother(JournalEntry entry, Journal journal, Store store) {
        Save now = store.read(List.of(entry.key())).get(entry.key());
        return now != null
                && Rebase.isSomeoneElse(journal.changes(List.of(entry)).get(0).save(), now);
    }
}

package dendro.model.push;

import static java.util.Objects.requireNonNullElse;

import dendro.model.change.Rebase;
import dendro.model.journal.Journal;
import dendro.model.journal.JournalEntry;
import dendro.model.json.Json;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonPath;
import dendro.model.save.Capability;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.save.Store;
import dendro.model.scan.Scan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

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
        Map<Key, String> names = new HashMap<>();
        read(store, files, save -> names.put(save.key(), save.name()));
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
        Map<List<Json>, List<Key>> byOrigin = new HashMap<>();
        List<Key> all = store.list().stream()
                .map(Store.Bundle::key)
                .filter(key -> key.kind() == Kind.CHARACTER)
                .toList();
        read(store, all, save -> {
            byName.computeIfAbsent(save.name(), unused -> new ArrayList<>()).add(save.key());
            byOrigin.computeIfAbsent(origin(save), unused -> new ArrayList<>()).add(save.key());
        });
        for (JournalEntry entry : displaced) {
            // Of several namesakes, each may be the one, so all count.
            List<Key> places = byName.getOrDefault(entry.name(), List.of()).stream()
                    .filter(key -> key.release().equals(entry.key().release()))
                    .toList();
            if (places.isEmpty()) {
                places = renamed(journal.changes(List.of(entry)).get(0).save(), byOrigin, store);
            }
            places.forEach(key ->
                    found.computeIfAbsent(key, unused -> new ArrayList<>()).add(entry));
        }
        return found;
    }

    private static void read(Store store, List<Key> keys, Consumer<Save> sink) {
        Scan.chunks(keys.iterator(), Scan.BUNDLES_PER_TASK)
                .forEachRemaining(some -> store.read(some).values().forEach(sink));
    }

    /** Where a character may be whose name nobody has now: wherever it alone has its account and creation time, or else in its old file. */
    private static List<Key> renamed(Save written, Map<List<Json>, List<Key>> byOrigin, Store store) {
        List<Key> alike = byOrigin.getOrDefault(origin(written), List.of());
        if (alike.size() == 1) {
            return alike;
        }
        Save now = store.read(List.of(written.key())).get(written.key());
        return now != null && Rebase.isSomeoneElse(written, now) ? List.of() : List.of(written.key());
    }

    private static List<Json> origin(Save character) {
        return Stream.of("playerId", "createdAt")
                .map(member -> requireNonNullElse(JsonPath.of(member).get(character.root()), JsonNull.NULL))
                .toList();
    }
}

package dendro.model.journal;

import dendro.model.save.Key;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How far a push got.
 *
 * @param all the last entry of each save; a push that tried again has earlier ones too
 * @param damage why a whole batch can't be read, so that it is unknown which saves it had; null if all can
 */
public record PushEntries(List<JournalEntry> all, @Nullable String damage) {
    public List<JournalEntry> in(JournalEntry.State state) {
        return all.stream().filter(entry -> entry.state() == state).toList();
    }

    public List<JournalEntry> open() {
        return all.stream().filter(JournalEntry::isOpen).toList();
    }

    /** The saves that are written, or may be, or are held. */
    public Set<Key> reached() {
        return all.stream()
                .filter(JournalEntry::isReached)
                .map(JournalEntry::key)
                .collect(Collectors.toSet());
    }
}

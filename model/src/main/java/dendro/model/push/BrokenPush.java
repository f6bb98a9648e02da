package dendro.model.push;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.journal.Journal;
import dendro.model.journal.JournalEntry;
import dendro.model.journal.PushEntries;
import dendro.model.journal.PushHeader;
import dendro.model.journal.Recipe;
import dendro.model.save.Key;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A push that broke off, and that no process is working on.
 *
 * @param recipe null if it has none, or that can't be read
 * @param damage why a part of its record can't be read, so that it is unknown which saves it concerns
 */
@Internal
public record BrokenPush(
        PushHeader header,
        @Nullable Recipe recipe,
        PushEntries entries,
        @Nullable String damage) {
    public static BrokenPush read(Journal journal, PushHeader header) {
        PushEntries entries = journal.entries(header.id());
        try {
            return new BrokenPush(header, journal.recipe(header), entries, entries.damage());
        } catch (DendroException e) {
            return new BrokenPush(header, null, entries, e.getMessage());
        }
    }

    /** Every save that it wrote, or still may. */
    public Set<Key> keys() {
        Set<Key> keys = remaining();
        keys.addAll(entries.reached());
        return keys;
    }

    /** The saves that it is known not to have written, and that resuming it would look at. */
    public Set<Key> remaining() {
        Set<Key> keys = new HashSet<>(recipe == null || header.planDone() ? List.of() : recipe.keys());
        keys.removeAll(entries.reached());
        entries.in(JournalEntry.State.PENDING).forEach(entry -> keys.add(entry.key()));
        return keys;
    }
}

package dendro.model.journal;

import static java.util.Objects.requireNonNullElse;

import dendro.model.change.Intent;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Works out what has been reverted, by following each push's notes to its reverts, and to theirs. */
public final class RevertSearch {
    private final Function<String, Notes> notes;
    private final Function<String, PushEntries> entriesOf;
    private final Predicate<String> isDamaged;
    private final Map<String, Reverts> known = new HashMap<>();

    /**
     * What a journal has noted of one push.
     *
     * @param unreadable the push itself if it is gone, or one of its reverts that is known to be lost; otherwise null
     */
    public record Notes(List<String> reverts, @Nullable String unreadable) {}

    /** Each function takes a push's id. */
    public RevertSearch(
            Function<String, Notes> notes, Function<String, PushEntries> entriesOf, Predicate<String> isDamaged) {
        this.notes = notes;
        this.entriesOf = entriesOf;
        this.isDamaged = isDamaged;
    }

    public Map<String, Reverts> of(Collection<String> pushIds) {
        Map<String, Reverts> reverts = new HashMap<>();
        pushIds.forEach(id -> reverts.put(id, of(id)));
        return reverts;
    }

    private Reverts of(String pushId) {
        Reverts found = known.get(pushId);
        if (found == null) {
            // Stands in while it is worked out, so that notes which were made to form a circle end the search.
            known.put(pushId, new Reverts(Map.of(), Map.of(), pushId));
            found = search(pushId);
            known.put(pushId, found);
        }
        return found;
    }

    private Reverts search(String pushId) {
        Map<String, String> done = new HashMap<>();
        Map<String, String> doubtful = new HashMap<>();
        Notes noted = notes.apply(pushId);
        String unreadable = noted.unreadable;
        for (String id : noted.reverts) {
            PushEntries entries = entriesOf.apply(id);
            Reverts undone = of(id);
            boolean trusted = !isDamaged.test(id) && undone.unreadable() == null;
            if (!trusted || entries.damage() != null) {
                unreadable = requireNonNullElse(undone.unreadable(), id);
            }
            for (JournalEntry entry : entries.all()) {
                String reference = entry.reverts();
                if (reference == null || !Intent.pushOf(reference).equals(pushId) || undone.of(entry.key()) != null) {
                    continue;
                }
                boolean written = entry.state() == JournalEntry.State.WRITTEN;
                if (written
                        && trusted
                        && !undone.doubtful().containsKey(entry.key().toString())) {
                    done.put(Intent.keyOf(reference), id);
                } else if (written || entry.isInDoubt()) {
                    doubtful.put(Intent.keyOf(reference), id);
                }
            }
        }
        return new Reverts(done, doubtful, unreadable);
    }
}

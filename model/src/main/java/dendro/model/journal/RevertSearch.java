package dendro.model.journal;

import static java.util.Objects.requireNonNullElse;

import dendro.model.change.Intent;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;

/** Works out what has been reverted, by following the notes in each push's folder to its reverts, and to theirs. */
final class RevertSearch {
    private final Map<String, Reverts> known = new HashMap<>();

    Reverts of(PushFolder push) {
        Reverts found = known.get(push.id());
        if (found == null) {
            // Stands in while it is worked out, so that notes which were made to form a circle end the search.
            known.put(push.id(), new Reverts(Map.of(), Map.of(), push.id()));
            found = search(push);
            known.put(push.id(), found);
        }
        return found;
    }

    private Reverts search(PushFolder push) {
        Map<String, String> done = new HashMap<>();
        Map<String, String> doubtful = new HashMap<>();
        String unreadable = Files.isDirectory(push.path()) ? null : push.id();
        for (String id : push.revertIds()) {
            PushFolder revert = push.sibling(id);
            if (revert == null) {
                continue;
            }
            PushEntries entries = revert.entries();
            Reverts undone = of(revert);
            boolean trusted = revert.header().damage() == null && undone.unreadable() == null;
            if (!trusted || entries.damage() != null) {
                unreadable = requireNonNullElse(undone.unreadable(), id);
            }
            for (JournalEntry entry : entries.all()) {
                String reference = entry.reverts();
                if (reference == null
                        || !Intent.pushOf(reference).equals(push.id())
                        || undone.of(entry.key()) != null) {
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

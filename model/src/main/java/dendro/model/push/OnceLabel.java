package dendro.model.push;

import static java.util.Objects.requireNonNull;

import dendro.model.Internal;
import dendro.model.journal.Journal;
import dendro.model.journal.JournalEntry;
import dendro.model.journal.PushEntries;
import dendro.model.journal.Reverts;
import dendro.model.json.JsonString;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Reason;
import dendro.model.save.Store;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The saves that already got a label, by any push that hasn't been reverted. */
@Internal
public final class OnceLabel {
    private final String label;
    private final Map<Key, JournalEntry> reached = new HashMap<>();
    private final Set<String> pushes = new HashSet<>();
    private final Set<String> partlyReverted = new HashSet<>();
    private @Nullable String damage;

    private OnceLabel(String label) {
        this.label = label;
    }

    /**
     * @param label empty for none, which stops no save
     * @param ownPush is left out
     */
    public static OnceLabel read(Journal journal, Store store, String label, String ownPush) {
        OnceLabel found = new OnceLabel(label);
        if (!label.isEmpty()) {
            journal.labelled(label).stream().filter(id -> !id.equals(ownPush)).forEach(found.pushes::add);
        }
        Map<String, Reverts> reverts = found.pushes.isEmpty() ? Map.of() : journal.reverts(found.pushes);
        List<JournalEntry> labelled = new ArrayList<>();
        for (String id : found.pushes) {
            PushEntries entries = journal.entries(id);
            if (!requireNonNull(reverts.get(id)).done().isEmpty()) {
                found.partlyReverted.add(id);
            }
            found.damage = entries.damage() != null ? "the record of push " + id + " is damaged" : found.damage;
            entries.all().stream()
                    .filter(entry ->
                            entry.isReached() && requireNonNull(reverts.get(id)).of(entry.key()) == null)
                    .forEach(labelled::add);
        }
        MovedCharacters.byPresentKey(labelled, journal, store)
                .forEach((key, entries) -> entries.forEach(entry ->
                        found.reached.merge(key, entry, (first, second) -> first.isInDoubt() ? second : first)));
        return found;
    }

    /** Why a save must not get the label now; null if it may. */
    public @Nullable Receipt obstacle(Key key) {
        JsonString quoted = new JsonString(label);
        JournalEntry entry = reached.get(key);
        if (entry != null && entry.isInDoubt()) {
            return Receipt.of(
                    key,
                    Outcome.REFUSED,
                    Reason.UNFINISHED_PUSH,
                    "Push " + entry.pushId() + " may already have given the save " + quoted
                            + ". Check the save, then resume or abandon that push");
        } else if (entry != null) {
            return Receipt.of(
                    key,
                    Outcome.SKIPPED,
                    Reason.ALREADY_LABELLED,
                    entry.state() == JournalEntry.State.HELD
                            ? "Push " + entry.pushId() + " already holds " + quoted + " for the save"
                            : "The save already got " + quoted + ", in push " + entry.pushId()
                                    + (entry.key().equals(key) ? "" : ", when its key was " + entry.key())
                                    + (partlyReverted.contains(entry.pushId())
                                            ? ". That push has been reverted, but not for this save. Check the save, and use another label if it must get the change again"
                                            : ""));
        }
        return damage == null
                ? null
                : Receipt.of(
                        key,
                        Outcome.REFUSED,
                        Reason.DAMAGED_RECORD,
                        "Dendro can't tell who got " + quoted + ", because " + damage);
    }

    /** Whether a push has this label, so that the label alone keeps it from being repeated. */
    boolean isOf(String pushId) {
        return pushes.contains(pushId);
    }
}

package dendro.model.plan;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.journal.Journal;
import dendro.model.journal.JournalEntry;
import dendro.model.journal.PushHeader;
import dendro.model.journal.Reverts;
import dendro.model.json.JsonPath;
import dendro.model.push.FreshSaves;
import dendro.model.save.Key;
import dendro.model.save.Store;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the journal says of single saves, held against the source as it is now. */
public final class SaveHistory {
    private final Store store;
    private final Journal journal;

    /** @param revertedBy the push that took it back, if one did */
    public record Pushed(
            PushHeader push, JournalEntry entry, @Nullable String revertedBy) {
        boolean stands() {
            return entry.state() == JournalEntry.State.WRITTEN && revertedBy == null;
        }
    }

    /** @param wentBack see {@link WentBack} */
    public record Detail(Pushed pushed, Change change, List<JsonPath> wentBack) {}

    public SaveHistory(Store store, Journal journal) {
        this.store = store;
        this.journal = journal;
    }

    /** The saves of one push. */
    public List<Pushed> saves(String pushId) {
        PushHeader push = journal.push(pushId);
        Reverts reverts = journal.reverts(push.id());
        return journal.entries(push.id()).all().stream()
                .map(entry -> new Pushed(push, entry, reverts.of(entry.key())))
                .toList();
    }

    /** The pushes to one save, newest first. */
    public List<Pushed> timeline(Key key) {
        Map<String, PushHeader> pushes = new LinkedHashMap<>();
        journal.pushesTo(List.of(key)).forEach(push -> pushes.put(push.id(), push));
        List<JournalEntry> entries = journal.timeline(List.of(key), List.copyOf(pushes.keySet()));
        Map<String, Reverts> reverts =
                journal.reverts(entries.stream().map(JournalEntry::pushId).toList());
        return entries.stream()
                .map(entry -> new Pushed(
                        requireNonNull(pushes.get(entry.pushId())),
                        entry,
                        requireNonNull(reverts.get(entry.pushId())).of(key)))
                .toList();
    }

    /** What each push wrote to one save, newest first. */
    public List<Detail> written(Key key) {
        return details(key, false);
    }

    /** As {@link #written}, and also the pushes that didn't write it, or haven't yet. */
    public List<Detail> tried(Key key) {
        return details(key, true);
    }

    private List<Detail> details(Key key, boolean unwrittenToo) {
        List<Detail> details = new ArrayList<>();
        List<Change> later = new ArrayList<>();
        for (Pushed pushed : timeline(key)) {
            boolean written = pushed.entry.state() == JournalEntry.State.WRITTEN;
            if (written || unwrittenToo) {
                Change change = journal.changes(List.of(pushed.entry)).get(0).loaded();
                details.add(new Detail(pushed, change, wentBack(pushed, change, later)));
                if (written) {
                    later.add(change);
                }
            }
        }
        return details;
    }

    /** @throws DendroException if the push has no entry for the save */
    public Detail detail(String pushId, Key key) {
        List<JournalEntry> later = new ArrayList<>();
        for (Pushed pushed : timeline(key)) {
            if (pushed.push.id().equals(pushId)) {
                Change change = journal.changes(List.of(pushed.entry)).get(0).loaded();
                // The later changes are read only if they may explain something.
                boolean suspect = !wentBack(pushed, change, List.of()).isEmpty();
                return new Detail(
                        pushed, change, suspect ? wentBack(pushed, change, journal.changes(later)) : List.of());
            }
            if (pushed.entry.state() == JournalEntry.State.WRITTEN) {
                later.add(pushed.entry);
            }
        }
        throw new DendroException("The record of push " + pushId + " no longer has " + key);
    }

    private List<JsonPath> wentBack(Pushed pushed, Change change, List<Change> later) {
        return pushed.stands()
                ? WentBack.paths(change, new FreshSaves(store, List.of(change)).landed(change), later)
                : List.of();
    }
}

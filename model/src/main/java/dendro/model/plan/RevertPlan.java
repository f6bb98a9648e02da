package dendro.model.plan;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.journal.Journal;
import dendro.model.journal.JournalEntry;
import dendro.model.journal.PushEntries;
import dendro.model.journal.PushHeader;
import dendro.model.journal.Recipe;
import dendro.model.journal.Reverts;
import dendro.model.json.Difference;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.push.FieldVersions;
import dendro.model.push.FreshSaves;
import dendro.model.push.Planned;
import dendro.model.push.PushPlan;
import dendro.model.push.PushTarget;
import dendro.model.push.Receipt;
import dendro.model.realm.Archiving;
import dendro.model.save.Capability;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Reason;
import dendro.model.save.Refused;
import dendro.model.scan.OpenSource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes a push back: the inverse of each change that it wrote, and that no other push has reverted. */
public final class RevertPlan implements PushPlan {
    private static final int USUAL_BATCH = 256;

    private final OpenSource source;
    private final Journal journal;
    private final String id;
    private final boolean whole;
    private final @Nullable String unreadable;
    private final List<JournalEntry> entries;
    private final List<String> laterPushes;
    private final Set<String> copies = new HashSet<>();

    /** A reset that was staged in the window is pushed as an edit. */
    private final Set<String> mayReplace = new HashSet<>();

    private final Map<String, Reverts> laterReverts = new ConcurrentHashMap<>();

    /** @param keys the saves to take back, with those that belong together with them; none for all */
    public RevertPlan(PushTarget target, String pushId, Collection<Key> keys) {
        source = target.source();
        journal = target.journal();
        // It is found out how far a crashed push got, be it this one or a revert of it.
        target.recovery().broken();
        PushHeader push = journal.push(pushId);
        id = push.id();
        whole = keys.isEmpty();
        PushEntries written = journal.entries(id);
        if (!push.finished() && written.all().stream().anyMatch(entry -> entry.move() && entry.isInDoubt())) {
            throw new Refused(
                    Reason.UNFINISHED_PUSH,
                    "Push " + id
                            + " changed linked saves, and Dendro can't tell whether one of them was written. Reverting the other save could duplicate what was moved. Resume or abandon the push first");
        }
        unreadable =
                written.damage() == null ? null : "A part of push " + id + " can't be reverted. " + written.damage();
        Reverts reverts = journal.reverts(id);
        entries = chosen(
                written.all().stream()
                        .filter(entry -> (entry.state() == JournalEntry.State.WRITTEN || entry.isInDoubt())
                                && reverts.of(entry.key()) == null)
                        .toList(),
                Set.copyOf(keys));
        List<PushHeader> newer = journal
                .pushesTo(entries.stream().map(JournalEntry::key).toList())
                .stream()
                .takeWhile(other -> !other.id().equals(id))
                .toList();
        laterPushes = newer.stream().map(PushHeader::id).toList();
        for (PushHeader other : newer) {
            if (other.kind() == Recipe.Kind.COPY) {
                copies.add(other.id());
            }
            if (other.kind() != Recipe.Kind.BULK && other.kind() != Recipe.Kind.MIGRATION) {
                mayReplace.add(other.id());
            }
        }
        for (JournalEntry entry : entries) {
            if (!source.store().covers(entry.key())) {
                throw new Refused(
                        Reason.OUTSIDE_SOURCE,
                        "Push " + id + " includes " + entry.key()
                                + ", which is outside the open source. Open the whole persistence folder");
            }
        }
    }

    /** The push that it takes back. */
    public String pushId() {
        return id;
    }

    /** Says so if a batch of the push is lost, so that the plan can't cover all that it wrote; otherwise null. */
    public @Nullable String unreadable() {
        return unreadable;
    }

    @Override
    public Recipe recipe() {
        return new Recipe(
                Recipe.Kind.REVERT,
                JsonObject.builder().add("push", id).build(),
                entries.stream().map(JournalEntry::key).toList());
    }

    /** A part for each of the push's batches. The groups go as one, since a resume may have split them. */
    @Override
    public Parts parts(Predicate<Key> wanted) {
        Collection<List<JournalEntry>> batches = entries.stream()
                .collect(Collectors.groupingBy(
                        entry -> entry.move() ? 0 : entry.batch(), TreeMap::new, Collectors.toList()))
                .values();
        return new Parts(
                batches.stream()
                        .map(batch -> Part.of(batch.size(), () -> plan(batch)))
                        .iterator(),
                entries.size(),
                USUAL_BATCH);
    }

    private List<JournalEntry> chosen(List<JournalEntry> standing, Set<Key> keys) {
        if (keys.isEmpty()) {
            return standing;
        }
        Set<Key> all = new HashSet<>(keys);
        List<JournalEntry> moves = standing.stream().filter(JournalEntry::move).toList();
        if (moves.stream().map(JournalEntry::key).anyMatch(keys::contains)) {
            Map<String, List<Key>> groups = journal.changes(moves).stream()
                    .collect(Collectors.groupingBy(
                            change -> String.valueOf(change.intent().group()),
                            Collectors.mapping(Change::key, Collectors.toList())));
            groups.values().stream()
                    .filter(group -> !Collections.disjoint(keys, group))
                    .forEach(all::addAll);
        }
        return standing.stream().filter(entry -> all.contains(entry.key())).toList();
    }

    private List<Planned> plan(List<JournalEntry> batch) {
        List<Planned> planned = new ArrayList<>();
        batch.stream()
                .filter(JournalEntry::isInDoubt)
                .forEach(
                        entry -> planned.add(
                                Planned.stopped(
                                        Receipt.of(
                                                entry.key(),
                                                Outcome.REFUSED,
                                                Reason.UNRECOGNISED,
                                                "Dendro can't tell whether push " + id
                                                        + " wrote this save, so the save is not reverted. If the save has the change, undo the change with a new edit"))));
        List<JournalEntry> written =
                batch.stream().filter(entry -> !entry.isInDoubt()).toList();
        List<Change> changes;
        try {
            changes = journal.changes(written).stream().map(Change::loaded).toList();
        } catch (DendroException e) {
            written.forEach(entry -> planned.add(Planned.stopped(Receipt.of(
                    entry.key(),
                    Outcome.REFUSED,
                    Reason.DAMAGED_RECORD,
                    "The save's old values can't be read. " + e.getMessage()))));
            return planned;
        }
        Map<Key, List<JournalEntry>> later =
                journal.timeline(changes.stream().map(Change::key).toList(), laterPushes).stream()
                        .filter(entry -> entry.state() == JournalEntry.State.WRITTEN || entry.isInDoubt())
                        .collect(Collectors.groupingBy(JournalEntry::key));
        Map<Key, List<JsonPath>> wentBack = wentBack(changes, later);
        for (Change change : replacedSince(changes, later)) {
            wentBack.put(change.key(), List.copyOf(change.intent().counted()));
        }
        Set<Key> renamed = source.store()
                .stamps(changes.stream()
                        .filter(change -> change.intent().newPlace() != null)
                        .map(change -> change.keyAfter().world())
                        .collect(Collectors.toSet()))
                .keySet();
        Set<Key> deleted = deletedAfterArchiving(changes);
        Set<Key> migratedAgain = migratedAgain(changes, later);
        for (Change change : changes) {
            if (migratedAgain.contains(change.key())) {
                planned.add(Planned.stopped(Receipt.of(
                        change.key(),
                        Outcome.REFUSED,
                        Reason.UNSUPPORTED,
                        "The save went back to its old version after push " + id
                                + ", and a later push migrated it again. Revert that push instead")));
                continue;
            }
            if (deleted.contains(change.key())) {
                Intent back = change.inverse()
                        .intent()
                        .withCounted(Set.of())
                        .withNote("brings back " + change.save().name() + ", whom the backend deleted")
                        .withReverts(Intent.reference(id, change.key()))
                        .withRevertsAll(whole);
                planned.add(Planned.earlier(new Change(change.key(), null, change.beforeDocument(), back)));
                continue;
            }
            // An earlier revert may have given the map its old name back already.
            boolean stillRenamed = change.intent().newPlace() == null
                    || renamed.contains(change.keyAfter().world());
            planned.add(Planned.earlier(inverse(
                    stillRenamed ? change : change.with(change.intent().withNewPlace(null)),
                    wentBack.getOrDefault(change.key(), List.of()),
                    later.getOrDefault(change.key(), List.of()).stream().anyMatch(this::isStandingMove))));
        }
        return planned;
    }

    /** The saves whose versions come from a later migration, which may have had other steps. */
    private Set<Key> migratedAgain(List<Change> changes, Map<Key, List<JournalEntry>> later) {
        List<Change> raising = changes.stream()
                .filter(change -> later.containsKey(change.key())
                        && !FieldVersions.raised(change).isEmpty())
                .toList();
        Map<Key, List<Change>> since = readable(raising.stream()
                .flatMap(change -> requireNonNull(later.get(change.key())).stream())
                .filter(this::isStanding)
                .toList());
        Set<Key> keys = new HashSet<>();
        for (Change change : raising) {
            for (Change other : since.getOrDefault(change.key(), List.of())) {
                if (FieldVersions.raised(other).stream()
                        .filter(FieldVersions.raised(change)::contains)
                        .anyMatch(field -> FieldVersions.of(other.beforeDocument(), field)
                                < FieldVersions.of(change.after(), field))) {
                    keys.add(change.key());
                }
            }
        }
        return keys;
    }

    /** The characters that the push archived, and that the backend has deleted since. Their rows are made anew. */
    private Set<Key> deletedAfterArchiving(List<Change> changes) {
        Set<Key> archived = changes.stream()
                .filter(change -> source.store().can(Capability.ROW_SHAPE)
                        && Archiving.archives(change.beforeDocument(), change.after()))
                .map(Change::key)
                .collect(Collectors.toCollection(HashSet::new));
        if (!archived.isEmpty()) {
            archived.removeAll(source.store().read(archived).keySet());
        }
        return archived;
    }

    private Change inverse(Change change, List<JsonPath> wentBack, boolean movedSince) {
        Change inverse = change.inverse();
        Set<JsonPath> counted = new HashSet<>(inverse.intent().counted());
        // An addition that a server has overwritten is gone already, and must not be subtracted as well.
        wentBack.stream()
                .map(Difference.follower(change.lastParsed(), inverse.lastParsed()))
                .forEach(counted::remove);
        Intent intent = inverse.intent()
                .withCounted(counted)
                .withReverts(Intent.reference(id, change.key()))
                .withRevertsAll(whole);
        // The file may hold someone else by now. As a group of its own, the revert is never merged into them.
        return inverse.with(intent.group() == null && movedSince ? intent.inGroup(intent.reverts()) : intent);
    }

    /**
     * The changes that counted something in a save that a reset or a copy has replaced since. What they added may be
     * gone already, so their reverts are merged like hand edits, and clash where that can't be told.
     */
    private List<Change> replacedSince(List<Change> changes, Map<Key, List<JournalEntry>> later) {
        List<Change> replaced = new ArrayList<>();
        List<Change> counting = changes.stream()
                .filter(change -> !change.intent().counted().isEmpty())
                .toList();
        List<JournalEntry> candidates = counting.stream()
                .flatMap(change -> later.getOrDefault(change.key(), List.of()).stream())
                .filter(entry -> mayReplace.contains(entry.pushId()) && isStanding(entry))
                .toList();
        Set<Key> copied = candidates.stream()
                .filter(entry -> copies.contains(entry.pushId()))
                .map(JournalEntry::key)
                .collect(Collectors.toSet());
        Map<Key, List<Change>> since = readable(candidates);
        for (Change change : counting) {
            if (copied.contains(change.key())
                    || since.getOrDefault(change.key(), List.of()).stream()
                            .anyMatch(other -> other.intent().purpose().restores())) {
                replaced.add(change);
            }
        }
        if (!replaced.isEmpty()) {
            source.warnings()
                    .accept(
                            "A reset or a copy has replaced " + some(replaced) + " since push " + id
                                    + ". In those saves, the revert restores the old values instead of subtracting the amounts that the push added.");
        }
        return replaced;
    }

    private static String some(List<Change> changes) {
        return changes.get(0).key()
                + (changes.size() == 1 ? "" : " and " + Words.count(changes.size() - 1, "other save"));
    }

    /** What was added to, and what the game has put back as it was. */
    private Map<Key, List<JsonPath>> wentBack(List<Change> changes, Map<Key, List<JournalEntry>> later) {
        List<Change> adding = changes.stream()
                .filter(change -> !change.intent().counted().isEmpty())
                .toList();
        FreshSaves fresh = new FreshSaves(source.store(), adding);
        List<Change> suspects = adding.stream()
                .filter(change -> !WentBack.additions(change, fresh.landed(change), List.of())
                        .isEmpty())
                .toList();
        Map<Key, List<Change>> since = readable(suspects.stream()
                .flatMap(change -> later.getOrDefault(change.key(), List.of()).stream())
                .toList());
        Map<Key, List<JsonPath>> wentBack = new HashMap<>();
        for (Change change : suspects) {
            List<JsonPath> paths =
                    WentBack.additions(change, fresh.landed(change), since.getOrDefault(change.key(), List.of()));
            if (!paths.isEmpty()) {
                wentBack.put(change.key(), paths);
            }
        }
        if (!wentBack.isEmpty()) {
            List<Change> skipped = suspects.stream()
                    .filter(change -> wentBack.containsKey(change.key()))
                    .toList();
            source.warnings()
                    .accept(
                            "In " + some(skipped) + ", "
                                    + requireNonNull(wentBack.get(skipped.get(0).key()))
                                            .get(0)
                                            .generalised() + " is back at its value from before push " + id
                                    + ", so nothing is subtracted. A server may have overwritten the push. If the player spent the amount instead, subtract it with a new edit.");
        }
        return wentBack;
    }

    /** By save. If they can't be read they explain nothing, and so less is taken away. */
    private Map<Key, List<Change>> readable(List<JournalEntry> later) {
        try {
            return journal.changes(later).stream().collect(Collectors.groupingBy(Change::key));
        } catch (DendroException e) {
            source.warnings().accept("A later push to these saves can't be read. " + e.getMessage());
            return Map.of();
        }
    }

    private boolean isStandingMove(JournalEntry entry) {
        return entry.move() && isStanding(entry);
    }

    /** Whether a later write is no revert, and hasn't been reverted. */
    private boolean isStanding(JournalEntry entry) {
        return entry.reverts() == null
                && laterReverts
                                .computeIfAbsent(entry.pushId(), journal::reverts)
                                .of(entry.key())
                        == null;
    }
}

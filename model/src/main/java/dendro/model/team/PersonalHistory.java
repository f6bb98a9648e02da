package dendro.model.team;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.home.SnapshotChain;
import dendro.model.home.SnapshotHeader;
import dendro.model.home.SnapshotStorage;
import dendro.model.journal.FileJournal;
import dendro.model.journal.JournalEntry;
import dendro.model.journal.Lease;
import dendro.model.journal.PushHeader;
import dendro.model.journal.Recipe;
import dendro.model.journal.Reverts;
import dendro.model.json.Clash;
import dendro.model.push.BrokenPush;
import dendro.model.store.sql.Queries;
import dendro.model.stored.Spool;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One person's journal and snapshots of a realm, to be copied into its team. The files stay as they are. */
public record PersonalHistory(FileJournal journal, SnapshotStorage snapshots, Supplier<Spool> spools) {
    /** The pushes that the team doesn't have, and hasn't had, oldest first. */
    List<PushHeader> newPushes(@Nullable Queries team) {
        List<PushHeader> pushes = new ArrayList<>(journal.pushes());
        if (team != null && !pushes.isEmpty()) {
            Set<String> known = imported(team);
            pushes.removeIf(push -> known.contains(push.id()));
        }
        Collections.reverse(pushes);
        return pushes;
    }

    /** Those whose names the team has never had. */
    List<SnapshotHeader> newSnapshots(@Nullable Queries team) {
        Set<String> taken = team == null
                ? Set.of()
                : team
                        .rows(
                                "SELECT name FROM dendro.snapshots UNION SELECT substring(details FROM 'Removed the snapshot (.*)') FROM dendro.events")
                        .stream()
                        .map(row -> row.text(0))
                        .collect(Collectors.toSet());
        return snapshots.all().stream()
                .filter(snapshot -> !snapshot.name().isEmpty() && !taken.contains(snapshot.name()))
                .toList();
    }

    /** @throws DendroException if one of the pushes is still running */
    void copyInto(Queries team) {
        List<PushHeader> pushes = newPushes(team);
        Map<String, Reverts> reverts =
                journal.reverts(pushes.stream().map(PushHeader::id).toList());
        for (PushHeader push : pushes) {
            try (Lease lease = journal.lease(push.id())) {
                if (lease == null) {
                    throw new DendroException("Push " + push.id() + " is still running. Wait for it to end");
                }
                copy(
                        team,
                        lease.header(),
                        requireNonNull(reverts.get(push.id())).unreadable());
            }
        }
        if (!pushes.isEmpty()) {
            team.rows(
                    "INSERT INTO dendro.events (action, details) VALUES ('import', ?)",
                    "Imported the pushes " + pushes.stream().map(PushHeader::id).collect(Collectors.joining(", ")));
        }
        for (SnapshotHeader snapshot : newSnapshots(team)) {
            Spool spool = spools.get();
            List<Change> saves = new ArrayList<>();
            SnapshotChain.of(snapshots, snapshot).forEach(save -> saves.add(spool.keep(save)));
            TeamSnapshots.write(
                    team,
                    new SnapshotHeader(
                            snapshot.name(),
                            snapshot.time(),
                            saves.size(),
                            snapshot.whole(),
                            snapshot.allSaveGames(),
                            UUID.randomUUID().toString(),
                            ""),
                    saves,
                    null,
                    false);
        }
    }

    /** What can't be read is left out, and the push is marked as damaged, so that the team is as careful as the files made Dendro. */
    private void copy(Queries team, PushHeader push, @Nullable String unreadableRevert) {
        BrokenPush record = BrokenPush.read(journal, push);
        Recipe recipe = record.recipe();
        Clash.Side preferred = push.preferred();
        String damage = record.damage();
        if (recipe != null && !push.finished() && (recipe.kind().isHandMade() || recipe.kind() == Recipe.Kind.RESET)) {
            damage = copyChanges(team, push.id(), 0, () -> journal.plannedChanges(push.id()), damage);
        }
        for (List<JournalEntry> batch : record.entries().all().stream()
                .collect(Collectors.groupingBy(JournalEntry::batch, TreeMap::new, Collectors.toList()))
                .values()) {
            int number = batch.get(0).batch();
            EntryRows.insert(team, batch);
            damage = copyChanges(team, push.id(), number, () -> journal.changes(push.id(), number), damage);
        }
        team.rows(
                "INSERT INTO dendro.pushes (id, at, author, message, kind, forced, preferred, asked_director, plan_done, finished, saves, kept, damage, unreadable_revert, recipe, labels, imported_by)"
                        + " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, session_user)",
                push.id(),
                push.time(),
                push.user(),
                push.message(),
                recipe == null ? null : recipe.kind().name(),
                push.forced(),
                preferred == null ? null : preferred.name(),
                push.askedDirector(),
                push.planDone(),
                push.finished(),
                push.saves(),
                journal.isKeptForGood(push.id()),
                damage,
                unreadableRevert,
                recipe == null ? null : recipe.toFile().bytes(),
                EntryRows.texts(journal.labels(push.id())));
    }

    /** Returns the push's damage, with that of this batch. */
    private static @Nullable String copyChanges(
            Queries team, String id, int batch, Supplier<List<Change>> read, @Nullable String damage) {
        List<Change> changes;
        try {
            changes = read.get();
        } catch (DendroException e) {
            return e.getMessage();
        }
        team.rows(
                "INSERT INTO dendro.batches (owner, batch, size) VALUES (?, ?, ?)",
                "push " + id,
                batch,
                changes.size());
        new ChangeRows("push " + id, batch).write(team, changes);
        return damage;
    }

    /** From the log, so that what the retention has removed doesn't come back. */
    private static Set<String> imported(Queries team) {
        return team
                .rows("SELECT regexp_split_to_table(details, ',? ') FROM dendro.events WHERE action = 'import'")
                .stream()
                .map(row -> row.text(0))
                .collect(Collectors.toSet());
    }
}

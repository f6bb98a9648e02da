package dendro.model.team;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.change.Change;
import dendro.model.file.Pause;
import dendro.model.journal.Erasure;
import dendro.model.journal.Journal;
import dendro.model.journal.JournalEntry;
import dendro.model.journal.Lease;
import dendro.model.journal.PushEntries;
import dendro.model.journal.PushFilter;
import dendro.model.journal.PushHeader;
import dendro.model.journal.Recipe;
import dendro.model.journal.RevertSearch;
import dendro.model.journal.Reverts;
import dendro.model.json.Clash;
import dendro.model.push.Role;
import dendro.model.save.Key;
import dendro.model.save.Store;
import dendro.model.save.Unreachable;
import dendro.model.store.sql.SqlRow;
import dendro.model.store.sql.TeamDatabase;
import dendro.model.stored.ChangeFile;
import dendro.model.stored.Spool;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A journal in the realm's database. The server sets each push's author and time. Only an admin takes locks and leases,
 * so to anyone else an unfinished push looks as if it were still running.
 */
final class TeamJournal implements Journal {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Duration LOCK_PAUSE = Duration.ofMillis(15);

    private final TeamDatabase database;
    private final Leases leases;
    private final Supplier<TeamState> state;
    private final Supplier<Spool> spools;
    private final PushRows headers;
    private final ReentrantLock local = new ReentrantLock(true);
    private @Nullable String turn;

    TeamJournal(TeamDatabase database, Leases leases, Supplier<TeamState> state, Supplier<Spool> spools) {
        this.database = database;
        this.leases = leases;
        this.state = state;
        this.spools = spools;
        headers = new PushRows((statement, values) -> {
            state.get().require(Role.VIEWER, "read the history");
            return database.rows(statement, values);
        });
    }

    @Override
    public boolean isInRealm() {
        return true;
    }

    @Override
    public List<PushHeader> pushes() {
        return headers.where("true");
    }

    @Override
    public List<PushHeader> pushesTo(Collection<Key> keys) {
        return headers.where(
                "id IN (SELECT push COLLATE \"default\" FROM dendro.entries WHERE save = ANY (?))",
                (Object) EntryRows.texts(keys));
    }

    @Override
    public List<PushHeader> search(PushFilter filter, List<Key> saves, @Nullable PushHeader after, int limit) {
        return headers.search(filter, saves, after, limit);
    }

    @Override
    public int count(PushFilter filter, List<Key> saves) {
        return headers.count(filter, saves);
    }

    @Override
    public List<Key> keys(String key) {
        return EntryRows.select(headers.database(), "WHERE save = ?", key).stream()
                .map(JournalEntry::key)
                .distinct()
                .toList();
    }

    @Override
    public Set<Key> keys() {
        return EntryRows.select(
                        headers.database(),
                        "WHERE ctid = ANY (ARRAY(SELECT DISTINCT ON (key) ctid FROM dendro.entries))")
                .stream()
                .map(JournalEntry::key)
                .collect(Collectors.toSet());
    }

    @Override
    public void erase(Erasure erasure) {
        new TeamErasure(database, erasure).run();
    }

    @Override
    public List<String> erasures() {
        return headers
                .database()
                .rows("SELECT " + SqlRow.timeOf("at")
                        + ", author, details FROM dendro.events WHERE action = 'erasure' ORDER BY id")
                .stream()
                .map(row -> Words.time(row.time(0)) + "  " + row.text(1) + "  " + row.text(2))
                .toList();
    }

    @Override
    public Object revision() {
        if (!mayRead()) {
            return "";
        }
        return List.of(
                unfinished(),
                database.row(
                                "SELECT concat_ws(' ', (SELECT max(id) FROM dendro.batches), (SELECT max(id) FROM dendro.events),"
                                        + " (SELECT count(*) FROM dendro.entries WHERE state = 'HELD'), (SELECT max(decided_at) FROM dendro.proposals))")
                        .text(0));
    }

    @Override
    public @Nullable PushHeader find(String id) {
        List<PushHeader> found = headers.where("id = ?", id);
        if (found.isEmpty() && !id.isEmpty()) {
            found = headers.where("starts_with(id, ?) OR right(id, ?) = ?", id, id.length(), id);
        }
        if (found.size() > 1) {
            throw new DendroException(
                    "Several pushes have the id " + id + ". See the source's history for the full ids");
        }
        return found.isEmpty() ? null : found.get(0);
    }

    @Override
    public List<PushHeader> unfinished() {
        return mayRead() ? headers.where("NOT finished") : List.of();
    }

    @Override
    public List<String> labelled(String label) {
        return headers
                .database()
                .rows("SELECT id, unnest(labels) FROM dendro.pushes WHERE cardinality(labels) > 0")
                .stream()
                .filter(row -> row.text(1).equalsIgnoreCase(label))
                .map(row -> row.text(0))
                .distinct()
                .toList();
    }

    @Override
    public List<JournalEntry> held() {
        return mayRead()
                ? EntryRows.select(
                        database,
                        "JOIN dendro.pushes p ON p.id = e.push COLLATE \"default\" WHERE state = 'HELD' ORDER BY p.at, batch, place")
                : List.of();
    }

    @Override
    public @Nullable Recipe recipe(PushHeader push) {
        if (push.damage() != null) {
            throw new DendroException(push.damage());
        }
        List<SqlRow> found = database.rows(
                "SELECT " + SqlRow.bytesOf("recipe") + " FROM dendro.pushes WHERE id = ? AND recipe IS NOT NULL",
                push.id());
        return push.kind() == null || found.isEmpty()
                ? null
                : Recipe.read(push.kind(), found.get(0).bytes(0), name(push.id()));
    }

    @Override
    public List<Change> plannedChanges(String id) {
        return changes(id, 0);
    }

    @Override
    public PushEntries entries(String id) {
        List<SqlRow> damage = database.rows("SELECT damage FROM dendro.pushes WHERE id = ? AND damage IS NOT NULL", id);
        return new PushEntries(
                EntryRows.last(EntryRows.select(database, "WHERE push = ? ORDER BY batch, place", id)),
                damage.isEmpty() ? null : damage.get(0).text(0));
    }

    @Override
    public List<Change> changes(String id, int batch) {
        return new ChangeRows("push " + id, batch).read(database, name(id), spools.get());
    }

    @Override
    public List<JournalEntry> timeline(Collection<Key> keys, List<String> pushIds) {
        if (pushIds.isEmpty()) {
            return List.of();
        }
        Set<Key> wanted = Set.copyOf(keys);
        Map<String, List<JournalEntry>> byPush = EntryRows.last(EntryRows.select(
                        database, "WHERE save = ANY (?) ORDER BY batch, place", (Object) EntryRows.texts(keys)))
                .stream()
                .filter(entry -> wanted.contains(entry.key()))
                .collect(Collectors.groupingBy(JournalEntry::pushId));
        return pushIds.stream()
                .flatMap(id -> byPush.getOrDefault(id, List.of()).stream())
                .toList();
    }

    @Override
    public Map<String, Reverts> reverts(Collection<String> pushIds) {
        Map<String, RevertSearch.Notes> known = revertNotes(pushIds);
        return new RevertSearch(
                        id -> requireNonNull((known.containsKey(id) ? known : revertNotes(List.of(id))).get(id)),
                        this::entries,
                        id -> false)
                .of(pushIds);
    }

    @Override
    public Set<Key> ownWrites(Map<Key, Store.Stamp> stamps) {
        if (!mayRead()) {
            return Set.of();
        }
        List<Key> keys = List.copyOf(stamps.keySet());
        return EntryRows.select(
                        database,
                        "WHERE (save, modified) IN (SELECT * FROM unnest(CAST(? AS text[]), CAST(? AS bigint[])))",
                        EntryRows.texts(keys),
                        EntryRows.texts(keys.stream()
                                .map(key -> requireNonNull(stamps.get(key))
                                        .modified()
                                        .toEpochMilli())
                                .toList()))
                .stream()
                .map(JournalEntry::key)
                .collect(Collectors.toSet());
    }

    @Override
    public String lastBatch() {
        return mayRead() ? database.row("SELECT max(id) FROM dendro.batches").text(0) : "";
    }

    @Override
    public Turn lock() {
        if (state.get().role() != Role.ADMIN) {
            return () -> {};
        }
        local.lock();
        try {
            String token = awaitTurn();
            turn = token;
            return () -> {
                turn = null;
                leases.release(token);
                local.unlock();
            };
        } catch (RuntimeException e) {
            local.unlock();
            throw e;
        }
    }

    @Override
    public Change prepare(Change change) {
        return ChangeFile.packed(change, true);
    }

    @Override
    public Lease begin(PushHeader header, Recipe recipe, List<Change> planned) {
        state.get().require(Role.ADMIN, "push");
        String token = requireNonNull(leases.tryTake(header.id()));
        Clash.Side preferred = header.preferred();
        String proposal = header.credit().proposal();
        try {
            byte[] stored = recipe.toFile().bytes();
            database.transaction(transaction -> {
                if (transaction
                        .row(
                                "SELECT dendro.begin_push(?, ?, ?, ?, ?, ?, ?, ?, ?)",
                                header.id(),
                                header.message(),
                                recipe.kind().name(),
                                header.forced(),
                                preferred == null ? null : preferred.name(),
                                header.askedDirector(),
                                proposal.isEmpty() ? null : proposal,
                                stored,
                                planned.size())
                        .flag(0)) {
                    new ChangeRows("push " + header.id(), 0).write(transaction, planned);
                }
            });
            return new TeamLease(database, leases, token, this::ownTurn, header, 0);
        } catch (RuntimeException e) {
            leases.release(token);
            throw e;
        }
    }

    @Override
    public @Nullable Lease lease(String id) {
        String token = state.get().role() == Role.ADMIN ? leases.tryTake(id) : null;
        if (token == null) {
            return null;
        }
        Lease lease = null;
        try {
            for (PushHeader header : headers.where("id = ?", id)) {
                int last = database.row(
                                "SELECT coalesce(max(batch), 0) FROM dendro.batches WHERE owner = ?", "push " + id)
                        .integer(0);
                lease = new TeamLease(database, leases, token, this::ownTurn, header, last);
            }
            return lease;
        } finally {
            if (lease == null) {
                leases.release(token);
            }
        }
    }

    @Override
    public void prune(Duration personal) {
        boolean more = state.get().role() == Role.ADMIN;
        while (more) {
            more = database.row("SELECT dendro.prune()").integer(0) > 0;
            ChangeRows.sweep(database);
        }
    }

    private String awaitTurn() {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            String token = leases.tryTake("source");
            if (token != null) {
                return token;
            } else if (System.nanoTime() - deadline > 0) {
                throw new Unreachable("Another Dendro has been writing to this realm for " + PATIENCE.toSeconds()
                        + " s without a pause");
            }
            Pause.of(LOCK_PAUSE);
        }
    }

    private @Nullable String ownTurn() {
        return local.isHeldByCurrentThread() ? turn : null;
    }

    private Map<String, RevertSearch.Notes> revertNotes(Collection<String> pushIds) {
        Map<String, RevertSearch.Notes> notes = new HashMap<>();
        pushIds.forEach(id -> notes.put(id, new RevertSearch.Notes(List.of(), id)));
        for (SqlRow push : database.rows(
                "SELECT id, unreadable_revert, (SELECT string_agg(DISTINCT e.push, ' ') FROM dendro.entries e"
                        + " WHERE e.reverts IS NOT NULL AND split_part(e.reverts, ' ', 1) = p.id) FROM dendro.pushes p WHERE id = ANY (?)",
                (Object) EntryRows.texts(pushIds))) {
            notes.put(
                    push.text(0),
                    new RevertSearch.Notes(
                            push.text(2).isEmpty()
                                    ? List.of()
                                    : List.of(push.text(2).split(" ", -1)),
                            push.textOrNull(1)));
        }
        return notes;
    }

    /** A login without a role can still list and check the saves. */
    private boolean mayRead() {
        return state.get().role() != Role.NONE;
    }

    private static String name(String id) {
        return "The record of push " + id;
    }
}

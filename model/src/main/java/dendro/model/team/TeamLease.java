package dendro.model.team;

import dendro.model.change.Change;
import dendro.model.file.Pause;
import dendro.model.journal.JournalEntry;
import dendro.model.journal.Lease;
import dendro.model.journal.PushHeader;
import dendro.model.save.CommitNote;
import dendro.model.save.Key;
import dendro.model.save.Store;
import dendro.model.save.Unreachable;
import dendro.model.store.sql.TeamDatabase;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The right to add to a push's record in a team's journal. Each statement checks that the lease still stands. */
final class TeamLease implements Lease {
    private static final Duration RETRY_PAUSE = Duration.ofMillis(250);
    private static final int RETRIES = 4;

    private final TeamDatabase database;
    private final Leases leases;
    private final String token;
    private final Supplier<@Nullable String> turn;
    /** The saves of the latest batch that were recorded with their rows. */
    private final Set<Key> committed = new HashSet<>();

    private PushHeader header;
    private int lastBatch;

    /** @param turn gives the token of the journal's lock while this thread has that */
    TeamLease(
            TeamDatabase database,
            Leases leases,
            String token,
            Supplier<@Nullable String> turn,
            PushHeader header,
            int lastBatch) {
        this.database = database;
        this.leases = leases;
        this.token = token;
        this.turn = turn;
        this.header = header;
        this.lastBatch = lastBatch;
    }

    @Override
    public PushHeader header() {
        return header;
    }

    @Override
    public int nextBatch() {
        return lastBatch + 1;
    }

    @Override
    public void append(List<Change> changes, List<JournalEntry> entries) {
        // If the answer is lost, the number may be taken, and so is never used again.
        lastBatch++;
        committed.clear();
        database.transaction(transaction -> {
            transaction.rows("SELECT dendro.fence(?)", (Object) tokens());
            if (EntryRows.append(transaction, entries)) {
                new ChangeRows("push " + header.id(), lastBatch).write(transaction, changes);
            }
        });
    }

    @Override
    public CommitNote commitNote(List<JournalEntry> batch, Set<Key> notOwn) {
        List<JournalEntry> entries = List.copyOf(batch);
        String[] tokens = tokens();
        return new CommitNote() {
            @Override
            public Statement recording(Map<Key, Long> written) {
                List<JournalEntry> outcomes = new ArrayList<>();
                for (JournalEntry entry : entries) {
                    Long time = written.get(entry.key());
                    if (time != null) {
                        outcomes.add(entry.written(
                                "",
                                notOwn.contains(entry.key()) ? null : new Store.Stamp(Instant.ofEpochMilli(time), 0)));
                    }
                }
                return EntryRows.recording(outcomes, tokens);
            }

            @Override
            public void confirm(Collection<Key> written) {
                committed.addAll(written);
            }

            @Override
            public Set<Key> committed() {
                confirm(readCommitted(entries.get(0).batch()));
                return Set.copyOf(committed);
            }
        };
    }

    @Override
    public void record(int batch, List<JournalEntry> entries) {
        amend(entries.stream()
                .filter(entry -> batch != lastBatch || !committed.contains(entry.key()))
                .toList());
    }

    @Override
    public void amend(Collection<JournalEntry> entries) {
        for (List<JournalEntry> batch : entries.stream()
                .collect(Collectors.groupingBy(JournalEntry::batch))
                .values()) {
            CommitNote.Statement recording = EntryRows.recording(batch, tokens());
            database.rows(recording.text(), recording.values().toArray());
        }
    }

    @Override
    public void endPlan() {
        call("mark_push(?, true, false)");
        header = header.withPlanDone();
    }

    @Override
    public void keepForGood(String why) {
        call("mark_push(?, false, true)");
    }

    @Override
    public void label(String label) {
        database.rows("SELECT dendro.label_push(?, ?) WHERE dendro.fence(?)", header.id(), label, tokens());
    }

    @Override
    public void finish(String why) {
        database.rows("SELECT dendro.finish_push(?, ?) WHERE dendro.fence(?)", header.id(), why, tokens());
        header = header.finishedWith(header.saves());
    }

    @Override
    public void reopen() {
        call("reopen_push(?)");
    }

    @Override
    public void discard() {
        call("discard_push(?)");
    }

    @Override
    public void close() {
        leases.release(token);
    }

    /** A database that has just dropped a connection may be restarting, so this tries for a moment. */
    private List<Key> readCommitted(int batch) {
        for (int tries = 1; ; tries++) {
            long start = System.nanoTime();
            try {
                leases.awaitTransactions(token);
                return EntryRows.select(
                                database, "WHERE push = ? AND batch = ? AND state = 'WRITTEN'", header.id(), batch)
                        .stream()
                        .map(JournalEntry::key)
                        .toList();
            } catch (Unreachable e) {
                if (tries == RETRIES
                        || System.nanoTime() - start > database.patience().toNanos() / 2) {
                    throw e;
                }
                Pause.of(RETRY_PAUSE);
            }
        }
    }

    /** @param function takes the push's id */
    private void call(String function) {
        database.rows("SELECT dendro." + function + " WHERE dendro.fence(?)", header.id(), tokens());
    }

    private String[] tokens() {
        String lock = turn.get();
        return lock == null ? new String[] {token} : new String[] {token, lock};
    }
}

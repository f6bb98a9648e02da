package dendro.model.store.sql;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.save.CommitNote;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Outcome;
import dendro.model.save.Reason;
import dendro.model.save.Store;
import dendro.model.save.Unreachable;
import dendro.model.save.Write;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides which of some writes share a transaction. */
final class WriteBatch {
    private final Database database;
    private final Map<Kind, Selects> tables;
    private final Map<Key, Write.Result> results = new HashMap<>();

    WriteBatch(Database database, Map<Kind, Selects> tables) {
        this.database = database;
        this.tables = tables;
    }

    /**
     * Makes all the writes or none.
     *
     * @throws DendroException only if none was made
     */
    Map<Key, Write.Result> together(List<Write> writes) {
        return checked(writes, true).results();
    }

    /**
     * Makes each write that can be made: by its revision if that works, and otherwise after reading its row.
     *
     * @throws DendroException only if none was made
     */
    Map<Key, Write.Result> each(List<Write> writes) {
        try {
            tables.values().forEach(table -> byRevision(table, writes));
            isolatingFailures(writes.stream()
                    .filter(write -> !results.containsKey(write.key()))
                    .toList());
        } catch (DendroException e) {
            if (results.isEmpty()) {
                throw e;
            }
            Reason reason = e instanceof Unreachable ? Reason.UNREACHABLE : Reason.WRITE_FAILED;
            Write.Result failed = new Write.Result(Outcome.FAILED, reason, String.valueOf(e.getMessage()));
            writes.forEach(write -> results.putIfAbsent(write.key(), failed));
        }
        return results;
    }

    /** A rejection leaves the writes without a result. They are then tried again, and the one to blame reports it. */
    private void byRevision(Selects table, List<Write> writes) {
        List<Update> updates = new ArrayList<>();
        for (Write write : writes) {
            Update update = Update.of(database, table.table(), write);
            if (update != null) {
                updates.add(update);
            }
        }
        if (updates.isEmpty()) {
            return;
        }
        Transaction.Ending ending = transaction(
                updates.stream().map(update -> update.plan().write()).toList(),
                connection -> new RevisionWrites(database, table, connection).run(updates));
        if (ending.kept()) {
            results.putAll(ending.results());
        }
    }

    /** A deferred constraint fails the commit and names no write, so a rejected batch is halved until one is left. */
    private void isolatingFailures(List<Write> writes) {
        if (writes.isEmpty()) {
            return;
        }
        Transaction.Ending ending = checked(writes, false);
        if (ending.kept() || writes.size() == 1) {
            results.putAll(ending.results());
        } else {
            isolatingFailures(writes.subList(0, writes.size() / 2));
            isolatingFailures(writes.subList(writes.size() / 2, writes.size()));
        }
    }

    private Transaction.Ending checked(List<Write> writes, boolean together) {
        return transaction(writes, connection -> {
            try (Statements statements = new Statements(database, connection)) {
                return new CheckedWrites(database, tables, connection, statements).run(writes, together);
            }
        });
    }

    /** If the writes have a note for the journal, it commits with them. */
    private Transaction.Ending transaction(List<Write> writes, Database.Work<Transaction.Ending> statements) {
        CommitNote note = writes.get(0).note();
        Transaction.Ending ended = Transaction.run(database, writes, connection -> {
            Transaction.Ending ending = statements.on(connection);
            if (note != null && ending.kept() && !written(ending).isEmpty()) {
                CommitNote.Statement recording = note.recording(times(connection, ending));
                database.query(connection, Sql.of(recording.text(), recording.values()));
            }
            return ending;
        });
        if (note != null && ended.kept()) {
            note.confirm(written(ended));
        }
        return ended;
    }

    private static List<Key> written(Transaction.Ending ending) {
        return ending.results().entrySet().stream()
                .filter(result -> result.getValue().outcome() == Outcome.WRITTEN)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The new {@code updatedAt} of each row that is written, or 0. */
    private Map<Key, Long> times(java.sql.Connection connection, Transaction.Ending ending) throws SQLException {
        Map<Key, Long> times = new HashMap<>();
        written(ending)
                .forEach(key -> times.put(
                        key, millis(requireNonNull(ending.results().get(key)).stamp())));
        for (Selects table : tables.values()) {
            Column time = table.table().column("updatedAt");
            List<Key> unknown = times.entrySet().stream()
                    .filter(each -> each.getValue() == 0
                            && each.getKey().kind() == table.table().kind())
                    .map(Map.Entry::getKey)
                    .toList();
            if (time != null && !unknown.isEmpty()) {
                table.byKey(connection, unknown, List.of(time.selected()))
                        .forEach(row -> times.replace(row.key(), millis(Selects.stamp(row.cell(0)))));
            }
        }
        return times;
    }

    private static long millis(Store.@Nullable Stamp stamp) {
        return stamp == null ? 0 : stamp.modified().toEpochMilli();
    }
}

package dendro.model.store.sql;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Outcome;
import dendro.model.save.Unreachable;
import dendro.model.save.Write;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Some writes in one short transaction. */
final class WriteTransaction {
    private final Database database;
    private final Map<Kind, Selects> tables;
    private final Map<Key, Write.Result> results = new HashMap<>();

    WriteTransaction(Database database, Map<Kind, Selects> tables) {
        this.database = database;
        this.tables = tables;
    }

    /**
     * @param together whether one write that can't be made stops the others
     * @throws Unreachable if none was made, because the database is away or locked
     */
    Map<Key, Write.Result> run(List<Write> writes, boolean together) {
        List<Write> left = new ArrayList<>(writes);
        while (!left.isEmpty()) {
            Write stopped = database.run(connection -> Optional.ofNullable(attempt(connection, left, together)))
                    .orElse(null);
            if (stopped == null) {
                break;
            }
            left.remove(stopped);
            if (together) {
                Write.Result why = requireNonNull(results.get(stopped.key()));
                left.forEach(write -> results.put(write.key(), why.forTheRestOf(stopped.key())));
                break;
            }
        }
        return results;
    }

    /** Returns the write that made it roll back, or null if it ran to its commit. */
    private @Nullable Write attempt(Connection connection, List<Write> writes, boolean together) throws SQLException {
        database.execute(connection, new Sql(database.begin()));
        Map<Key, Row> rows = new HashMap<>();
        for (Selects table : tables.values()) {
            List<Key> keys = writes.stream()
                    .map(Write::key)
                    .filter(key -> key.kind() == table.table().kind())
                    .toList();
            table.byKey(connection, keys, table.everyColumn()).forEach(row -> rows.put(row.key(), row));
        }
        Map<Key, Write.Result> made = new HashMap<>();
        for (Write write : writes) {
            Write.Result result = write(connection, write, rows.get(write.key()));
            made.put(write.key(), result);
            // After a failed statement PostgreSQL takes no other in the same transaction.
            if (result.outcome() == Outcome.FAILED || (together && result.outcome() != Outcome.WRITTEN)) {
                database.execute(connection, new Sql("ROLLBACK"));
                results.put(write.key(), result);
                return write;
            }
        }
        commit(connection, made);
        results.putAll(made);
        return null;
    }

    private Write.Result write(Connection connection, Write write, @Nullable Row row) throws SQLException {
        Selects table = requireNonNull(tables.get(write.key().kind()));
        RowWrite plan = new RowWrite(database, table.table(), write);
        if (!plan.fits(row)) {
            return Write.Result.CHANGED;
        }
        try {
            Sql statement = plan.statement(
                    row, Instant.now(), row != null ? row.cell("updatedAt") : anyTime(connection, table.table()));
            return database.execute(connection, statement) == 1 ? Write.Result.WRITTEN : Write.Result.CHANGED;
        } catch (SQLException e) {
            DendroException failure = database.describe(e);
            if (failure instanceof Unreachable) {
                throw e;
            }
            return Write.Result.failed(String.valueOf(failure.getMessage()));
        }
    }

    private @Nullable String anyTime(Connection connection, Table table) throws SQLException {
        Column time = table.column("updatedAt");
        List<@Nullable String[]> found = time == null
                ? List.of()
                : database.query(
                        connection,
                        new Sql("SELECT " + time.selected() + " FROM " + database.qualified(table.name())
                                + " AS t LIMIT 1"));
        return found.isEmpty() ? null : found.get(0)[0];
    }

    private void commit(Connection connection, Map<Key, Write.Result> made) throws SQLException {
        try {
            database.execute(connection, new Sql("COMMIT"));
        } catch (SQLException e) {
            if (!database.isBroken(e)) {
                throw e;
            }
            connection.close();
            Write.Result unknown =
                    Write.Result.unknown(database.describe(e).getMessage() + ", so the commit got no answer");
            made.replaceAll((key, result) -> result.outcome() == Outcome.WRITTEN ? unknown : result);
        }
    }
}

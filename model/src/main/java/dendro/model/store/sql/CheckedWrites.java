package dendro.model.store.sql;

import static java.util.Objects.requireNonNull;

import dendro.model.realm.RealmShape;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Outcome;
import dendro.model.save.Write;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads some rows, compares each with what its write expects, and writes them one by one, in one transaction. */
final class CheckedWrites {
    private final Database database;
    private final Map<Kind, Selects> tables;
    private final Connection connection;
    private final Statements statements;

    CheckedWrites(Database database, Map<Kind, Selects> tables, Connection connection, Statements statements) {
        this.database = database;
        this.tables = tables;
        this.connection = connection;
        this.statements = statements;
    }

    /** @param together whether any write that isn't made stops the others, and not only one that is rejected */
    Transaction.Ending run(List<Write> writes, boolean together) throws SQLException {
        Map<Key, Row> rows = new HashMap<>();
        for (Selects table : tables.values()) {
            List<Key> keys = writes.stream()
                    .map(Write::key)
                    .filter(key -> key.kind() == table.table().kind())
                    .toList();
            table.byKey(connection, keys, table.everyColumn()).forEach(row -> rows.put(row.key(), row));
        }
        Map<Key, Write.Result> results = new HashMap<>();
        for (Write write : writes) {
            Write.Result result;
            try {
                result = write(write, rows.get(write.key()));
            } catch (SQLException e) {
                return stoppedBy(write, Transaction.rejection(database, e), writes);
            }
            if (together && result.outcome() != Outcome.WRITTEN) {
                return stoppedBy(write, result, writes);
            }
            results.put(write.key(), result);
        }
        return new Transaction.Ending(true, results);
    }

    private static Transaction.Ending stoppedBy(Write stopped, Write.Result why, List<Write> writes) {
        Map<Key, Write.Result> results = new HashMap<>();
        writes.forEach(write -> results.put(write.key(), why.forTheRestOf(stopped.key())));
        results.put(stopped.key(), why);
        return new Transaction.Ending(false, results);
    }

    private Write.Result write(Write write, @Nullable Row row) throws SQLException {
        Selects table = requireNonNull(tables.get(write.key().kind()));
        RowWrite plan = new RowWrite(database, table.table(), write);
        boolean fits = row == null
                ? write.expected() == null
                : !row.isAmbiguous() && plan.fits(table.parser().document(row));
        if (!fits) {
            return Write.Result.CHANGED;
        }
        Sql statement = row == null ? plan.insert(anyTime(table.table())) : plan.change(row, plan.columns());
        return statements.changesRow(statement) ? Write.Result.WRITTEN : whyNoRow(table, plan, row);
    }

    /** A statement changes no row if someone else was quicker, but also if the table itself passes over it. */
    private Write.Result whyNoRow(Selects table, RowWrite plan, @Nullable Row before) throws SQLException {
        Write write = plan.write();
        List<Row> found = table.byKey(connection, List.of(write.key()), table.everyColumn());
        Row now = found.isEmpty() ? null : found.get(0);
        WriteInterceptors interference = database.interference(connection, table.table());
        if (sameCells(before, now, plan.columns())) {
            return Write.Result.failed(database.name() + " skipped the write to the table "
                    + table.table().name() + ": " + interference.causeOfSkip());
        }
        // A trigger or a rule can make the write itself, in place of the statement.
        boolean madeForIt = interference.canRewrite()
                && RealmShape.holds(now == null ? null : table.parser().document(now), write.content());
        return madeForIt ? Write.Result.WRITTEN : Write.Result.CHANGED;
    }

    private static boolean sameCells(@Nullable Row a, @Nullable Row b, List<Column> columns) {
        if (a == null || b == null) {
            return a == null && b == null;
        }
        return columns.stream().map(Column::member).allMatch(member -> Objects.equals(a.cell(member), b.cell(member)));
    }

    private @Nullable String anyTime(Table table) throws SQLException {
        Column time = table.column("updatedAt");
        if (time == null) {
            return null;
        }
        List<@Nullable String[]> found = database.query(
                connection,
                new Sql("SELECT " + time.selected() + " FROM " + database.qualified(table.name()) + " AS t LIMIT 1"));
        return found.isEmpty() ? null : found.get(0)[0];
    }
}

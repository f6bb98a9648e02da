package dendro.model.store.sql;

import dendro.model.save.Key;
import dendro.model.save.Store;
import dendro.model.save.Write;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Updates the rows of one table that are still exactly as they were read, in one transaction and without reading them. */
final class RevisionWrites {
    private final Database database;
    private final Selects selects;
    private final Table table;
    private final Connection connection;

    /** The new {@code updatedAt} of each row that was written. */
    private final Map<Key, @Nullable String> times = new HashMap<>();

    RevisionWrites(Database database, Selects selects, Connection connection) {
        this.database = database;
        this.selects = selects;
        this.table = selects.table();
        this.connection = connection;
    }

    /** An update gets no result if its row didn't match, or if a bulk statement can't name its columns' types. */
    Transaction.Ending run(List<Update> updates) throws SQLException {
        if (table.hasRowVersion()) {
            writeInBulk(updates);
        } else {
            writeEach(updates);
        }
        // Asked last: the updates hold a lock that keeps a new trigger out until the commit.
        boolean rewritten = database.interference(connection, table).canRewrite();
        Map<Key, Write.Result> results = new HashMap<>();
        if (rewritten && times.size() < updates.size()) {
            // A row that seems not to match may have been written by a trigger.
            return new Transaction.Ending(false, results);
        }
        RowRules rules = new RowRules(database, table);
        for (Update update : updates) {
            if (times.containsKey(update.key())) {
                Store.Stamp stamp = Selects.stamp(times.get(update.key()));
                boolean known = !rewritten && rules.keeps(update.plan().write());
                results.put(update.key(), known ? Write.Result.confirmed("", stamp) : Write.Result.WRITTEN);
            }
        }
        return new Transaction.Ending(true, results);
    }

    private void writeInBulk(List<Update> updates) throws SQLException {
        Map<List<Column>, List<Update>> byColumns = new LinkedHashMap<>();
        updates.forEach(update -> byColumns
                .computeIfAbsent(update.plan().columns(), columns -> new ArrayList<>())
                .add(update));
        for (Map.Entry<List<Column>, List<Update>> alike : byColumns.entrySet()) {
            if (BulkUpdate.canSet(table, alike.getKey())) {
                writeInBulk(alike.getKey(), alike.getValue());
            }
        }
    }

    private void writeInBulk(List<Column> columns, List<Update> updates) throws SQLException {
        for (int next = 0; next < updates.size(); ) {
            BulkUpdate bulk = new BulkUpdate(table, columns);
            while (next < updates.size() && !bulk.isFull()) {
                bulk.add(updates.get(next++));
            }
            for (@Nullable
            String[] line : database.query(connection, bulk.statement(database.qualified(table.name())))) {
                Key key = bulk.updateOf(line).key();
                if (times.containsKey(key)) {
                    throw Statements.severalRows();
                }
                times.put(key, BulkUpdate.timeOf(line));
            }
        }
    }

    /** Without a version, only all of a row's cells show that it is as it was read. */
    private void writeEach(List<Update> updates) throws SQLException {
        List<Column> compared = table.columns().stream()
                .filter(column -> column.cellType() != Column.CellType.BYTES)
                .toList();
        try (Statements statements = new Statements(database, connection)) {
            for (Update update : updates) {
                if (statements.changesRow(update.plan().change(update.row(), compared))) {
                    times.put(update.key(), null);
                }
            }
        }
        Column time = table.column("updatedAt");
        if (time != null) {
            selects.byKey(connection, List.copyOf(times.keySet()), List.of(time.selected()))
                    .forEach(row -> times.replace(row.key(), row.cell(0)));
        }
    }
}

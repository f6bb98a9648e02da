package dendro.model.store.sql;

import static java.util.Objects.requireNonNull;

import dendro.model.json.Document;
import dendro.model.json.JsonObject;
import dendro.model.realm.RealmShape;
import dendro.model.save.Write;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The statement for one write. */
final class RowWrite {
    private final Table table;
    private final String tableName;
    private final Write write;
    private final List<Column> columns;

    RowWrite(Database database, Table table, Write write) {
        this.table = table;
        this.tableName = database.qualified(table.name());
        this.write = write;
        columns = write.expected() == null || write.content() == null ? table.columns() : updated();
    }

    Write write() {
        return write;
    }

    /** Those that the write replaces. */
    List<Column> columns() {
        return columns;
    }

    /** Whether the members to be written are still as expected. A change to another one is neither lost nor in the way. */
    boolean fits(Document stored) {
        Document expected = write.expected();
        if (expected == null) {
            return false;
        } else if (write.content() == null || stored.root() == null || expected.root() == null) {
            return RealmShape.holds(stored, expected);
        }
        List<String> differing = RealmShape.dirty(RealmShape.root(stored), RealmShape.root(expected));
        return !differing.contains("updatedAt") && Collections.disjoint(differing, RealmShape.dirty(write));
    }

    /** An update or a deletion. It changes the row only if the compared columns are still as they were read. */
    Sql change(Row row, List<Column> compared) {
        Sql sql = write.content() == null ? new Sql("DELETE FROM " + tableName + " AS t") : update(row);
        List<Column> keys = table.keyColumns();
        for (int i = 0; i < keys.size(); i++) {
            sql.add((i == 0 ? " WHERE " : " AND ") + keys.get(i).keyed() + " = ")
                    .value(Table.keyCells(row.key()).get(i));
        }
        compared.forEach(column ->
                sql.add(" AND " + column.selected() + " IS NOT DISTINCT FROM ").value(row.cell(column.member())));
        return sql;
    }

    /** @param timeExample any time of the table, for its form */
    Sql insert(@Nullable String timeExample) {
        JsonObject content = RealmShape.root(write.content());
        Cells cells = Cells.ofNewRow(write, timeExample);
        Map<String, @Nullable Object> byName = new LinkedHashMap<>();
        for (Column column : table.columns()) {
            int part = Table.keyMembers(table.kind()).indexOf(column.member());
            if (part >= 0) {
                byName.put(column.name(), Table.keyCells(write.key()).get(part));
            } else if (content.get(column.member()) != null || column.member().equals("updatedAt")) {
                byName.put(column.name(), cells.of(column));
            } else if (column.member().equals("createdAt")) {
                byName.put(column.name(), cells.now(column));
            } else if (column.member().equals("id") && !column.declared().contains("int")) {
                byName.put(column.name(), UUID.randomUUID().toString());
            }
        }
        return new Sql("INSERT INTO " + tableName
                        + byName.keySet().stream()
                                .map(Sql::quoted)
                                .collect(Collectors.joining(", ", " (", ") VALUES ")))
                .list(byName.values());
    }

    private Sql update(Row row) {
        Cells cells = Cells.replacing(row, write);
        Sql sql = new Sql("UPDATE " + tableName + " AS t SET ");
        for (int i = 0; i < columns.size(); i++) {
            sql.add((i == 0 ? "" : ", ") + Sql.quoted(columns.get(i).name()) + " = ")
                    .value(cells.of(columns.get(i)));
        }
        return sql;
    }

    private List<Column> updated() {
        List<String> members = requireNonNull(write.expected()).root() != null
                ? RealmShape.dirty(write)
                : RealmShape.owned(table.kind());
        List<Column> updated = new ArrayList<>();
        for (Column column : table.columns()) {
            if (members.contains(column.member())
                    || (column.member().equals("updatedAt") && (!write.keepsTime() || members.isEmpty()))) {
                updated.add(column);
            }
        }
        return updated;
    }
}

package dendro.model.store.sql;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One PostgreSQL statement that sets the same columns of many rows, each only if its version is still the same. */
final class BulkUpdate {
    /** The types that a statement may name. Any other would need its schema, and may have a cast of its own. */
    private static final Set<String> TYPES = Set.of(
            "jsonb", "json", "text", "varchar", "uuid", "bool", "int2", "int4", "int8", "timestamp", "timestamptz");

    /** This bounds a statement's memory, and the time that the server needs for it. */
    private static final long MOST_CHARACTERS = 4 << 20;

    private final Table table;
    private final List<Column> columns;
    private final List<Update> updates = new ArrayList<>();

    /** For each update: its key's parts, its row's version and time, and then its new cells. */
    private final List<List<@Nullable String>> values = new ArrayList<>();

    private long characters;

    BulkUpdate(Table table, List<Column> columns) {
        this.table = table;
        this.columns = columns;
    }

    static boolean canSet(Table table, List<Column> columns) {
        return table.hasRowVersion()
                && columns.stream().map(Column::declared).allMatch(TYPES::contains)
                && table.keyColumns().stream().map(Column::declared).allMatch(TYPES::contains);
    }

    void add(Update update) {
        List<@Nullable String> line = new ArrayList<>(Table.keyCells(update.key()));
        line.add(update.row().version());
        line.add(update.row().cell("updatedAt"));
        Cells cells = Cells.replacing(update.row(), update.plan().write());
        for (Column column : columns) {
            Object cell = cells.of(column);
            String text = cell == null ? null : cell.toString();
            line.add(text);
            characters += text == null ? 0 : text.length();
        }
        updates.add(update);
        values.add(line);
    }

    boolean isFull() {
        return characters >= MOST_CHARACTERS;
    }

    /** It returns a line for each row that it changed: see {@link #updateOf} and {@link #timeOf}. */
    Sql statement(String tableName) {
        int version = table.keySize();
        StringJoiner set = new StringJoiner(", ");
        for (int i = 0; i < columns.size(); i++) {
            set.add(Sql.quoted(columns.get(i).name()) + " = " + typed(version + 2 + i, columns.get(i)));
        }
        Sql sql = new Sql("UPDATE " + tableName + " AS t SET " + set + " FROM unnest(");
        StringJoiner names = new StringJoiner(", ");
        for (int i = 0; i < values.get(0).size(); i++) {
            sql.add(i == 0 ? "" : ", ").value(array(i));
            names.add("c" + i);
        }
        sql.add(") WITH ORDINALITY AS v(" + names + ", n) WHERE " + Table.VERSION + " = v.c" + version);
        List<Column> keys = table.keyColumns();
        for (int i = 0; i < keys.size(); i++) {
            Column key = keys.get(i);
            sql.add(" AND " + key.keyed() + " = " + (key.nullable() ? "v.c" + i : typed(i, key)));
        }
        Column time = table.column("updatedAt");
        if (time == null) {
            return sql.add(" RETURNING v.n, NULL");
        }
        // A database that was restored from a dump can use a version again.
        return sql.add(" AND " + time.selected() + " IS NOT DISTINCT FROM v.c" + (version + 1) + " RETURNING v.n, "
                + time.selected());
    }

    Update updateOf(@Nullable String[] returned) {
        return updates.get(Integer.parseInt(requireNonNull(returned[0])) - 1);
    }

    static @Nullable String timeOf(@Nullable String[] returned) {
        return returned[1];
    }

    private @Nullable String[] array(int index) {
        @Nullable String[] array = new String[values.size()];
        for (int i = 0; i < array.length; i++) {
            array[i] = values.get(i).get(index);
        }
        return array;
    }

    private static String typed(int index, Column column) {
        return "CAST(v.c" + index + " AS pg_catalog." + column.declared() + ")";
    }
}

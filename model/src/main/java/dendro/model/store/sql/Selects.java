package dendro.model.store.sql;

import dendro.model.save.Key;
import dendro.model.save.Store;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The queries on one table. Each row starts with its key's parts. */
final class Selects {
    private static final int KEYS_PER_QUERY = 500;

    private final Database database;
    private final Table table;
    private final RowParser parser;
    private final String keys;
    private final List<String> everyColumn;

    Selects(Database database, Table table, RowParser parser) {
        this.database = database;
        this.table = table;
        this.parser = parser;
        everyColumn =
                new ArrayList<>(table.columns().stream().map(Column::selected).toList());
        if (table.hasRowVersion()) {
            everyColumn.add(Table.VERSION);
        }
        keys = table.keyColumns().stream().map(Column::keyed).collect(Collectors.joining(", "));
    }

    /** The stamp of a row with this {@code updatedAt}; null if that is no time. */
    static Store.@Nullable Stamp stamp(@Nullable String updatedAt) {
        Instant time = Times.parse(updatedAt);
        return time == null ? null : new Store.Stamp(time, 0);
    }

    Table table() {
        return table;
    }

    RowParser parser() {
        return parser;
    }

    /** What to select for a whole row: its columns, and then its version if it has one. */
    List<String> everyColumn() {
        return everyColumn;
    }

    /** The first rows in key order, with only what tells whether they have changed. */
    List<Row> marks(int limit) {
        return Row.of(
                table, database.query(select(database.marks(table)).add(" ORDER BY " + keys + " LIMIT " + limit)));
    }

    List<Row> byKey(Collection<Key> wanted, List<String> selected) {
        return wanted.isEmpty() ? List.of() : database.run(connection -> byKey(connection, wanted, selected));
    }

    /** Twins of the keys come along. */
    List<Row> byKey(Connection connection, Collection<Key> wanted, List<String> selected) throws SQLException {
        List<Column> columns = table.keyColumns();
        int last = columns.size() - 1;
        Map<List<String>, Set<String>> byStart = new LinkedHashMap<>();
        wanted.stream()
                .map(Table::keyCells)
                .filter(cells -> IntStream.rangeClosed(0, last)
                        .allMatch(i -> columns.get(i).canHold(cells.get(i))))
                .forEach(cells -> byStart.computeIfAbsent(cells.subList(0, last), start -> new LinkedHashSet<>())
                        .add(cells.get(last)));
        List<@Nullable String[]> found = new ArrayList<>();
        for (Map.Entry<List<String>, Set<String>> group : byStart.entrySet()) {
            List<String> ends = List.copyOf(group.getValue());
            for (int from = 0; from < ends.size(); from += KEYS_PER_QUERY) {
                Sql sql = select(selected).add(" WHERE ");
                for (int i = 0; i < last; i++) {
                    sql.add(columns.get(i).keyed() + " = ")
                            .value(group.getKey().get(i))
                            .add(" AND ");
                }
                sql.add(columns.get(last).keyed() + " IN ")
                        .list(ends.subList(from, Math.min(ends.size(), from + KEYS_PER_QUERY)));
                found.addAll(database.query(connection, sql));
            }
        }
        return Row.of(table, found);
    }

    /** Whole rows that meet a condition, in no order. */
    List<Row> where(Sql condition, int limit) {
        return Row.of(
                table,
                database.query(
                        select(everyColumn()).add(" WHERE ").add(condition).add(" LIMIT " + limit)));
    }

    List<Key> keys(Sql condition, int limit) {
        return Row.of(
                        table,
                        database.query(
                                select(List.of()).add(" WHERE ").add(condition).add(" LIMIT " + limit)))
                .stream()
                .map(Row::key)
                .toList();
    }

    /** Some columns of the rows that were written last. */
    List<Row> latest(List<String> selected, Sql condition, Column time, int limit) {
        return Row.of(
                table,
                database.query(select(selected)
                        .add(" WHERE " + time.reference() + " IS NOT NULL AND ")
                        .add(condition)
                        .add(" ORDER BY " + time.reference() + " DESC LIMIT " + limit)));
    }

    /**
     * Every row, by keyset paging. A page is a range of keys, so it never parts twins, and the server looks at no more
     * rows for it however few of them meet the condition.
     */
    Iterator<List<Row>> pages(int size, @Nullable Sql condition) {
        return new Iterator<>() {
            private @Nullable List<String> after;
            private boolean ended;

            @Override
            public boolean hasNext() {
                return !ended;
            }

            @Override
            public List<Row> next() {
                List<@Nullable String[]> edge = database.query(
                        above(select(List.of()), after).add(" ORDER BY " + keys + " LIMIT 1 OFFSET " + (size - 1)));
                Sql page = above(select(everyColumn()), after);
                ended = edge.isEmpty();
                if (!ended) {
                    after = Arrays.stream(edge.get(0)).map(String::valueOf).toList();
                    page.add(" AND (" + keys + ") <= ").list(after);
                }
                if (condition != null) {
                    page.add(" AND ").add(condition);
                }
                return Row.of(table, database.query(page.add(" ORDER BY " + keys)));
            }
        };
    }

    private Sql above(Sql select, @Nullable List<String> after) {
        return after == null
                ? select.add(" WHERE 1 = 1")
                : select.add(" WHERE (" + keys + ") > ").list(after);
    }

    private Sql select(List<String> selected) {
        return new Sql("SELECT "
                + Stream.concat(
                                table.keyColumns().stream().map(column -> "CAST(" + column.keyed() + " AS TEXT)"),
                                selected.stream())
                        .collect(Collectors.joining(", "))
                + " FROM " + database.qualified(table.name()) + " AS t");
    }
}

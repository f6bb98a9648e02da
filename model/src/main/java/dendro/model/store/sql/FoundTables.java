package dendro.model.store.sql;

import dendro.model.save.Key;
import dendro.model.save.Kind;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Redwood's tables as one look at a database found them.
 *
 * @param columns what the database said, to tell whether a later look finds the same
 * @param doubts as {@link TableDiscovery#doubts}
 */
record FoundTables(String columns, Map<Kind, Selects> tables, List<String> doubts, Listings listings) {
    /** @param earlier is returned if nothing has changed */
    static FoundTables in(
            Database database, Map<String, String> overrides, Predicate<Key> live, @Nullable FoundTables earlier) {
        List<@Nullable String[]> rows = database.query(database.columns());
        String columns = Arrays.deepToString(rows.toArray());
        if (earlier != null && earlier.columns.equals(columns)) {
            return earlier;
        }
        TableDiscovery discovery = new TableDiscovery(rows, overrides);
        Map<Kind, Selects> tables = new EnumMap<>(Kind.class);
        discovery
                .tables()
                .forEach((kind, table) -> tables.put(kind, new Selects(database, table, new RowParser(table, live))));
        return new FoundTables(columns, tables, discovery.doubts(), new Listings(database, tables));
    }
}

package dendro.model.store.sql;

import dendro.model.save.Key;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One row's cells as text. They are parsed only when its save is asked for. */
final class Row {
    private final Table table;
    private final Key key;
    private final boolean hasTwin;
    private final @Nullable String[] cells;

    /** @param cells the key's parts, then what was selected */
    private Row(Table table, Key key, boolean hasTwin, @Nullable String[] cells) {
        this.table = table;
        this.key = key;
        this.hasTwin = hasTwin;
        this.cells = cells;
    }

    /** Rows that share a key become twins, in the order of their cells. */
    static List<Row> of(Table table, List<@Nullable String[]> found) {
        Map<Key, List<@Nullable String[]>> byKey = new LinkedHashMap<>();
        found.forEach(cells -> byKey.computeIfAbsent(table.key(cells), key -> new ArrayList<>(1))
                .add(cells));
        List<Row> rows = new ArrayList<>(found.size());
        byKey.forEach((key, twins) -> {
            twins.sort(Comparator.comparing(Arrays::toString));
            for (int i = 0; i < twins.size(); i++) {
                rows.add(new Row(
                        table, new Key("", key.kind(), key.place(), key.id(), i), twins.size() > 1, twins.get(i)));
            }
        });
        return rows;
    }

    Table table() {
        return table;
    }

    Key key() {
        return key;
    }

    boolean hasTwin() {
        return hasTwin;
    }

    /** Whether a write can't know what it would replace: another row has this key, or this one wasn't read. */
    boolean isAmbiguous() {
        return hasTwin || isTooLarge();
    }

    boolean isTooLarge() {
        return size() > Column.MOST_BYTES;
    }

    /** In characters. */
    long size() {
        long size = 0;
        for (String cell : cells) {
            if (cell != null) {
                size += cell.equals(Column.TOO_LARGE) ? Column.MOST_BYTES + 1 : cell.length();
            }
        }
        return size;
    }

    /** By its place among what was selected. */
    @Nullable
    String cell(int index) {
        return cells[table.keySize() + index];
    }

    /** For a row with every column. */
    @Nullable
    String cell(String member) {
        int index = table.indexOf(member);
        return index < 0 ? null : cell(index);
    }

    /** For a row with every column: what any write to it changes. Null if the table has no such thing. */
    @Nullable
    String version() {
        return table.hasRowVersion() ? cell(table.columns().size()) : null;
    }

    Object mark() {
        return hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Row row && key.equals(row.key) && Arrays.equals(cells, row.cells);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells);
    }
}

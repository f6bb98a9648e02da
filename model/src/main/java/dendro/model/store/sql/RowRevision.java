package dendro.model.store.sql;

import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.realm.RealmShape;
import dendro.model.save.Revision;
import dendro.model.save.Write;
import org.jspecify.annotations.Nullable;

/**
 * A row as it was read.
 *
 * @param root the save's own tree, which so takes no more memory
 */
record RowRevision(Row row, JsonObject root) implements Revision {
    /** The row that a write's revision stands for; null unless its expected state was read from that row of this table. */
    @SuppressWarnings("ReferenceEquality") // Another database can have an equal table, with equal row versions.
    static @Nullable Row expectedBy(Write write, Table table) {
        return write.revision() instanceof RowRevision read
                        && read.row.table() == table
                        && read.row.key().equals(write.key())
                        && read.root.equals(RealmShape.root(write.expected()))
                ? read.row
                : null;
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public @Nullable String json(Json tree) {
        if (tree != root) {
            return null;
        }
        StringBuilder json = new StringBuilder((int) row.size() + 512).append('{');
        for (int i = 0; i < root.size(); i++) {
            Column column = row.table().columns().get(i);
            // Only the server's own printing of jsonb is sure to be strict JSON.
            boolean printed = column.cellType() == Column.CellType.FIELD && !column.keepsText() && row.cell(i) != null;
            json.append(i == 0 ? "" : ",").append(new JsonString(root.key(i))).append(':');
            json.append(printed ? row.cell(i) : root.value(i));
        }
        return json.append('}').toString();
    }

    @Override
    public @Nullable Document layout() {
        return layout(row, root);
    }

    /**
     * The cells whose text isn't simply their value's, by member. With these and the values, a revert gives back every
     * byte. Null if there are none, as is usual.
     *
     * @param root the row's values; null if it is unreadable
     */
    static @Nullable Document layout(Row row, @Nullable JsonObject root) {
        JsonObject odd = JsonObject.EMPTY;
        for (int i = 0; i < row.table().columns().size(); i++) {
            Column column = row.table().columns().get(i);
            String cell = row.cell(i);
            if (column.cellType() != Column.CellType.FIELD || cell == null) {
                continue;
            }
            if (cell.equals("null")
                    || (column.keepsText()
                            && !cell.equals(String.valueOf(root != null ? root.value(i) : Cells.tryParse(cell))))) {
                odd = odd.inserting(odd.size(), column.member(), new JsonString(cell));
            }
        }
        return odd.size() == 0 ? null : Document.of(odd);
    }
}

package dendro.model.store.sql;

import static java.util.Objects.requireNonNull;

import dendro.model.save.Key;
import dendro.model.save.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The table of one kind of save.
 *
 * @param columns all but the secret ones, which are never read
 * @param hidesColumns whether it has secret ones
 */
record Table(Kind kind, String name, List<Column> columns, boolean hidesColumns, boolean hasRowVersion, Rights rights) {
    /** PostgreSQL's row version, in a statement whose table is called {@code t}. */
    static final String VERSION = "CAST(t.xmin AS TEXT)";

    /** The members that make up a key, in its order. */
    static List<String> keyMembers(Kind kind) {
        return switch (kind) {
            case ZONE -> List.of("proxyId", "zoneName");
            case ITEM -> List.of("proxyId", "zoneName", "id");
            default -> List.of("id");
        };
    }

    /** A key's parts, in the order of {@link #keyMembers}. */
    static List<String> keyCells(Key key) {
        return switch (key.kind()) {
            case WORLD -> List.of(key.place());
            case ZONE -> List.of(key.proxy(), key.zone());
            case ITEM -> List.of(key.proxy(), key.zone(), key.id());
            default -> List.of(key.id());
        };
    }

    /** @param cells start with the key's parts */
    Key key(@Nullable String[] cells) {
        String first = String.valueOf(cells[0]);
        return switch (kind) {
            case WORLD -> new Key("", kind, first, "", 0);
            case ZONE -> new Key("", kind, first + "/" + cells[1], "", 0);
            case ITEM -> new Key("", kind, first + "/" + cells[1], String.valueOf(cells[2]), 0);
            default -> new Key("", kind, "", first, 0);
        };
    }

    int keySize() {
        return switch (kind) {
            case ZONE -> 2;
            case ITEM -> 3;
            default -> 1;
        };
    }

    List<Column> keyColumns() {
        return keyMembers(kind).stream()
                .map(member -> requireNonNull(column(member)))
                .toList();
    }

    @Nullable
    Column column(String member) {
        int index = indexOf(member);
        return index < 0 ? null : columns.get(index);
    }

    int indexOf(String member) {
        for (int i = 0; i < columns.size(); i++) {
            if (columns.get(i).member().equals(member)) {
                return i;
            }
        }
        return -1;
    }

    /** Whether a deleted row could be put back whole from its save. */
    boolean isRestorable() {
        return !hidesColumns && columns.stream().noneMatch(column -> column.cellType() == Column.CellType.BYTES);
    }
}

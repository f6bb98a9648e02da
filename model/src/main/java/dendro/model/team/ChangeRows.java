package dendro.model.team;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.save.Key;
import dendro.model.store.sql.Queries;
import dendro.model.store.sql.SqlRow;
import dendro.model.stored.ChangeFile;
import dendro.model.stored.Spool;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One list of changes in the table {@code changes}, a row for each.
 *
 * @param owner as in {@code push 20260131-183000-281a71}
 */
record ChangeRows(String owner, int batch) {
    private static final int BYTES_AT_ONCE = 8 << 20;
    private static final int ROWS_AT_ONCE = 2_000;

    /** For the transaction that has opened the batch. */
    void write(Queries transaction, List<Change> changes) {
        for (int first = 0; first < changes.size(); ) {
            List<byte[]> packed = new ArrayList<>();
            for (long bytes = 0;
                    first + packed.size() < changes.size() && bytes < BYTES_AT_ONCE && packed.size() < ROWS_AT_ONCE; ) {
                packed.add(ChangeFile.pack(changes.get(first + packed.size())));
                bytes += packed.get(packed.size() - 1).length;
            }
            String[] saves = changes.subList(first, first + packed.size()).stream()
                    .map(change -> change.key().toString())
                    .toArray(String[]::new);
            transaction.rows(
                    "SELECT dendro.add_changes(?, ?, ?, ?, ?)",
                    owner,
                    batch,
                    first,
                    saves,
                    packed.toArray(byte[][]::new));
            first += packed.size();
        }
    }

    List<Change> read(Queries database, String name, Spool spool) {
        List<Change> changes = new ArrayList<>();
        forEach(database, name, change -> changes.add(spool.keep(change)));
        return changes;
    }

    /**
     * The list is known to be whole only when this returns.
     *
     * @param name what to call the owner in a message
     */
    void forEach(Queries database, String name, Consumer<Change> sink) {
        List<SqlRow> found = database.rows(
                "SELECT id, size FROM dendro.batches WHERE owner = ? AND batch = ? AND NOT removed", owner, batch);
        if (found.isEmpty()) {
            throw new DendroException(name + " no longer has its changes");
        }
        Function<byte[], Change> unpacker = ChangeFile.unpacker(name);
        for (int next = 0; next < found.get(0).integer(1); ) {
            List<SqlRow> page = database.rows(
                    "SELECT place, " + SqlRow.bytesOf("data")
                            + " FROM (SELECT place, data, sum(octet_length(data)) OVER (ORDER BY place) - octet_length(data) AS earlier"
                            + " FROM dendro.changes WHERE batch = ? AND place >= ? AND place < ?) some_rows WHERE earlier < ? ORDER BY place",
                    found.get(0).number(0),
                    next,
                    next + ROWS_AT_ONCE,
                    BYTES_AT_ONCE);
            if (page.isEmpty() || page.get(page.size() - 1).integer(0) != next + page.size() - 1) {
                throw new DendroException(name + " is damaged: some of its changes are missing");
            }
            page.forEach(row -> sink.accept(unpacker.apply(row.bytes(1))));
            next += page.size();
        }
    }

    /** The change to one save, or null. */
    @Nullable
    Change find(Queries database, String name, Key key) {
        return database
                .rows(
                        "SELECT " + SqlRow.bytesOf("data")
                                + " FROM dendro.changes WHERE save = ? AND batch = (SELECT id FROM dendro.batches WHERE owner = ? AND batch = ?)",
                        key.toString(),
                        owner,
                        batch)
                .stream()
                .map(row -> ChangeFile.unpacker(name).apply(row.bytes(0)))
                .filter(change -> change.key().equals(key))
                .findFirst()
                .orElse(null);
    }

    /** Frees the space of the lists that were removed. */
    static void sweep(Queries database) {
        boolean more = true;
        while (more) {
            more = database.row("SELECT dendro.sweep()").flag(0);
        }
    }
}

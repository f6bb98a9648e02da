package dendro.model.store.sql;

import static java.util.Objects.requireNonNull;

import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.LoneSave;
import dendro.model.save.Save;
import dendro.model.save.Store;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The first rows of each table, for browsing. They are listed again only when the database may have changed. */
final class Listings {
    private static final int ROWS_PER_FETCH = 32;
    private static final int FIRST_ACCOUNTS = 1_000;
    private static final int FIRST_OTHERS = 20_000;

    private final Database database;
    private final Map<Kind, Selects> tables;
    private int pages = 1;
    private @Nullable Object revision;
    private Map<Kind, List<Row>> marks = Map.of();
    private volatile Set<Kind> partial = Set.of();

    Listings(Database database, Map<Kind, Selects> tables) {
        this.database = database;
        this.tables = tables;
    }

    synchronized List<Store.Bundle> list() {
        Object now = database.revision();
        if (!now.equals(revision)) {
            Map<Kind, List<Row>> listed = new EnumMap<>(Kind.class);
            tables.forEach((kind, table) -> listed.put(kind, table.marks(limit(kind) + 1)));
            partial = listed.keySet().stream()
                    .filter(kind -> requireNonNull(listed.get(kind)).size() > limit(kind))
                    .collect(Collectors.toSet());
            listed.replaceAll((kind, rows) -> rows.subList(0, Math.min(rows.size(), limit(kind))));
            marks = listed;
            revision = now;
        }
        List<Store.Bundle> bundles = new ArrayList<>();
        marks.forEach((kind, rows) -> {
            for (int from = 0; from < rows.size(); from += ROWS_PER_FETCH) {
                List<Row> some = rows.subList(from, Math.min(rows.size(), from + ROWS_PER_FETCH));
                Fetch fetch = new Fetch(
                        requireNonNull(tables.get(kind)),
                        some.stream().map(Row::key).toList());
                some.forEach(row -> bundles.add(new LoneSave(row.key(), row.mark(), () -> fetch.take(row.key()))));
            }
        });
        return bundles;
    }

    /** The kinds of which the last listing left rows out. */
    Set<Kind> partial() {
        return partial;
    }

    synchronized void extend() {
        pages++;
        revision = null;
    }

    synchronized void forget() {
        revision = null;
    }

    private int limit(Kind kind) {
        return pages * (kind == Kind.CHARACTER || kind == Kind.PLAYER ? FIRST_ACCOUNTS : FIRST_OTHERS);
    }

    /** Neighbouring rows, read with one query when the first of them is wanted. */
    private static final class Fetch {
        private final Selects table;
        private final List<Key> keys;
        private final Map<Key, Row> unread = new HashMap<>();

        Fetch(Selects table, List<Key> keys) {
            this.table = table;
            this.keys = keys;
        }

        synchronized @Nullable Save take(Key key) {
            if (!unread.containsKey(key)) {
                table.byKey(keys, table.everyColumn()).forEach(row -> unread.put(row.key(), row));
            }
            Row row = unread.remove(key);
            return row == null ? null : table.parser().save(row);
        }
    }
}

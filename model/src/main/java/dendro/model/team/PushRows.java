package dendro.model.team;

import dendro.model.journal.PushFilter;
import dendro.model.journal.PushHeader;
import dendro.model.journal.Recipe;
import dendro.model.json.Clash;
import dendro.model.save.Key;
import dendro.model.store.sql.Queries;
import dendro.model.store.sql.SqlRow;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Push headers from the table {@code pushes}. */
record PushRows(Queries database) {
    private static final String COLUMNS = "id, " + SqlRow.timeOf("at")
            + ", author, message, kind, forced, preferred, asked_director, plan_done, finished, saves, proposal, proposed_by, imported_by";
    private static final String NEWEST_FIRST = " ORDER BY at DESC, id DESC";

    /** Newest first. */
    List<PushHeader> where(String condition, Object... values) {
        return select(condition + NEWEST_FIRST, values);
    }

    List<PushHeader> search(PushFilter filter, List<Key> saves, @Nullable PushHeader after, int limit) {
        List<Object> values = new ArrayList<>();
        String condition = condition(filter, saves, values);
        if (after != null) {
            condition += " AND (at, id) < (CAST(? AS timestamptz), CAST(? AS text))";
            values.add(after.time());
            values.add(after.id());
        }
        return select(condition + NEWEST_FIRST + " LIMIT " + limit, values.toArray());
    }

    int count(PushFilter filter, List<Key> saves) {
        List<Object> values = new ArrayList<>();
        String condition = condition(filter, saves, values);
        return database.row("SELECT count(*) FROM dendro.pushes WHERE " + condition, values.toArray())
                .integer(0);
    }

    private static String condition(PushFilter filter, List<Key> saves, List<Object> values) {
        StringBuilder condition = new StringBuilder(filter.onlyForced() ? "forced" : "true");
        if (!filter.user().isEmpty()) {
            condition.append(" AND lower(?) IN (lower(author), lower(proposed_by))");
            values.add(filter.user());
        }
        if (!filter.text().isEmpty()) {
            condition.append(" AND (strpos(lower(message), lower(?)) > 0 OR strpos(id, lower(?)) > 0)");
            values.addAll(List.of(filter.text(), filter.text()));
        }
        if (!filter.since().equals(Instant.MIN)) {
            condition.append(" AND at >= to_timestamp(?)");
            values.add(filter.since().toEpochMilli() / 1000.0);
        }
        if (!filter.before().equals(Instant.MAX)) {
            condition.append(" AND at < to_timestamp(?)");
            values.add(filter.before().toEpochMilli() / 1000.0);
        }
        if (!saves.isEmpty()) {
            condition.append(
                    " AND id IN (SELECT push COLLATE \"default\" FROM dendro.entries WHERE save = ANY (?) AND state NOT IN ('PENDING', 'DROPPED'))");
            values.add(EntryRows.texts(saves));
        }
        return condition.toString();
    }

    private List<PushHeader> select(String rest, Object... values) {
        return database.rows("SELECT " + COLUMNS + " FROM dendro.pushes WHERE " + rest, values).stream()
                .map(PushRows::header)
                .toList();
    }

    private static PushHeader header(SqlRow row) {
        try {
            return new PushHeader(
                    row.text(0),
                    row.time(1),
                    row.text(2),
                    row.text(3),
                    row.text(4).isEmpty() ? null : Recipe.Kind.valueOf(row.text(4)),
                    row.flag(5),
                    row.text(6).isEmpty() ? null : Clash.Side.valueOf(row.text(6)),
                    row.flag(7),
                    0,
                    row.flag(8),
                    row.flag(9),
                    row.integer(10),
                    null,
                    new PushHeader.Credit(row.text(11), row.text(12), row.text(13)));
        } catch (IllegalArgumentException e) {
            return PushHeader.damaged(
                    row.text(0),
                    row.flag(9),
                    "The record of push " + row.text(0) + " is damaged, or is from a newer version of Dendro");
        }
    }
}

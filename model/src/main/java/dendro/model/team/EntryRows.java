package dendro.model.team;

import dendro.model.DendroException;
import dendro.model.journal.JournalEntry;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.save.CommitNote;
import dendro.model.save.Reason;
import dendro.model.store.sql.Queries;
import dendro.model.store.sql.SqlRow;
import dendro.model.stored.StoredJson;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Journal entries, to and from the table {@code entries}. */
final class EntryRows {
    private static final String COLUMNS =
            "e.push, e.batch, e.place, e.key, e.name, e.linked, e.state, e.reason, e.message, e.modified, e.reverts";

    private EntryRows() {}

    /** @param rest what follows the table's name, {@code e} */
    static List<JournalEntry> select(Queries database, String rest, Object... values) {
        return database.rows("SELECT " + COLUMNS + " FROM dendro.entries e " + rest, values).stream()
                .map(EntryRows::entry)
                .toList();
    }

    /** Only each save's last entry in each push, in the order of their first. */
    static List<JournalEntry> last(List<JournalEntry> entries) {
        Map<List<Object>, JournalEntry> last = new LinkedHashMap<>();
        entries.forEach(entry -> last.put(List.of(entry.pushId(), entry.key()), entry));
        return List.copyOf(last.values());
    }

    /** Opens a batch for its changes. Returns false if it was stored before. */
    static boolean append(Queries transaction, List<JournalEntry> batch) {
        return transaction
                .row(
                        "SELECT dendro.append(?, ?, ?, ?, ?, CAST(? AS boolean[]), ?, ?, ?, ?)",
                        values(batch, List.of(), List.of()))
                .flag(0);
    }

    /** Stores entries of one batch as they are. Only the schema's owner may. */
    static void insert(Queries transaction, List<JournalEntry> batch) {
        transaction.rows(
                "INSERT INTO dendro.entries (push, batch, place, save, key, name, linked, reverts, state, reason, message, modified)"
                        + " SELECT CAST(? AS text), CAST(? AS integer), * FROM unnest(CAST(? AS integer[]), ?, ?, ?, CAST(? AS boolean[]), ?, ?, ?, ?, CAST(? AS bigint[]))",
                values(batch, List.of((Object) column(batch, JournalEntry::index)), List.of((Object)
                        column(batch, JournalEntry::modified))));
    }

    /** The batch's push and number, then its columns from {@code save} to {@code message} between two lists of others. */
    private static Object[] values(List<JournalEntry> batch, List<Object> before, List<Object> after) {
        List<Object> values =
                new ArrayList<>(List.of(batch.get(0).pushId(), batch.get(0).batch()));
        values.addAll(before);
        values.addAll(List.of(
                column(batch, JournalEntry::key),
                column(batch, entry -> StoredJson.withKey(entry.key()).build()),
                column(batch, JournalEntry::name),
                column(batch, JournalEntry::move),
                batch.stream().map(JournalEntry::reverts).toArray(String[]::new),
                column(batch, JournalEntry::state),
                column(batch, entry -> entry.reason().name()),
                column(batch, JournalEntry::message)));
        values.addAll(after);
        return values.toArray();
    }

    /** Sets the outcomes of some entries of one batch, if the leases with these tokens still stand. */
    static CommitNote.Statement recording(List<JournalEntry> entries, String[] tokens) {
        return new CommitNote.Statement(
                "SELECT dendro.record(?, ?, CAST(? AS integer[]), ?, ?, ?, CAST(? AS bigint[])) WHERE dendro.fence(?)",
                List.of(
                        entries.get(0).pushId(),
                        entries.get(0).batch(),
                        column(entries, JournalEntry::index),
                        column(entries, JournalEntry::state),
                        column(entries, entry -> entry.reason().name()),
                        column(entries, JournalEntry::message),
                        column(entries, JournalEntry::modified),
                        tokens));
    }

    static String[] texts(Collection<?> values) {
        return values.stream().map(Object::toString).toArray(String[]::new);
    }

    private static String[] column(List<JournalEntry> entries, Function<JournalEntry, Object> cell) {
        return texts(entries.stream().map(cell).toList());
    }

    private static JournalEntry entry(SqlRow row) {
        try {
            return new JournalEntry(
                    row.text(0),
                    row.integer(1),
                    row.integer(2),
                    StoredJson.key(Json.parse(row.text(3)) instanceof JsonObject key ? key : JsonObject.EMPTY),
                    row.text(4),
                    row.flag(5),
                    JournalEntry.State.valueOf(row.text(6)),
                    Reason.valueOf(row.text(7)),
                    row.text(8),
                    row.number(9),
                    row.textOrNull(10));
        } catch (IllegalArgumentException | DendroException e) {
            throw new DendroException(
                    "The record of push " + row.text(0) + " is damaged, or is from a newer version of Dendro: "
                            + e.getMessage(),
                    e);
        }
    }
}

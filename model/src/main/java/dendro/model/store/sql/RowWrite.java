package dendro.model.store.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.realm.RealmShape;
import dendro.model.save.Kind;
import dendro.model.save.Write;
import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The statement for one write, and the reasons why there may be none. */
final class RowWrite {
    private static final Pattern NUL = Pattern.compile("(?<!\\\\)(?:\\\\\\\\)*+\\\\u0000");

    private final Database database;
    private final Table table;
    private final Write write;
    private final JsonObject content;

    RowWrite(Database database, Table table, Write write) {
        this.database = database;
        this.table = table;
        this.write = write;
        content = RealmShape.root(write.content());
    }

    @Nullable
    String objection() {
        Document after = write.content();
        if (table.kind() == Kind.PLAYER) {
            return RealmShape.PLAYERS_READ_ONLY;
        } else if (write.expected() != null && !requireNonNull(write.expected()).hasText()) {
            return "The row is too large to read, so it is left alone";
        } else if (table.kind() == Kind.WORLD && (after == null || write.expected() == null)) {
            return "Only the Realm creates and deletes proxies";
        } else if (after == null) {
            return table.isRestorable()
                    ? null
                    : "The row has columns that Dendro doesn't read, so deleting it couldn't be taken back";
        } else if (!(after.root() instanceof JsonObject)) {
            return "The text is not a JSON object, so it can't be split into the row's columns";
        }
        // What an unreadable row had is known only once it is read again.
        boolean whole =
                write.expected() == null || requireNonNull(write.expected()).root() == null;
        for (String member : whole ? RealmShape.dirty(JsonObject.EMPTY, content) : RealmShape.dirty(write)) {
            Column column = table.column(member);
            Json value = RealmShape.value(content, member);
            String reason = column == null
                    ? "the table " + table.name() + " has no column for " + member
                    : !RealmShape.owned(table.kind()).contains(member)
                            ? whole
                                    ? null
                                    : member + " belongs to the backend or the studio, and Dendro leaves it alone"
                            : database instanceof Postgres
                                            && NUL.matcher(value.toString()).find()
                                    ? member + " holds \\u0000, which PostgreSQL can't store"
                                    : column.objection(value);
            if (reason != null) {
                return "The database can't take this: " + reason;
            }
        }
        return null;
    }

    /** Whether the members to be written are still as expected. A change to another one is neither lost nor in the way. */
    boolean fits(@Nullable Row row) {
        Document expected = write.expected();
        if (row == null || expected == null) {
            return row == null && expected == null;
        }
        Document stored = row.document();
        if (row.isAmbiguous()) {
            return false;
        } else if (write.content() == null || stored.root() == null || expected.root() == null) {
            return RealmShape.holds(stored, expected);
        }
        List<String> differing = RealmShape.dirty(RealmShape.root(stored), RealmShape.root(expected));
        return !differing.contains("updatedAt") && Collections.disjoint(differing, RealmShape.dirty(write));
    }

    /**
     * It changes one row if that is still as it was read, and otherwise none.
     *
     * @param timeExample any time of the table, for its form
     */
    Sql statement(@Nullable Row row, Instant now, @Nullable String timeExample) {
        String name = database.qualified(table.name());
        if (row == null) {
            return insert(name, now, timeExample);
        }
        if (write.content() == null) {
            return unchanged(new Sql("DELETE FROM " + name + " AS t"), row, table.columns());
        }
        Document expected = requireNonNull(write.expected());
        List<String> members = expected.root() != null ? RealmShape.dirty(write) : RealmShape.owned(table.kind());
        List<Column> columns = table.columns().stream()
                .filter(column ->
                        members.contains(column.member()) || column.member().equals("updatedAt"))
                .toList();
        Sql sql = new Sql("UPDATE " + name + " AS t SET ");
        for (Column column : columns) {
            sql.add((column.equals(columns.get(0)) ? "" : ", ") + Sql.quoted(column.name()) + " = ")
                    .value(cell(column, row.cell(column.member()), now, timeExample));
        }
        return unchanged(sql, row, columns);
    }

    private Sql insert(String name, Instant now, @Nullable String timeExample) {
        Map<String, @Nullable Object> cells = new LinkedHashMap<>();
        for (Column column : table.columns()) {
            int part = Table.keyMembers(table.kind()).indexOf(column.member());
            if (part >= 0) {
                cells.put(column.name(), Table.keyCells(write.key()).get(part));
            } else if (content.get(column.member()) != null || column.member().equals("updatedAt")) {
                cells.put(column.name(), cell(column, null, now, timeExample));
            } else if (column.member().equals("createdAt")) {
                cells.put(column.name(), Times.cell(now, column, timeExample));
            } else if (column.member().equals("id") && !column.declared().contains("int")) {
                cells.put(column.name(), UUID.randomUUID().toString());
            }
        }
        return new Sql("INSERT INTO " + name
                        + cells.keySet().stream().map(Sql::quoted).collect(Collectors.joining(", ", " (", ") VALUES ")))
                .list(cells.values());
    }

    private Sql unchanged(Sql sql, Row row, List<Column> columns) {
        List<Column> keys = table.keyColumns();
        for (int i = 0; i < keys.size(); i++) {
            sql.add((i == 0 ? " WHERE " : " AND ") + keys.get(i).keyed() + " = ")
                    .value(Table.keyCells(row.key()).get(i));
        }
        columns.forEach(column ->
                sql.add(" AND " + column.selected() + " IS NOT DISTINCT FROM ").value(row.cell(column.member())));
        return sql;
    }

    private @Nullable Object cell(Column column, @Nullable String old, Instant now, @Nullable String timeExample) {
        Json value = RealmShape.value(content, column.member());
        String example = old != null ? old : timeExample;
        if (column.member().equals("updatedAt")) {
            Instant before = Times.parse(old);
            return Times.cell(
                    before != null && before.toEpochMilli() == now.toEpochMilli() ? now.plusMillis(1) : now,
                    column,
                    example);
        } else if (column.cellType() == Column.CellType.FIELD) {
            return text(column, value, old);
        } else if (value instanceof JsonString text && column.cellType() != Column.CellType.JSON) {
            Instant time = column.cellType() == Column.CellType.TIME ? Times.parse(text.value()) : null;
            return time != null ? Times.cell(time, column, example) : text.value();
        }
        return value == JsonNull.NULL
                ? null
                : value instanceof JsonBool && column.cellType() == Column.CellType.BOOL
                        ? (Object) (value == JsonBool.TRUE)
                        : value.toString();
    }

    /** The cell's earlier text if this restores it; else its present text with the difference spliced in. */
    private @Nullable String text(Column column, Json value, @Nullable String old) {
        Document layout = write.layout();
        String earlier = RealmShape.root(layout).string(column.member());
        if (earlier != null
                && value.equals(Document.read(earlier.getBytes(UTF_8)).root())) {
            return earlier;
        }
        if (value == JsonNull.NULL) {
            return column.nullable() && !"null".equals(old) ? null : "null";
        }
        Document present = old == null || !column.keepsText() ? null : Document.read(old.getBytes(UTF_8));
        return present == null
                        || present.root() == null
                        || String.valueOf(present.root()).equals(old)
                ? value.toString()
                : present.withRoot(value).text();
    }
}

package dendro.app.demo;

import dendro.model.DendroException;
import dendro.model.json.Json;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;

/** One of the demo's SQLite files. Rows come and go as JSON objects, in the form that Redwood's API gives them. */
final class Tables implements AutoCloseable {
    private static final String STAMPS =
            "id TEXT NOT NULL PRIMARY KEY, createdAt DATETIME NOT NULL, updatedAt DATETIME NOT NULL, ";

    private final Path file;
    private final java.sql.Connection connection;

    Tables(Path file) {
        this.file = file;
        try {
            connection = new SQLiteConfig()
                    .createConnection("jdbc:sqlite:" + file.toUri() + "?busy_timeout=10000&synchronous=OFF");
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    /** Every table also has an id and the two times. */
    void create(String table, String columns) {
        run("CREATE TABLE " + table + " (" + STAMPS + columns + ")", List.of());
    }

    void insert(String table, JsonObject row) {
        Map<String, Json> cells = new LinkedHashMap<>(row.toMap());
        Stream.of("createdAt", "updatedAt")
                .forEach(time -> cells.putIfAbsent(time, JsonNumber.of(System.currentTimeMillis())));
        run(
                "INSERT INTO " + table + " (" + String.join(", ", cells.keySet()) + ") VALUES ("
                        + String.join(", ", Collections.nCopies(cells.size(), "?")) + ")",
                List.copyOf(cells.values()));
    }

    /** Returns whether there was such a row. */
    boolean update(String table, String id, JsonObject members) {
        Map<String, Json> cells = members.with("updatedAt", JsonNumber.of(System.currentTimeMillis()))
                .toMap();
        List<Json> values = new ArrayList<>(cells.values());
        values.add(new JsonString(id));
        return !run(
                        "UPDATE " + table + " SET " + String.join(" = ?, ", cells.keySet())
                                + " = ? WHERE id = ? RETURNING id",
                        values)
                .isEmpty();
    }

    void deleteBefore(String table, String column, Instant limit) {
        run("DELETE FROM " + table + " WHERE " + column + " < ?", List.of(JsonNumber.of(limit.toEpochMilli())));
    }

    List<JsonObject> select(String table, String condition, String... values) {
        return run(
                "SELECT * FROM " + table + " WHERE " + condition,
                Stream.of(values).<Json>map(JsonString::new).toList());
    }

    private synchronized List<JsonObject> run(String sql, List<Json> values) {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < values.size(); i++) {
                statement.setObject(i + 1, cell(values.get(i)));
            }
            List<JsonObject> rows = new ArrayList<>();
            if (statement.execute()) {
                ResultSet found = statement.getResultSet();
                while (found.next()) {
                    rows.add(row(found));
                }
            }
            return rows;
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    private static @Nullable Object cell(Json value) {
        if (value instanceof JsonBool flag) {
            return flag.value();
        }
        return value == JsonNull.NULL ? null : value instanceof JsonString text ? text.value() : value.toString();
    }

    private static JsonObject row(ResultSet found) throws SQLException {
        JsonObject.Builder row = JsonObject.builder();
        for (int i = 1; i <= found.getMetaData().getColumnCount(); i++) {
            String cell = found.getString(i);
            row.add(
                    found.getMetaData().getColumnName(i),
                    cell == null
                            ? JsonNull.NULL
                            : switch (found.getMetaData().getColumnTypeName(i)) {
                                case "JSON", "INTEGER" -> Json.parse(cell);
                                case "BOOLEAN" -> JsonBool.of(cell.equals("1"));
                                case "DATETIME" ->
                                    new JsonString(Instant.ofEpochMilli(Long.parseLong(cell))
                                            .toString());
                                default -> new JsonString(cell);
                            });
        }
        return row.build();
    }

    private DendroException failure(SQLException cause) {
        return new DendroException("The demo's database " + file + " reports: " + cause.getMessage(), cause);
    }

    @Override
    public synchronized void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw failure(e);
        }
    }
}

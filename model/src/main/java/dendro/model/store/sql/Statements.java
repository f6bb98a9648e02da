package dendro.model.store.sql;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;

/** Runs statements that each change one row, and prepares each text only once. SQLite's driver keeps none by itself. */
final class Statements implements AutoCloseable {
    private final Database database;
    private final Connection connection;
    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    Statements(Database database, Connection connection) {
        this.database = database;
        this.connection = connection;
    }

    static SQLException severalRows() {
        return new SQLException("several rows have the key of this save");
    }

    /** @throws SQLException also if it changed more than one, so that the transaction is rolled back */
    boolean changesRow(Sql sql) throws SQLException {
        String text = sql.text();
        PreparedStatement statement = prepared.get(text);
        if (statement == null) {
            statement = database.prepare(connection, text);
            prepared.put(text, statement);
        }
        database.bind(statement, sql);
        int changed = statement.executeUpdate();
        if (changed > 1) {
            throw severalRows();
        }
        return changed == 1;
    }

    @Override
    public void close() throws SQLException {
        for (PreparedStatement statement : prepared.values()) {
            statement.close();
        }
    }
}

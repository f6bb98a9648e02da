package dendro.model.store.sql;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.save.Unreachable;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;

/** The connections to one database, and what differs between SQLite and PostgreSQL. Safe for several threads. */
abstract class Database implements AutoCloseable {

    final Duration patience;
    private final Deque<Connection> idle = new ConcurrentLinkedDeque<>();
    private volatile String trouble = "";
    private volatile boolean closed;

    interface Work<T> {
        T on(Connection connection) throws SQLException;
    }

    Database(Duration patience) {
        this.patience = patience;
    }

    /** As in "The database realm-default-dev.db". */
    abstract String name();

    abstract Connection connect() throws SQLException;

    /** How many connections stay open between requests. */
    abstract int mostIdle();

    /**
     * A row for each column: its table, name and type; and as 1 or 0 whether it may be null, has a row version, and
     * may be updated, and whether rows may be inserted and deleted.
     */
    abstract Sql columns();

    /** Why a write is denied, as a sentence. */
    abstract String denial(String right, Table table);

    /** A table's name for a statement. */
    abstract String qualified(String table);

    /** Starts a transaction that will write. */
    abstract String begin();

    abstract void bind(PreparedStatement statement, int index, @Nullable Object value) throws SQLException;

    /** False if no text may hold the character with the code 0. */
    abstract boolean storesNul();

    abstract WriteInterceptors interference(Connection connection, Table table) throws SQLException;

    /** About how many rows a table has. */
    abstract long count(Table table);

    /** What to select to see whether a row has changed. */
    abstract List<String> marks(Table table);

    /** Equal to an earlier result only if nothing needs listing again. */
    abstract Object revision();

    /** Whether the connection itself failed, so that a commit's fate is unknown. */
    abstract boolean isBroken(SQLException failure);

    /** A failure in the user's words: {@link Unreachable} if waiting may help. */
    abstract DendroException describe(SQLException failure);

    /** Why the last request failed to reach it; empty if it didn't. */
    String trouble() {
        return trouble;
    }

    /** Work that is safe to repeat. It runs again, once, if a connection from before a restart fails it at once. */
    <T> T run(Work<T> work) {
        Connection kept = idle.pollFirst();
        long start = System.nanoTime();
        try {
            try {
                return attempt(kept != null ? kept : connect(), work);
            } catch (SQLException e) {
                if (kept == null || !isBroken(e) || System.nanoTime() - start > patience.toNanos() / 2) {
                    throw e;
                }
                closeIdle();
                return attempt(connect(), work);
            }
        } catch (SQLException e) {
            DendroException failure = describe(e);
            trouble = failure instanceof Unreachable ? String.valueOf(failure.getMessage()) : trouble;
            throw failure;
        }
    }

    /** Each row's cells as text. Every row is fetched before this returns, so no lock outlasts it. */
    List<@Nullable String[]> query(Sql sql) {
        return run(connection -> query(connection, sql));
    }

    List<@Nullable String[]> query(Connection connection, Sql sql) throws SQLException {
        try (PreparedStatement statement = prepare(connection, sql.text())) {
            return cells(bind(statement, sql).executeQuery());
        }
    }

    /** Closes the result. */
    static List<@Nullable String[]> cells(ResultSet found) throws SQLException {
        try (found) {
            List<@Nullable String[]> rows = new ArrayList<>();
            int width = found.getMetaData().getColumnCount();
            while (found.next()) {
                @Nullable String[] cells = new String[width];
                for (int i = 0; i < width; i++) {
                    cells[i] = found.getString(i + 1);
                }
                rows.add(cells);
            }
            return rows;
        }
    }

    void execute(Connection connection, Sql sql) throws SQLException {
        try (PreparedStatement statement = prepare(connection, sql.text())) {
            bind(statement, sql).executeUpdate();
        }
    }

    long exactCount(Table table) {
        return Long.parseLong(requireNonNull(query(new Sql("SELECT count(*) FROM " + qualified(table.name())))
                .get(0)[0]));
    }

    PreparedStatement prepare(Connection connection, String text) throws SQLException {
        return connection.prepareStatement(text);
    }

    PreparedStatement bind(PreparedStatement statement, Sql sql) throws SQLException {
        for (int i = 0; i < sql.values().size(); i++) {
            bind(statement, i + 1, sql.values().get(i));
        }
        return statement;
    }

    /** A connection that failed is closed, which also rolls back whatever it had begun. */
    private <T> T attempt(Connection connection, Work<T> work) throws SQLException {
        boolean keep = false;
        try {
            T result = work.on(connection);
            trouble = "";
            keep = !closed && idle.size() < mostIdle() && !connection.isClosed();
            return result;
        } finally {
            if (keep) {
                idle.addFirst(connection);
                // A page that was read ahead can arrive just as the database is closed.
                if (closed) {
                    closeIdle();
                }
            } else {
                connection.close();
            }
        }
    }

    private void closeIdle() throws SQLException {
        for (Connection each = idle.poll(); each != null; each = idle.poll()) {
            each.close();
        }
    }

    @Override
    public void close() {
        closed = true;
        try {
            closeIdle();
        } catch (SQLException e) {
            throw describe(e);
        }
    }
}

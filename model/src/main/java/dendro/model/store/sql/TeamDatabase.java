package dendro.model.store.sql;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The realm's PostgreSQL database, for a team's own tables. It keeps nothing in a session, so it works behind a
 * connection pooler. Whatever it runs must be safe to repeat: it runs again once if an idle connection turns out to be dead.
 */
public final class TeamDatabase implements Queries {
    private final Postgres database;

    TeamDatabase(Postgres database) {
        this.database = database;
    }

    public String realmSchema() {
        return database.address().schema();
    }

    /** Whether some realm in this database has a team. Every login can tell. */
    public boolean hasTeam() {
        return !rows("SELECT 1 FROM pg_class t JOIN pg_namespace s ON s.oid = t.relnamespace WHERE s.nspname = 'dendro' AND t.relname = 'team'")
                .isEmpty();
    }

    public Duration patience() {
        return database.patience;
    }

    @Override
    public List<SqlRow> rows(String statement, @Nullable Object... values) {
        return database.run(connection -> run(connection, statement, values));
    }

    /** Commits the work, or none of it if it throws. */
    public void transaction(Consumer<Queries> work) {
        database.run(connection -> {
            run(connection, "BEGIN ISOLATION LEVEL READ COMMITTED");
            try {
                work.accept((statement, values) -> {
                    try {
                        return run(connection, statement, values);
                    } catch (SQLException e) {
                        throw new Failure(e);
                    }
                });
            } catch (Failure failure) {
                throw failure.cause;
            }
            return run(connection, "COMMIT");
        });
    }

    /** A name for a statement. */
    public static String quoted(String name) {
        return Sql.quoted(name);
    }

    private List<SqlRow> run(java.sql.Connection connection, String text, @Nullable Object... values)
            throws SQLException {
        try (PreparedStatement statement = database.prepare(connection, text)) {
            for (int i = 0; i < values.length; i++) {
                database.bind(statement, i + 1, storable(values[i]));
            }
            return statement.execute()
                    ? Database.cells(statement.getResultSet()).stream()
                            .map(SqlRow::new)
                            .toList()
                    : List.of();
        }
    }

    /** PostgreSQL can't store the character with the code 0, which a message or a name may have. */
    private static @Nullable Object storable(@Nullable Object value) {
        if (value instanceof String[] texts) {
            return Arrays.stream(texts).map(TeamDatabase::storable).toArray(String[]::new);
        }
        return value instanceof String text ? text.replace('\0', '\ufffd') : value;
    }

    /** Carries a failure through work that can't throw it. */
    private static final class Failure extends RuntimeException {
        private final SQLException cause;

        Failure(SQLException cause) {
            super(cause);
            this.cause = cause;
        }
    }
}

package dendro.model.store.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.realm.DatabaseAddress;
import dendro.model.realm.Login;
import dendro.model.realm.PasswordNeeded;
import dendro.model.realm.Passwords;
import dendro.model.save.Unreachable;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.net.URLEncoder;
import java.net.UnknownHostException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Duration;
import java.util.List;
import java.util.Properties;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;
import org.postgresql.PGConnection;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** A schema of a PostgreSQL database. */
final class Postgres extends Database {
    /** Below this, counting is quick and the planner's estimate may be stale. */
    private static final long COUNTED_ROWS = 50_000;

    private static final long LISTING_MILLIS = 1_000;

    private static final int MOST_IDLE = 4;

    private volatile DatabaseAddress.Postgres address;
    private final @Nullable String password;

    Postgres(DatabaseAddress.Postgres address, Passwords passwords, Duration patience) {
        super(patience);
        this.address = address;
        this.password = passwords.find(Login.of(address));
    }

    @Override
    String name() {
        return "The database " + address.url().host() + ":" + address.port() + "/" + address.name();
    }

    @Override
    int mostIdle() {
        return MOST_IDLE;
    }

    @Override
    String denial(String right, Table table) {
        return "The database login " + address.user() + " may not " + right + " " + table.name()
                + ", or the server is a read-only replica";
    }

    DatabaseAddress.Postgres address() {
        return address;
    }

    /** For use before any table is read. */
    void useSchema(String schema) {
        address = address.inSchema(schema);
    }

    /** The schemas in which the login may read a table of this name, in alphabetical order. */
    List<String> schemasWith(String table) {
        Sql sql = new Sql("SELECT s.nspname FROM pg_class t JOIN pg_namespace s ON s.oid = t.relnamespace"
                        + " WHERE t.relkind IN ('r', 'p') AND has_schema_privilege(s.oid, 'USAGE')"
                        + " AND has_any_column_privilege(t.oid, 'SELECT') AND t.relname = ")
                .value(table)
                .add(" ORDER BY 1");
        return query(sql).stream().map(row -> String.valueOf(row[0])).toList();
    }

    @Override
    Connection connect() throws SQLException {
        Properties settings = new Properties();
        settings.setProperty("user", address.user());
        if (password != null) {
            settings.setProperty("password", password);
        }
        settings.setProperty("ApplicationName", "Dendro");
        settings.setProperty("connectTimeout", Long.toString(patience.toSeconds()));
        settings.setProperty("loginTimeout", Long.toString(patience.toSeconds()));
        // A second more than a statement gets, so that a server that is only busy can say so.
        settings.setProperty("socketTimeout", Long.toString(patience.toSeconds() + 1));
        settings.setProperty("cancelSignalTimeout", "1");
        // Behind PgBouncer in transaction mode, a named statement would stay on a connection that others get next.
        settings.setProperty("prepareThreshold", "0");
        settings.setProperty("logServerErrorDetail", "false");
        settings.setProperty("sslmode", address.isEncrypted() ? "verify-full" : "disable");
        String authority = address.rootCertificate();
        if (authority != null) {
            settings.setProperty("sslrootcert", authority);
        } else if (address.isEncrypted()) {
            settings.setProperty("sslfactory", "org.postgresql.ssl.DefaultJavaSSLFactory");
        }
        return requireNonNull(new Driver()
                .connect(
                        "jdbc:postgresql://"
                                + (address.url().host().contains(":")
                                        ? address.url().host()
                                        : address.url().reachableHost())
                                + ":" + address.port() + "/" + URLEncoder.encode(address.name(), UTF_8),
                        settings));
    }

    @Override
    Sql columns() {
        return new Sql(
                        "SELECT t.relname, c.attname, y.typname, CAST(NOT c.attnotnull AS int), CAST(has_table_privilege(t.oid, 'SELECT') AS int)"
                                + ", " + granted("has_column_privilege(t.oid, c.attnum, 'UPDATE')") + ", "
                                + granted("has_any_column_privilege(t.oid, 'INSERT')") + ", "
                                + granted("has_table_privilege(t.oid, 'DELETE')")
                                + " FROM pg_class t JOIN pg_namespace s ON s.oid = t.relnamespace"
                                + " JOIN pg_attribute c ON c.attrelid = t.oid JOIN pg_type y ON y.oid = c.atttypid"
                                + " WHERE t.relkind IN ('r', 'p') AND NOT t.relispartition AND c.attnum > 0 AND NOT c.attisdropped"
                                + " AND has_column_privilege(t.oid, c.attnum, 'SELECT') AND s.nspname = ")
                .value(address.schema())
                .add(" ORDER BY t.relname, c.attnum");
    }

    private static String granted(String privilege) {
        return "CAST(" + privilege + " AND current_setting('transaction_read_only') = 'off' AS int)";
    }

    @Override
    String qualified(String table) {
        return Sql.quoted(address.schema()) + "." + Sql.quoted(table);
    }

    @Override
    String begin() {
        return "BEGIN";
    }

    @Override
    PreparedStatement prepare(Connection connection, String text) throws SQLException {
        PreparedStatement statement = super.prepare(connection, text);
        statement.setQueryTimeout((int) patience.toSeconds());
        return statement;
    }

    /** Without a type, so that the server reads the text as whatever its column is. */
    @Override
    void bind(PreparedStatement statement, int index, @Nullable Object value) throws SQLException {
        if (value instanceof String[] texts) {
            statement.setArray(
                    index, statement.getConnection().unwrap(PGConnection.class).createArrayOf("text", texts));
        } else if (value instanceof byte[][] parts) {
            statement.setArray(
                    index, statement.getConnection().unwrap(PGConnection.class).createArrayOf("bytea", parts));
        } else if (value instanceof byte[] bytes) {
            statement.setBytes(index, bytes);
        } else {
            statement.setObject(index, value == null ? null : value.toString(), Types.OTHER);
        }
    }

    @Override
    boolean storesNul() {
        return false;
    }

    /** A partition has triggers of its own. Internal triggers are those of constraints, which fail loudly. */
    @Override
    WriteInterceptors interference(Connection connection, Table table) throws SQLException {
        Sql sql = new Sql("WITH RECURSIVE family(id, top) AS (SELECT CAST(CAST(")
                .value(qualified(table.name()))
                .add(" AS regclass) AS oid), TRUE"
                        + " UNION SELECT i.inhrelid, FALSE FROM pg_inherits i JOIN family f ON i.inhparent = f.id)"
                        + " SELECT CAST(EXISTS (SELECT FROM pg_trigger JOIN family ON tgrelid = id"
                        + " WHERE NOT tgisinternal AND tgenabled <> 'D') AS int),"
                        + " CAST(EXISTS (SELECT FROM pg_rewrite WHERE ev_class = f.id) AS int),"
                        + " CAST(row_security_active(f.id) AS int) FROM family f WHERE top");
        @Nullable String[] found = query(connection, sql).get(0);
        return new WriteInterceptors("1".equals(found[0]), "1".equals(found[1]), "1".equals(found[2]));
    }

    @Override
    long count(Table table) {
        long estimate = Long.parseLong(
                requireNonNull(query(new Sql("SELECT CAST(reltuples AS bigint) FROM pg_class WHERE oid = CAST(")
                                .value(qualified(table.name()))
                                .add(" AS regclass)"))
                        .get(0)[0]));
        return estimate < COUNTED_ROWS ? exactCount(table) : estimate;
    }

    @Override
    List<String> marks(Table table) {
        if (table.hasRowVersion()) {
            return List.of(Table.VERSION);
        }
        Column time = table.column("updatedAt");
        return time == null ? List.of() : List.of(time.selected());
    }

    @Override
    Object revision() {
        return System.currentTimeMillis() / LISTING_MILLIS;
    }

    @Override
    boolean isBroken(SQLException failure) {
        String state = String.valueOf(failure.getSQLState());
        return state.startsWith("08") || state.startsWith("57P") || state.equals("25P03");
    }

    @Override
    DendroException describe(SQLException failure) {
        ServerErrorMessage told = failure instanceof PSQLException own ? own.getServerErrorMessage() : null;
        String reason = String.valueOf(told != null ? told.getMessage() : failure.getMessage())
                .replaceFirst("\\.$", "");
        String state = String.valueOf(failure.getSQLState());
        if (state.equals("28P01") || (state.equals("08004") && reason.contains("password"))) {
            return new PasswordNeeded(Login.of(address), password == null ? null : reason);
        }
        // The functions of a team's schema raise these two, in the user's words.
        if (state.equals("DN001")) {
            return new DendroException(reason, failure);
        } else if (state.equals("DN002")) {
            return new Unreachable(reason, failure);
        }
        if (state.equals("57014") || state.equals("55P03")) {
            return new Unreachable(
                    name() + " is locked or busy: it didn't finish a request within " + patience.toSeconds() + " s",
                    failure);
        }
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof ConnectException || cause instanceof UnknownHostException) {
                return new Unreachable(
                        name() + " can't be reached: "
                                + (cause instanceof ConnectException
                                        ? "nothing is listening at that address"
                                        : "there is no such host"),
                        failure);
            } else if (cause instanceof SocketTimeoutException || reason.contains("timed out")) {
                return new Unreachable(name() + " didn't answer within " + patience.toSeconds() + " s", failure);
            } else if (cause instanceof SSLException
                    || (told == null && reason.matches("(?s).*(SSL|could not be verified).*"))) {
                return new DendroException(
                        name() + " has no TLS certificate that this machine trusts (" + reason
                                + "). Give the CA certificate with ?sslrootcert=FILE, or turn TLS off with ?sslmode=disable",
                        failure);
            }
        }
        return isBroken(failure)
                ? new Unreachable(name() + " closed the connection: " + reason, failure)
                : new DendroException(name() + " reports: " + reason, failure);
    }
}

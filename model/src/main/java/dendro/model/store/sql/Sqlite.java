package dendro.model.store.sql;

import dendro.model.DendroException;
import dendro.model.file.AtomicFile;
import dendro.model.save.Unreachable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteOpenMode;

/** A SQLite file. It is never created, and none of its settings is changed. */
class Sqlite extends Database {
    /** File times are coarse, so a file this fresh may change again without its time moving. */
    private static final long FRESH_MILLIS = 2_000;

    private final Path file;

    Sqlite(Path file, Duration patience) {
        super(patience);
        this.file = file;
    }

    @Override
    String name() {
        return "The database " + file;
    }

    @Override
    Connection connect() throws SQLException {
        if (!Files.isRegularFile(file)) {
            throw new Unreachable(file + " doesn't exist");
        }
        SQLiteConfig config = new SQLiteConfig();
        config.resetOpenMode(SQLiteOpenMode.CREATE);
        config.setBusyTimeout((int) patience.toMillis());
        config.setGetGeneratedKeys(false);
        // SQLite takes a Windows share's host only as the start of the path.
        return config.createConnection(
                "jdbc:sqlite:" + file.toUri().toString().replaceFirst("^file://(?=[^/])", "file:////"));
    }

    /** A development backend deletes its files at each start, which on Windows fails while one is open. */
    @Override
    int mostIdle() {
        return 0;
    }

    @Override
    String denial(String right, Table table) {
        return name() + " is read-only";
    }

    /** Differs from an earlier result if another file has taken this one's place. Null while there is none. */
    @Nullable
    Object fileKey() {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return attributes.fileKey() != null ? attributes.fileKey() : attributes.creationTime();
        } catch (IOException toldByTheNextRequest) {
            return null;
        }
    }

    private boolean isWritable() {
        try {
            AtomicFile.requireWritable(file);
            return true;
        } catch (IOException readOnly) {
            return false;
        }
    }

    @Override
    Sql columns() {
        return new Sql(
                "SELECT t.name, c.name, replace(lower(c.type), 'jsonb', 'json'), NOT c.\"notnull\" AND c.pk = 0, 0"
                        + (isWritable() ? ", 1, 1, 1" : ", 0, 0, 0")
                        + " FROM sqlite_master t, pragma_table_info(t.name) c"
                        + " WHERE t.type = 'table' AND t.sql NOT LIKE 'CREATE VIRTUAL%' ORDER BY t.name, c.cid");
    }

    @Override
    String qualified(String table) {
        return Sql.quoted(table);
    }

    @Override
    String begin() {
        return "BEGIN IMMEDIATE";
    }

    @Override
    void execute(Connection connection, Sql sql) throws SQLException {
        try {
            // The superuser could write a file that its owner has protected.
            if (sql.text().equals(begin())) {
                AtomicFile.requireWritable(file);
            }
        } catch (IOException e) {
            throw DendroException.of("write", file, e);
        }
        super.execute(connection, sql);
    }

    @Override
    void bind(PreparedStatement statement, int index, @Nullable Object value) throws SQLException {
        statement.setObject(index, value);
    }

    @Override
    boolean storesNul() {
        return true;
    }

    @Override
    WriteInterceptors interference(Connection connection, Table table) throws SQLException {
        Sql triggers = new Sql("SELECT 1 FROM sqlite_master WHERE type = 'trigger' AND tbl_name COLLATE NOCASE = ")
                .value(table.name());
        return new WriteInterceptors(!query(connection, triggers).isEmpty(), false, false);
    }

    @Override
    long count(Table table) {
        return exactCount(table);
    }

    @Override
    List<String> marks(Table table) {
        return table.columns().stream().map(Column::selected).toList();
    }

    @Override
    Object revision() {
        List<File> files = List.of(file.toFile(), new File(file + "-wal"));
        return files.stream().anyMatch(each -> each.lastModified() > System.currentTimeMillis() - FRESH_MILLIS)
                ? new Object()
                : files.stream()
                        .flatMap(each ->
                                Stream.<Object>of(each.lastModified(), each.length(), String.valueOf(fileKey())))
                        .toList();
    }

    @Override
    boolean isBroken(SQLException failure) {
        return false;
    }

    @Override
    DendroException describe(SQLException failure) {
        if (String.valueOf(failure.getMessage()).contains("no such table")) {
            return new Unreachable(
                    name() + " has lost its tables. The backend may be recreating the database", failure);
        }
        return switch (SQLiteErrorCode.getErrorCode(failure.getErrorCode() & 0xff)) {
            case SQLITE_BUSY, SQLITE_LOCKED ->
                new Unreachable(
                        name() + " is locked: another program has held it for " + patience.toSeconds() + " s", failure);
            case SQLITE_NOTADB -> new DendroException(file + " is not a SQLite database", failure);
            case SQLITE_FULL -> new DendroException(name() + " can't be written: the disk is full", failure);
            case SQLITE_READONLY -> new DendroException(name() + " is read-only, or its folder is", failure);
            default -> new DendroException(name() + " reports: " + failure.getMessage(), failure);
        };
    }
}

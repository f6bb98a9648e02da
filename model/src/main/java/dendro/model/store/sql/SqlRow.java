package dendro.model.store.sql;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** One row of a query's result, with its cells as PostgreSQL prints them. */
public final class SqlRow {
    private final @Nullable String[] cells;

    SqlRow(@Nullable String[] cells) {
        this.cells = cells;
    }

    public @Nullable String textOrNull(int column) {
        return cells[column];
    }

    /** Empty for null. */
    public String text(int column) {
        return requireNonNullElse(cells[column], "");
    }

    public boolean flag(int column) {
        return "t".equals(cells[column]);
    }

    public int integer(int column) {
        return Integer.parseInt(text(column));
    }

    public long number(int column) {
        return Long.parseLong(text(column));
    }

    /** For a column that was selected with {@link #timeOf}. */
    public Instant time(int column) {
        return Instant.EPOCH.plus(number(column), ChronoUnit.MICROS);
    }

    /** For a column that was selected with {@link #bytesOf}. */
    public byte[] bytes(int column) {
        return HexFormat.of().parseHex(text(column));
    }

    /** Selects a time in a form that doesn't depend on the server's settings. */
    public static String timeOf(String column) {
        return "CAST(extract(epoch FROM " + column + ") * 1000000 AS bigint)";
    }

    public static String bytesOf(String column) {
        return "encode(" + column + ", 'hex')";
    }
}

package dendro.model.plan;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.file.CsvText;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/**
 * A table of CSV, as spreadsheets save it.
 *
 * @param rows those below the header that aren't empty
 */
public record Sheet(List<String> header, List<Row> rows) {
    /** The names of a column that says whose row it is, without spaces and in lower case. */
    static final List<String> ID_COLUMNS = List.of("key", "id", "character", "player", "characterid", "playerid");

    private static final int MOST_ROWS = 1_000_000;
    private static final int MOST_ABOVE_HEADER = 20;

    /** @param number as the spreadsheet shows it */
    public record Row(int number, List<String> cells) {
        public String cell(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }
    }

    /**
     * The header is the first row that has the id column. What stands above it is a title.
     *
     * @param idColumn its header; empty for any of the usual ones
     * @return null if no row has such a column
     * @throws DendroException if the text isn't CSV, or is too long
     */
    public static @Nullable Sheet find(String text, String idColumn) {
        List<String> wanted = idColumn.isBlank() ? ID_COLUMNS : List.of(plain(idColumn));
        return read(text, cells -> cells.stream().anyMatch(cell -> wanted.contains(plain(cell))));
    }

    /** For a table with none of the usual id columns: its header is the first row that has several cells. Null if none has. */
    public static @Nullable Sheet any(String text) {
        return read(
                text, cells -> cells.stream().filter(cell -> !cell.isEmpty()).count() > 1);
    }

    /**
     * The place of a column, by its header in any letter case; -1 if there is none.
     *
     * @throws DendroException if several have that header
     */
    public int column(String name) {
        int[] found = IntStream.range(0, header.size())
                .filter(i -> plain(header.get(i)).equals(plain(name)))
                .toArray();
        if (found.length > 1) {
            throw new DendroException("Several columns are called " + name + ". Rename all but one");
        }
        return found.length == 0 ? -1 : found[0];
    }

    /**
     * The header of the column that names the saves, if it is one of the usual ones.
     *
     * @throws DendroException if several could be meant
     */
    public String idColumn() {
        List<String> best = idColumns();
        if (best.size() != 1) {
            throw new DendroException(
                    best.isEmpty()
                            ? "No column is called key, id, character or player. Say which column names the saves"
                            : "The columns " + String.join(" and ", best)
                                    + " could each name the saves. Say which one does");
        }
        return best.get(0);
    }

    /** As {@link #idColumn}, but null if there is none or there are several. */
    public @Nullable String onlyIdColumn() {
        return idColumns().size() == 1 ? idColumns().get(0) : null;
    }

    /** A key is exact, and Dendro's own exports have one beside any other columns. */
    private List<String> idColumns() {
        List<String> keys =
                header.stream().filter(name -> plain(name).equals("key")).toList();
        return !keys.isEmpty()
                ? keys
                : header.stream()
                        .filter(name -> ID_COLUMNS.contains(plain(name)))
                        .toList();
    }

    static String plain(String header) {
        return header.toLowerCase(Locale.ROOT).replaceAll("[\\s\u00a0_-]", "");
    }

    private static @Nullable Sheet read(String typed, Predicate<List<String>> isHeader) {
        CsvText csv = CsvText.of(typed.startsWith("\ufeff") ? typed.substring(1) : typed);
        String text = csv.table();
        Character best = null;
        Row header = null;
        for (char separator : csv.separators().toCharArray()) {
            Row found = rows(text, separator, false)
                    .limit(MOST_ABOVE_HEADER)
                    .filter(row -> isHeader.test(row.cells))
                    .max(Comparator.comparing((Row row) -> filled(row) > 1).thenComparing(row -> -row.number))
                    .orElse(null);
            if (found != null && (header == null || filled(found) > filled(header))) {
                header = found;
                best = separator;
            }
        }
        if (header == null || best == null) {
            return null;
        }
        int start = header.number;
        List<Row> rows;
        try {
            rows = rows(text, best, true)
                    .filter(row -> row.number > start)
                    .limit(MOST_ROWS + 1)
                    .toList();
        } catch (UncheckedIOException e) {
            throw new DendroException(
                    "The table is not valid CSV, probably because a quote is never closed: "
                            + requireNonNull(e.getCause()).getMessage(),
                    e);
        }
        if (rows.size() > MOST_ROWS) {
            throw new DendroException("The table has more than " + Words.number(MOST_ROWS) + " rows. Split it");
        }
        return new Sheet(header.cells, rows);
    }

    private static long filled(Row row) {
        return row.cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    /** @param strict false while the separator is only a guess, when the wrong one may leave a quote open */
    private static Stream<Row> rows(String text, char separator, boolean strict) {
        try {
            return CSVFormat.EXCEL
                    .builder()
                    .setDelimiter(separator)
                    .setLenientEof(!strict)
                    .get()
                    .parse(new StringReader(text))
                    .stream()
                    .map(line -> new Row(
                            (int) line.getRecordNumber(),
                            line.stream()
                                    .map(cell -> cell.replace('\u00a0', ' ').strip())
                                    .toList()))
                    .filter(row -> filled(row) > 0);
        } catch (IOException e) {
            throw new UncheckedIOException("Reading from memory failed", e);
        }
    }
}

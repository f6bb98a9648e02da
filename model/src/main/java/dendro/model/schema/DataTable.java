package dendro.model.schema;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.asset.AssetReader;
import dendro.model.binary.TreeNames;
import dendro.model.file.CsvText;
import dendro.model.file.Folders;
import dendro.model.file.TextFiles;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a DataTable, from its asset or from its JSON or CSV export.
 *
 * @param rows by their names, in the table's order
 */
@Internal
public record DataTable(Map<String, JsonObject> rows) {
    private static final Pattern LABEL = Pattern.compile("(?i)(item|display|friendly)?[ _]?(name|title|label)");
    private static final Pattern STACK =
            Pattern.compile("(?i).*(max.*(stack|count|quantity|amount)|stack.*(size|max|limit)).*");

    /** @throws DendroException saying why the file is of no use */
    public static DataTable read(Path file) {
        String name = Folders.name(file).toLowerCase(Locale.ROOT);
        if (name.endsWith(".uasset")) {
            return new DataTable(ofAsset(file));
        }
        return new DataTable(name.endsWith(".csv") ? ofCsv(file) : ofJson(file));
    }

    public List<String> columns() {
        return rows.values().stream()
                .flatMap(row -> row.toMap().keySet().stream())
                .distinct()
                .toList();
    }

    /** The columns that look like an item's {@code label}, {@code maxStack} and {@code tag}, under those keys. */
    public Map<String, String> suggestedColumns() {
        Map<String, String> suggested = new LinkedHashMap<>();
        for (String column : columns()) {
            String path = JsonPath.of(column).toString();
            if (LABEL.matcher(column).matches() && !column.equals("Name")) {
                suggested.putIfAbsent("label", path);
            } else if (STACK.matcher(column).matches()) {
                suggested.putIfAbsent("maxStack", path);
            } else if (rows.values().stream().anyMatch(row -> holdsTags(column, row.get(column)))) {
                suggested.putIfAbsent("tag", path);
            }
        }
        return suggested;
    }

    /** An export often has a struct as text, which a path can lead into all the same. */
    static @Nullable Json cell(JsonPath column, JsonObject row) {
        Json value = row;
        for (int i = 0; i < column.size() && value != null; i++) {
            value = column.head(i + 1)
                    .from(i)
                    .get(value instanceof JsonString text ? StructText.untyped(text.value()) : value);
        }
        return value;
    }

    /** The names in a cell that holds a tag or a tag container, in any of their forms. */
    static List<String> tags(Json cell) {
        Json value = cell instanceof JsonString text && text.value().strip().startsWith("(")
                ? StructText.untyped(text.value())
                : cell;
        return Texts.tag(value).isEmpty() ? Texts.tags(value) : List.of(Texts.tag(value));
    }

    private static boolean holdsTags(String column, @Nullable Json cell) {
        boolean spelledOut = String.valueOf(cell).toLowerCase(Locale.ROOT).contains("tagname");
        return cell != null
                && (spelledOut
                        || (cell instanceof JsonArray
                                && column.toLowerCase(Locale.ROOT).contains("tag")))
                && !tags(cell).isEmpty();
    }

    private static Map<String, JsonObject> ofAsset(Path file) {
        Map<String, JsonObject> rows = new LinkedHashMap<>();
        AssetReader.table(file)
                .rows()
                .toMap()
                .forEach((name, row) -> rows.put(name, withoutSuffixes((JsonObject) row)));
        return rows;
    }

    private static JsonObject withoutSuffixes(JsonObject struct) {
        JsonObject.Builder plain = JsonObject.builder();
        struct.toMap()
                .forEach((stored, value) -> plain.add(
                        TreeNames.withoutSuffix(stored),
                        value instanceof JsonObject inner ? withoutSuffixes(inner) : value));
        return plain.build();
    }

    private static Map<String, JsonObject> ofJson(Path file) {
        if (!(Document.read(file).requireRoot() instanceof JsonArray array)) {
            throw new DendroException("it must be an array of rows, as Unreal exports a DataTable");
        }
        Map<String, JsonObject> rows = new LinkedHashMap<>();
        for (Json element : array) {
            if (element instanceof JsonObject row && row.get("Name") instanceof JsonString name) {
                rows.put(name.value(), row);
            }
        }
        if (rows.isEmpty() && array.size() > 0) {
            throw new DendroException("no row has a \"Name\", as every row has in Unreal's export");
        }
        return rows;
    }

    /** The first column has the rows' names. */
    private static Map<String, JsonObject> ofCsv(Path file) {
        List<CSVRecord> lines;
        try {
            CsvText csv = CsvText.of(TextFiles.read(file));
            // The first column's own name has no separator in it, so the first one in the file is the table's.
            char separator = (char) csv.table()
                    .chars()
                    .filter(c -> csv.separators().indexOf(c) >= 0)
                    .findFirst()
                    .orElse(',');
            lines = CSVFormat.DEFAULT
                    .builder()
                    .setDelimiter(separator)
                    .get()
                    .parse(new StringReader(csv.table()))
                    .getRecords();
        } catch (IOException e) {
            throw DendroException.of("read", file, e);
        } catch (UncheckedIOException e) {
            throw new DendroException(
                    "it is not valid CSV: " + requireNonNull(e.getCause()).getMessage(), e);
        }
        if (lines.isEmpty()) {
            throw new DendroException("its first line must name the columns");
        }
        CSVRecord columns = lines.get(0);
        Map<String, JsonObject> rows = new LinkedHashMap<>();
        for (CSVRecord line : lines.subList(1, lines.size())) {
            JsonObject.Builder row = JsonObject.builder();
            for (int i = 1; i < Math.min(columns.size(), line.size()); i++) {
                row.add(columns.get(i).strip(), line.get(i));
            }
            if (!line.get(0).isBlank()) {
                rows.put(line.get(0).strip(), row.build());
            }
        }
        return rows;
    }
}

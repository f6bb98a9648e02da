package dendro.model.schema;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The game's item DataTable. It can be large, so it is read when it is first asked about. Safe for several threads. */
@Internal
public final class ItemCatalog {
    public static final ItemCatalog NONE = new ItemCatalog(null, new Columns(null, null, null));

    private final @Nullable Path file;
    private final Columns columns;
    private final String stamp;
    private volatile @Nullable Table table;

    /**
     * @param maxStack 0 if it isn't known
     * @param tags null if they aren't known
     */
    public record Row(
            String id, String label, int maxStack, @Nullable List<String> tags) {}

    record Columns(
            @Nullable JsonPath label,
            @Nullable JsonPath maxStack,
            @Nullable JsonPath tag) {}

    /** @param byId under each id as it is spelled, and in lower case */
    private record Table(
            List<Row> rows, Map<String, Row> byId, @Nullable String failure) {}

    ItemCatalog(@Nullable Path file, Columns columns) {
        this.file = file;
        this.columns = columns;
        stamp = file == null
                ? ""
                : file.toFile().lastModified() + " " + file.toFile().length();
    }

    /** In the table's order. */
    public List<Row> rows() {
        return table().rows;
    }

    public @Nullable Row find(String id) {
        Map<String, Row> byId = table().byId;
        Row exact = byId.get(id);
        return exact != null || byId.isEmpty() ? exact : byId.get(id.toLowerCase(Locale.ROOT));
    }

    /** The item's row, or one that knows only its id. */
    public Row describe(String id) {
        Row row = find(id);
        return row != null ? row : new Row(id, id, 0, null);
    }

    /** Why the catalog, or one of its columns, can't be used; otherwise null. */
    public @Nullable String failure() {
        return table().failure;
    }

    /** Whether both were made of a file in the same state. */
    boolean sameAs(ItemCatalog other) {
        return stamp.equals(other.stamp);
    }

    private Table table() {
        Table known = table;
        if (known == null) {
            known = read();
            table = known;
        }
        return known;
    }

    private Table read() {
        if (file == null) {
            return new Table(List.of(), Map.of(), null);
        }
        DataTable table;
        try {
            table = DataTable.read(file);
        } catch (DendroException e) {
            return new Table(
                    List.of(),
                    Map.of(),
                    "The item catalog " + file.getFileName()
                            + " can't be used, so item ids, stack sizes and tags aren't checked: " + e.getMessage());
        }
        List<Row> rows = new ArrayList<>();
        Map<String, Row> byId = new HashMap<>();
        table.rows().forEach((id, cells) -> {
            Row row = row(id, cells);
            rows.add(row);
            byId.put(id, row);
            byId.putIfAbsent(id.toLowerCase(Locale.ROOT), row);
        });
        String missing = (missing(table, columns.label, "items show their ids")
                        + missing(table, columns.maxStack, "stack sizes are not checked")
                        + missing(table, columns.tag, "tags are not checked"))
                .strip();
        return new Table(
                List.copyOf(rows),
                byId,
                missing.isEmpty()
                        ? null
                        : missing + " The catalog's columns are " + String.join(", ", table.columns()) + ".");
    }

    private static String missing(DataTable table, @Nullable JsonPath column, String effect) {
        return column == null
                        || table.rows().isEmpty()
                        || table.rows().values().stream().anyMatch(row -> cell(column, row) != null)
                ? ""
                : " No row of the item catalog has " + column + ", so " + effect + ".";
    }

    private Row row(String id, JsonObject row) {
        String label = cell(columns.label, row) instanceof JsonString text ? Texts.label(text.value()) : "";
        Json tag = cell(columns.tag, row);
        return new Row(
                id,
                label.isEmpty() ? id : label,
                count(cell(columns.maxStack, row)),
                tag == null ? null : DataTable.tags(tag));
    }

    /** A table that went through CSV has its numbers as text. */
    private static int count(@Nullable Json cell) {
        Json value = cell instanceof JsonString text
                ? JsonNumber.tryParse(text.value().strip())
                : cell;
        return value instanceof JsonNumber size ? Math.max(0, (int) size.doubleValue()) : 0;
    }

    private static @Nullable Json cell(@Nullable JsonPath column, JsonObject row) {
        return column == null ? null : DataTable.cell(column, row);
    }
}

package dendro.model.store.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import dendro.model.DendroException;
import dendro.model.json.Document;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.json.JsonSyntaxException;
import dendro.model.json.Nesting;
import dendro.model.save.Key;
import dendro.model.save.Origin;
import dendro.model.save.Save;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One row's cells as text. They are parsed only when its save is asked for. */
final class Row {
    private final Table table;
    private final Key key;
    private final boolean ambiguous;
    private final @Nullable String[] cells;

    /** @param cells the key's parts, then what was selected */
    private Row(Table table, Key key, boolean ambiguous, @Nullable String[] cells) {
        this.table = table;
        this.key = key;
        this.ambiguous = ambiguous;
        this.cells = cells;
    }

    /** Rows that share a key become twins, in the order of their cells. */
    static List<Row> of(Table table, List<@Nullable String[]> found) {
        Map<Key, List<@Nullable String[]>> byKey = new LinkedHashMap<>();
        found.forEach(cells -> byKey.computeIfAbsent(table.key(cells), key -> new ArrayList<>(1))
                .add(cells));
        List<Row> rows = new ArrayList<>(found.size());
        byKey.forEach((key, twins) -> {
            twins.sort(Comparator.comparing(Arrays::toString));
            for (int i = 0; i < twins.size(); i++) {
                rows.add(new Row(
                        table, new Key("", key.kind(), key.place(), key.id(), i), twins.size() > 1, twins.get(i)));
            }
        });
        return rows;
    }

    Key key() {
        return key;
    }

    /** Whether a write can't know what it would replace: another row has this key, or this one wasn't read. */
    boolean isAmbiguous() {
        return ambiguous || isTooLarge();
    }

    /** By its place among what was selected. */
    @Nullable
    String cell(int index) {
        return cells[Table.keyMembers(table.kind()).size() + index];
    }

    /** For a row with every column. */
    @Nullable
    String cell(String member) {
        return table.indexOf(member) < 0 ? null : cell(table.indexOf(member));
    }

    Object mark() {
        return Arrays.hashCode(cells);
    }

    Save save() {
        return new Save(
                key,
                document(),
                new Origin("table " + table.name(), Times.parse(cell("updatedAt")), -1, ambiguous, null, true));
    }

    Document document() {
        return isTooLarge() ? Document.missing(tooLarge()) : parsed();
    }

    private boolean isTooLarge() {
        long size = 0;
        for (String cell : cells) {
            size += cell == null ? 0 : cell.equals(Column.TOO_LARGE) ? Column.MOST_BYTES + 1 : cell.length();
        }
        return size > Column.MOST_BYTES;
    }

    private DendroException tooLarge() {
        String memory = ", or the " + (Column.MOST_BYTES >> 20) + " MiB that Java's memory allows; raise -Xmx";
        return new DendroException("The row of " + key + " passes the limit of 256 MiB for one row"
                + (Column.MOST_BYTES < Document.MAX_BYTES ? memory : ""));
    }

    /** The row is one level, as a file's root is, so a save nests as deeply in either. */
    private Document parsed() {
        JsonObject.Builder root = JsonObject.builder();
        try {
            for (int i = 0; i < table.columns().size(); i++) {
                Column column = table.columns().get(i);
                root.add(column.member(), column.read(cell(i)));
            }
            JsonObject save = root.build();
            return Nesting.passesLimit(save, 0) ? asText() : Document.of(save);
        } catch (JsonSyntaxException shownByTheText) {
            return asText();
        }
    }

    /**
     * The cells whose text isn't simply their value's, by member. With these and the values, a revert gives back every
     * byte. Null if there are none, as is usual.
     */
    @Nullable
    Document layout() {
        if (isTooLarge()) {
            return null;
        }
        JsonObject.Builder odd = JsonObject.builder();
        for (Column column : table.columns()) {
            String cell = cell(column.member());
            if (column.cellType() == Column.CellType.FIELD
                    && cell != null
                    && (cell.equals("null")
                            || (column.keepsText()
                                    && !cell.equals(String.valueOf(
                                            Document.read(cell.getBytes(UTF_8)).root()))))) {
                odd.add(column.member(), cell);
            }
        }
        JsonObject layout = odd.build();
        return layout.size() == 0 ? null : Document.of(layout);
    }

    /** A line for each column, with the broken cell as it is, to be repaired as text. */
    private Document asText() {
        StringJoiner text = new StringJoiner(",\n", "{\n", "\n}");
        for (Column column : table.columns()) {
            String cell = cell(column.member());
            text.add("\t" + new JsonString(column.member()) + ": "
                    + (column.cellType() == Column.CellType.FIELD && cell != null ? cell : column.read(cell)));
        }
        Document document = Document.read(text.toString().getBytes(UTF_8));
        // A cell such as 1,"x":2 is broken, and yet fits in.
        return document.root() == null
                ? document
                : Document.read((text + " a column holds more than one value").getBytes(UTF_8));
    }
}

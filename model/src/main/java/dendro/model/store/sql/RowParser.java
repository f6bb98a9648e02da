package dendro.model.store.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.json.JsonSyntaxException;
import dendro.model.json.MemberParser;
import dendro.model.save.Key;
import dendro.model.save.Origin;
import dendro.model.save.Save;
import java.time.Instant;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Makes saves of one table's whole rows. Safe for several threads. */
final class RowParser {
    private final Table table;
    private final Predicate<Key> live;
    private final MemberParser members;
    private final String location;

    /** @param live the saves that another route serves too, which therefore get no revision */
    RowParser(Table table, Predicate<Key> live) {
        this.table = table;
        this.live = live;
        members = new MemberParser(table.columns().stream().map(Column::member).toList());
        location = "table " + table.name();
    }

    Save save(Row row) {
        Document document = document(row);
        RowRevision revision = document.root() instanceof JsonObject root && !row.hasTwin() && !live.test(row.key())
                ? new RowRevision(row, root)
                : null;
        Instant modified = Times.parse(row.cell("updatedAt"));
        return new Save(row.key(), document, new Origin(location, modified, -1, row.hasTwin(), null, true, revision));
    }

    /** The row is one level, as a file's root is, so a save nests as deeply in either. */
    Document document(Row row) {
        if (row.isTooLarge()) {
            return Document.missing(tooLarge(row));
        }
        Json[] values = new Json[table.columns().size()];
        try {
            for (int i = 0; i < values.length; i++) {
                values[i] = value(i, row.cell(i));
            }
            return Document.of(members.object(values));
        } catch (JsonSyntaxException shownByTheText) {
            return asText(row);
        }
    }

    /** See {@link RowRevision#layout(Row, JsonObject)}. */
    @Nullable
    Document layout(Row row) {
        return row.isTooLarge()
                ? null
                : RowRevision.layout(row, document(row).root() instanceof JsonObject root ? root : null);
    }

    /** A cell that isn't what its column should hold shows as a string, unless it is a field's. */
    private Json value(int index, @Nullable String cell) {
        if (cell == null) {
            return JsonNull.NULL;
        }
        Json value = switch (table.columns().get(index).cellType()) {
            case FIELD -> members.parse(index, cell);
            case JSON -> studioJson(index, cell);
            case NUMBER -> JsonNumber.tryParse(cell);
            case BOOL -> bool(cell);
            case TIME -> time(cell);
            case BYTES -> new JsonString("(" + cell + " bytes)");
            case TEXT -> null;
        };
        return value != null ? value : new JsonString(cell);
    }

    private @Nullable Json studioJson(int index, String cell) {
        try {
            return members.parse(index, cell);
        } catch (JsonSyntaxException shownAsAString) {
            return null;
        }
    }

    private static @Nullable Json bool(String cell) {
        return switch (cell.toLowerCase(Locale.ROOT)) {
            case "1", "true", "t" -> JsonBool.TRUE;
            case "0", "false", "f" -> JsonBool.FALSE;
            default -> null;
        };
    }

    private static @Nullable Json time(String cell) {
        Instant time = Times.parse(cell);
        return time == null ? null : new JsonString(Times.iso(time));
    }

    private static DendroException tooLarge(Row row) {
        String memory =
                ", or the " + (Column.MOST_BYTES >> 20) + " MiB that Java's memory allows; " + Words.MORE_MEMORY;
        return new DendroException("The row of " + row.key() + " is over the limit of 256 MiB for one row"
                + (Column.MOST_BYTES < Document.MAX_BYTES ? memory : ""));
    }

    /** A line for each column, with the broken cell as it is, to be repaired as text. */
    private Document asText(Row row) {
        StringJoiner text = new StringJoiner(",\n", "{\n", "\n}");
        for (int i = 0; i < table.columns().size(); i++) {
            Column column = table.columns().get(i);
            String cell = row.cell(i);
            text.add("\t" + new JsonString(column.member()) + ": "
                    + (column.cellType() == Column.CellType.FIELD && cell != null ? cell : value(i, cell)));
        }
        Document document = Document.read(text.toString().getBytes(UTF_8));
        // A cell such as 1,"x":2 is broken, and yet fits in.
        return document.root() == null
                ? document
                : Document.read((text + " a column holds more than one value").getBytes(UTF_8));
    }
}

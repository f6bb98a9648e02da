package dendro.model.store.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.realm.RealmShape;
import dendro.model.save.Write;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The new cells for one write, each in the form that its row already uses. */
final class Cells {
    private final Write write;
    private final JsonObject content;
    private final @Nullable Row row;
    private final @Nullable String timeExample;
    private final Instant now = Instant.now();

    private Cells(Write write, @Nullable Row row, @Nullable String timeExample) {
        this.write = write;
        this.content = RealmShape.root(write.content());
        this.row = row;
        this.timeExample = timeExample;
    }

    static Cells replacing(Row row, Write write) {
        return new Cells(write, row, row.cell("updatedAt"));
    }

    /** @param timeExample any time of the table, for its form */
    static Cells ofNewRow(Write write, @Nullable String timeExample) {
        return new Cells(write, null, timeExample);
    }

    static @Nullable Json tryParse(String cell) {
        return Document.read(cell.getBytes(UTF_8)).root();
    }

    /** A string, a number, a boolean or null. */
    @Nullable
    Object of(Column column) {
        String old = row == null ? null : row.cell(column.member());
        String example = old != null ? old : timeExample;
        if (column.member().equals("updatedAt")) {
            Instant before = Times.parse(old);
            boolean unmoved = before != null && before.toEpochMilli() == now.toEpochMilli();
            return Times.cell(unmoved ? now.plusMillis(1) : now, column.declared(), example);
        }
        Json value = RealmShape.value(content, column.member());
        if (column.cellType() == Column.CellType.FIELD) {
            return field(column, value, old);
        } else if (value instanceof JsonString text && column.cellType() != Column.CellType.JSON) {
            Instant time = column.cellType() == Column.CellType.TIME ? Times.parse(text.value()) : null;
            return time != null ? Times.cell(time, column.declared(), example) : text.value();
        } else if (value instanceof JsonBool && column.cellType() == Column.CellType.BOOL) {
            return value == JsonBool.TRUE;
        }
        return value == JsonNull.NULL ? null : value.toString();
    }

    /** The present time. */
    Object now(Column column) {
        return Times.cell(now, column.declared(), timeExample);
    }

    /** The cell's earlier text if this restores it; else its present text with the difference spliced in. */
    private @Nullable String field(Column column, Json value, @Nullable String old) {
        String earlier = RealmShape.root(write.layout()).string(column.member());
        if (earlier != null && value.equals(tryParse(earlier))) {
            return earlier;
        }
        if (value == JsonNull.NULL) {
            return column.nullable() && !"null".equals(old) ? null : "null";
        }
        if (old == null || !column.keepsText() || isCompact(column, old)) {
            return value.toString();
        }
        Document present = Document.read(old.getBytes(UTF_8));
        return present.root() == null || String.valueOf(present.root()).equals(old)
                ? value.toString()
                : present.withRoot(value).text();
    }

    /** True for the usual cell, which then needn't be parsed again. */
    private boolean isCompact(Column column, String old) {
        return RealmShape.value(RealmShape.root(write.expected()), column.member())
                .toString()
                .equals(old);
    }
}

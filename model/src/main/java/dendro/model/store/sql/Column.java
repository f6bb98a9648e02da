package dendro.model.store.sql;

import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonString;
import dendro.model.json.Nesting;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One column, and how its cells read as members of a save.
 *
 * @param member what a save calls it: Redwood's name for what it holds, or else its own
 * @param declared its type as the database names it, in lower case
 */
record Column(String name, String member, CellType cellType, String declared, boolean nullable) {
    /** What a cell above the limit is selected as, so that it never reaches the heap. It is no JSON. */
    static final String TOO_LARGE = "(too large for Dendro)";

    static final long MOST_BYTES = Document.mostInMemory();

    /** Stored jsonb is compressed, by a few hundred times at most. Below this it can't be too large. */
    private static final long PLAINLY_SMALL = MOST_BYTES / 1024;

    private static final Pattern UUID_TEXT = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
    private static final Pattern INTEGER_TEXT = Pattern.compile("-?\\d{1,18}");

    enum CellType {
        /** One of Redwood's fields. Text that doesn't parse makes the save unreadable. */
        FIELD,
        /** A studio's own JSON. */
        JSON,
        TEXT,
        NUMBER,
        BOOL,
        TIME,
        /** Only its length is read. */
        BYTES
    }

    static CellType cellTypeOf(String member, String declared, boolean field) {
        if (field) {
            return CellType.FIELD;
        } else if (member.equals("destroyed") || declared.startsWith("bool")) {
            return CellType.BOOL;
        } else if (member.matches("(created|updated|archived)At") || declared.matches("timestamp.*|datetime")) {
            return CellType.TIME;
        } else if (declared.startsWith("json")) {
            return CellType.JSON;
        } else if (declared.matches("blob|bytea")) {
            return CellType.BYTES;
        }
        return !member.equals("id")
                        && declared.matches("(big|small)?int(eger|\\d)?|real|float\\d?|double.*|numeric.*|decimal.*")
                ? CellType.NUMBER
                : CellType.TEXT;
    }

    /** The column in a statement whose table is called {@code t}. */
    String reference() {
        return "t." + Sql.quoted(name);
    }

    String selected() {
        String text = "CAST(" + reference() + " AS TEXT)";
        if (cellType == CellType.FIELD || cellType == CellType.JSON) {
            // Measuring jsonb prints it a second time, which most cells are spared.
            return "CASE "
                    + (keepsText()
                            ? ""
                            : "WHEN pg_column_size(" + reference() + ") < " + PLAINLY_SMALL + " THEN " + text + " ")
                    + "WHEN octet_length(" + (declared.equals("text") ? reference() : text) + ") > " + MOST_BYTES
                    + " THEN '" + TOO_LARGE + "' ELSE " + text + " END";
        }
        return cellType == CellType.BYTES ? "length(" + reference() + ")" : text;
    }

    /** As part of a key, where null reads as empty. */
    String keyed() {
        return nullable ? "COALESCE(" + selected() + ", '')" : reference();
    }

    /** False for a text that the server would reject as a value of this column's type. */
    boolean canHold(String text) {
        return switch (declared) {
            case "uuid" -> UUID_TEXT.matcher(text).matches();
            case "int2", "int4", "int8" -> INTEGER_TEXT.matcher(text).matches();
            default -> text.indexOf(0) < 0;
        };
    }

    /** False for {@code jsonb}, which keeps values and not their text. */
    boolean keepsText() {
        return !declared.equals("jsonb");
    }

    /** Why the column can't take a value, as a clause; null if it can. */
    @Nullable
    String objection(Json value) {
        if (value == JsonNull.NULL) {
            return nullable || cellType == CellType.FIELD ? null : member + " can't be null";
        }
        if (Nesting.passesLimit(value, 1)) {
            return "in " + member + ", " + Nesting.PASSED;
        }
        return switch (cellType) {
            case BOOL -> value instanceof JsonBool ? null : member + " must be true or false";
            case TIME ->
                value instanceof JsonString text && Times.parse(text.value()) != null
                        ? null
                        : member + " must be null, or a time like \"2026-03-01T18:30:00.000Z\"";
            case TEXT -> value instanceof JsonString ? null : member + " must be a string";
            default -> null;
        };
    }
}

package dendro.model.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonString;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One column, and how its cells read as members of a save.
 *
 * @param member what a save calls it: Redwood's name for what it holds, or else its own
 * @param declared its type as the database names it, in lower case
 */
record Column(String name, String member, Form form, String declared, boolean nullable) {
    private static final Pattern UUID_TEXT = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    enum Form {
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

    static Form formOf(String member, String declared, boolean field) {
        if (field) {
            return Form.FIELD;
        } else if (member.equals("destroyed") || declared.startsWith("bool")) {
            return Form.BOOL;
        } else if (member.matches("(created|updated|archived)At") || declared.matches("timestamp.*|datetime")) {
            return Form.TIME;
        } else if (declared.startsWith("json")) {
            return Form.JSON;
        } else if (declared.matches("blob|bytea")) {
            return Form.BYTES;
        }
        return !member.equals("id")
                        && declared.matches("(big|small)?int(eger|\\d)?|real|float\\d?|double.*|numeric.*|decimal.*")
                ? Form.NUMBER
                : Form.TEXT;
    }

    /** The column in a statement whose table is called {@code t}. */
    String reference() {
        return "t." + Sql.quoted(name);
    }

    String selected() {
        return form == Form.BYTES ? "length(" + reference() + ")" : "CAST(" + reference() + " AS TEXT)";
    }

    /** As part of a key, where null reads as empty. */
    String keyed() {
        return nullable ? "COALESCE(" + selected() + ", '')" : reference();
    }

    /** False for a text that the server would reject as a value of this column's type. */
    boolean canHold(String text) {
        return text.indexOf(0) < 0
                && (declared.equals("uuid")
                        ? UUID_TEXT.matcher(text).matches()
                        : !declared.matches("int[248]") || text.matches("-?\\d{1,18}"));
    }

    /** False for {@code jsonb}, which keeps values and not their text. */
    boolean keepsText() {
        return !declared.equals("jsonb");
    }

    /** @throws JsonSyntaxException only for a {@link Form#FIELD} */
    Json read(@Nullable String cell) {
        if (cell == null) {
            return JsonNull.NULL;
        }
        Json value = switch (form) {
            case FIELD -> Json.parse(cell);
            case JSON -> Document.read(cell.getBytes(UTF_8)).root();
            case NUMBER -> JsonNumber.tryParse(cell);
            case BOOL ->
                cell.matches("(?i)1|true|t") ? JsonBool.TRUE : cell.matches("(?i)0|false|f") ? JsonBool.FALSE : null;
            case TIME ->
                Stream.ofNullable(Times.parse(cell))
                        .map(time -> new JsonString(Times.iso(time)))
                        .findFirst()
                        .orElse(null);
            case BYTES -> new JsonString("(" + cell + " bytes)");
            case TEXT -> null;
        };
        return value != null ? value : new JsonString(cell);
    }

    /** Why the column can't take a value, as a clause; null if it can. */
    @Nullable
    String objection(Json value) {
        if (value == JsonNull.NULL) {
            return nullable || form == Form.FIELD ? null : member + " can't be null";
        }
        return switch (form) {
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

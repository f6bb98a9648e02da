package dendro.model.schema;

import dendro.model.Internal;
import dendro.model.json.Json;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonString;
import java.math.BigDecimal;
import java.util.Locale;

/** The types that have no members. */
@Internal
public enum Scalar implements Type {
    BOOL,
    BYTE,
    INT32,
    INT64,
    FLOAT,
    DOUBLE,
    STRING,
    NAME,
    TEXT,
    GUID,
    DATETIME,
    SOFTPATH,
    BYTES,
    /** A sync item's id, or empty. */
    REF,
    /** Not checked. */
    ANY;

    public boolean isInteger() {
        return this == BYTE || this == INT32 || this == INT64;
    }

    public boolean isNumber() {
        return isInteger() || this == FLOAT || this == DOUBLE;
    }

    /** The least value of a number type. */
    public BigDecimal min() {
        return this == BYTE ? BigDecimal.ZERO : isInteger() ? max().negate().subtract(BigDecimal.ONE) : max().negate();
    }

    /** The greatest value of a number type. */
    public BigDecimal max() {
        return switch (this) {
            case BYTE -> BigDecimal.valueOf(255);
            case INT32 -> BigDecimal.valueOf(Integer.MAX_VALUE);
            case INT64 -> BigDecimal.valueOf(Long.MAX_VALUE);
            case FLOAT -> new BigDecimal("3.4028235e38");
            default -> BigDecimal.valueOf(Double.MAX_VALUE);
        };
    }

    public boolean holds(BigDecimal value) {
        return value.compareTo(min()) >= 0 && value.compareTo(max()) <= 0;
    }

    /** As in "0 to 255". */
    public String range() {
        return JsonNumber.of(min()) + " to " + JsonNumber.of(max());
    }

    /** Whether a string has the form that a guid, a date or a byte array needs. Any other type takes any string. */
    public boolean accepts(String text) {
        return switch (this) {
            case GUID -> TextForms.isGuid(text);
            case DATETIME -> TextForms.isDate(text);
            case BYTES -> TextForms.isBase64(text);
            default -> true;
        };
    }

    /** What {@link #accepts} wants, as in "a guid of 32 hex digits". */
    public String form() {
        return switch (this) {
            case GUID -> "a guid of 32 hex digits";
            case DATETIME -> "a date like 2026.01.31-12.00.00 or 2026-01-31T12:00:00.000Z";
            case BYTES -> "Base64";
            case INT32, INT64 -> "an " + this;
            default -> "a " + this;
        };
    }

    @Override
    public Json zero() {
        return switch (this) {
            case BOOL -> JsonBool.FALSE;
            case BYTE, INT32, INT64, FLOAT, DOUBLE -> JsonNumber.of(0);
            case NAME -> new JsonString("None");
            case GUID -> new JsonString("0".repeat(32));
            case DATETIME -> new JsonString("0001.01.01-00.00.00");
            case ANY -> JsonNull.NULL;
            default -> new JsonString("");
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

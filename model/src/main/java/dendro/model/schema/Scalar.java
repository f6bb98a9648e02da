package dendro.model.schema;

import dendro.model.Internal;
import dendro.model.json.Json;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonString;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;

/** The types that have no members. */
@Internal
public enum Scalar implements Type {
    BOOL,
    BYTE,
    INT8,
    INT16,
    UINT16,
    INT32,
    UINT32,
    INT64,
    UINT64,
    FLOAT,
    DOUBLE,
    STRING,
    NAME,
    TEXT,
    GUID,
    DATETIME,
    SOFTPATH,
    /** An object pointer or a {@code TSubclassOf}: a path, or {@code None}. */
    OBJECTPATH,
    BYTES,
    /** A sync item's id, or empty. */
    REF,
    /** Not checked. */
    ANY;

    public boolean isInteger() {
        return bits() > 0;
    }

    /** Whether the game reads a string of digits exactly, as it must for what a double can't hold. */
    public boolean isWide() {
        return bits() == Long.SIZE;
    }

    /** An integer as this type's bits hold it. */
    public BigInteger wrap(BigInteger value) {
        BigInteger least = min().toBigInteger();
        return value.subtract(least).mod(BigInteger.ONE.shiftLeft(bits())).add(least);
    }

    private int bits() {
        return switch (this) {
            case BYTE, INT8 -> Byte.SIZE;
            case INT16, UINT16 -> Short.SIZE;
            case INT32, UINT32 -> Integer.SIZE;
            case INT64, UINT64 -> Long.SIZE;
            default -> 0;
        };
    }

    private boolean isUnsigned() {
        return this == BYTE || this == UINT16 || this == UINT32 || this == UINT64;
    }

    public boolean isNumber() {
        return isInteger() || this == FLOAT || this == DOUBLE;
    }

    /** The least value of a number type. */
    public BigDecimal min() {
        if (isUnsigned()) {
            return BigDecimal.ZERO;
        }
        return isInteger() ? max().negate().subtract(BigDecimal.ONE) : max().negate();
    }

    /** The greatest value of a number type. */
    public BigDecimal max() {
        if (isInteger()) {
            return new BigDecimal(
                    BigInteger.ONE.shiftLeft(isUnsigned() ? bits() : bits() - 1).subtract(BigInteger.ONE));
        }
        return this == FLOAT ? new BigDecimal("3.4028235e38") : BigDecimal.valueOf(Double.MAX_VALUE);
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
            case OBJECTPATH ->
                text.isEmpty()
                        || text.equalsIgnoreCase("None")
                        || text.matches("(\\w*'|/Script/[\\w.]+')?\"?/[^\\s/]+/\\S+");
            default -> true;
        };
    }

    /** What {@link #accepts} wants, as in "a guid of 32 hex digits". */
    public String form() {
        return switch (this) {
            case GUID -> "a guid of 32 hex digits";
            case DATETIME -> "a date like 2026.01.31-12.00.00 or 2026-01-31T12:00:00.000Z";
            case BYTES -> "Base64";
            case OBJECTPATH -> "a path like /Game/Items/BP_Sword.BP_Sword_C, or None";
            case INT8, INT16, INT32, INT64 -> "an " + this;
            default -> "a " + this;
        };
    }

    @Override
    public Json zero() {
        return switch (this) {
            case BOOL -> JsonBool.FALSE;
            case BYTE, INT8, INT16, UINT16, INT32, UINT32, INT64, UINT64, FLOAT, DOUBLE -> JsonNumber.of(0);
            case NAME, OBJECTPATH -> new JsonString("None");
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

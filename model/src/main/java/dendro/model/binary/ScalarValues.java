package dendro.model.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import dendro.model.json.Json;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonString;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;

/** Reads and writes the values that have no parts. Only a SaveGame is written, so a name is written as text. */
final class ScalarValues {
    private static final long TICKS_PER_SECOND = 10_000_000;
    private static final Instant FIRST_DAY = Instant.parse("0001-01-01T00:00:00Z");
    private static final Instant LAST_MOMENT = Instant.parse("9999-12-31T23:59:59.999999999Z");
    private static final Pattern NO_NUMBER = Pattern.compile("NaN|-?Infinity");

    private final Versions versions;
    private final NameEncoding references;
    private final TextValues texts;

    ScalarValues(Versions versions, NameEncoding references) {
        this.versions = versions;
        this.references = references;
        texts = new TextValues(versions, references);
    }

    /** The bytes of a number or a bool; 0 for any other type. */
    static int width(PropertyType type) {
        return switch (type.name()) {
            case "BoolProperty", "Int8Property" -> 1;
            case "ByteProperty" -> type.isEnum() ? 0 : 1;
            case "Int16Property", "UInt16Property" -> 2;
            case "IntProperty", "UInt32Property", "FloatProperty" -> 4;
            case "Int64Property", "UInt64Property", "DoubleProperty" -> 8;
            default -> 0;
        };
    }

    Json read(PropertyType type, ByteCursor in) {
        return switch (type.name()) {
            case "BoolProperty" -> JsonBool.of(in.u8() != 0);
            case "ByteProperty" -> type.isEnum() ? new JsonString(references.name(in)) : JsonNumber.of(in.u8());
            case "Int8Property" -> JsonNumber.of(in.i8());
            case "Int16Property" -> JsonNumber.of(in.i16());
            case "UInt16Property" -> JsonNumber.of(Short.toUnsignedInt(in.i16()));
            case "IntProperty" -> JsonNumber.of(in.i32());
            case "UInt32Property" -> JsonNumber.of(Integer.toUnsignedLong(in.i32()));
            case "Int64Property" -> JsonNumber.of(in.i64());
            case "UInt64Property" -> JsonNumber.of(new BigDecimal(Long.toUnsignedString(in.i64())));
            case "FloatProperty" -> in.jsonFloat();
            case "DoubleProperty" -> in.jsonDouble();
            case "StrProperty" -> new JsonString(in.string());
            case "Utf8StrProperty", "AnsiStrProperty" -> new JsonString(in.bareString());
            case "NameProperty", "EnumProperty" -> new JsonString(references.name(in));
            case "ObjectProperty", "ClassProperty", "WeakObjectProperty", "InterfaceProperty" ->
                new JsonString(references.object(in));
            case "SoftObjectProperty", "SoftClassProperty", "AssetObjectProperty" ->
                new JsonString(references.softPath(in));
            case "TextProperty" -> texts.read(in);
            case "Guid" -> new JsonString(in.guid());
            case "DateTime" -> date(in.i64());
            case "EdGraphPinType" -> PinTypes.read(in, references);
            default -> throw in.malformed("Dendro doesn't read a " + type.name());
        };
    }

    /**
     * @param oldAt the offset of the value that it replaces, or -1
     * @throws UnfitValue if the type can't hold the value
     */
    void write(PropertyType type, Json value, int oldAt, ByteOutput out) {
        switch (type.isEnum() ? "NameProperty" : type.name()) {
            case "BoolProperty" -> out.u8(truth(value) ? 1 : 0);
            case "Int8Property", "Int16Property", "IntProperty", "Int64Property" ->
                integer(value, width(type), true, out);
            case "ByteProperty", "UInt16Property", "UInt32Property", "UInt64Property" ->
                integer(value, width(type), false, out);
            case "FloatProperty" -> out.i32(Float.floatToIntBits(Float.parseFloat(real(value, "3.4028235e38"))));
            case "DoubleProperty" ->
                out.number(
                        Double.doubleToLongBits(Double.parseDouble(real(value, "1.7976931348623157e308"))), Long.BYTES);
            case "StrProperty" -> out.string(text(value));
            case "Utf8StrProperty", "AnsiStrProperty" -> bare(text(value), out);
            case "NameProperty" -> out.string(name(text(value)));
            case "ObjectProperty", "ClassProperty", "WeakObjectProperty", "InterfaceProperty" ->
                out.string(name(path(value)));
            case "SoftObjectProperty", "SoftClassProperty", "AssetObjectProperty" -> softPath(path(value), out);
            case "TextProperty" -> texts.write(text(value), oldAt, out);
            case "Guid" -> out.guid(guid(value));
            case "DateTime" ->
                integer(
                        value instanceof JsonString date ? JsonNumber.of(ticks(date.value())) : value,
                        Long.BYTES,
                        true,
                        out);
            default -> throw new UnfitValue("only the value that it has, since Dendro doesn't write this type");
        }
    }

    static boolean truth(Json value) {
        if (!(value instanceof JsonBool)) {
            throw new UnfitValue("true or false");
        }
        return value == JsonBool.TRUE;
    }

    /** A number of ticks that is no date shows as the number. */
    private static Json date(long ticks) {
        Instant time = FIRST_DAY.plusSeconds(ticks / TICKS_PER_SECOND).plusNanos(ticks % TICKS_PER_SECOND * 100);
        return ticks < 0 || time.isAfter(LAST_MOMENT) ? JsonNumber.of(ticks) : new JsonString(time.toString());
    }

    static long ticks(String date) {
        try {
            Duration since = Duration.between(
                    FIRST_DAY,
                    Instant.parse(date.replaceFirst(
                            "^(\\d{4})\\.(\\d\\d)\\.(\\d\\d)-(\\d\\d)\\.(\\d\\d)\\.(\\d\\d)$", "$1-$2-$3T$4:$5:$6Z")));
            return Math.multiplyExact(since.toSeconds(), TICKS_PER_SECOND) + since.toNanosPart() / 100;
        } catch (DateTimeException | ArithmeticException noDate) {
            throw new UnfitValue("a date like 2026-01-31T12:00:00Z");
        }
    }

    private static void integer(Json value, int width, boolean signed, ByteOutput out) {
        BigInteger end = BigInteger.ONE.shiftLeft(Byte.SIZE * width - (signed ? 1 : 0));
        BigDecimal least = new BigDecimal(signed ? end.negate() : BigInteger.ZERO);
        BigDecimal most = new BigDecimal(end.subtract(BigInteger.ONE));
        if (!(value instanceof JsonNumber number)
                || !number.isWhole()
                || number.decimal().compareTo(least) < 0
                || number.decimal().compareTo(most) > 0) {
            throw new UnfitValue("a whole number from " + least + " to " + most);
        }
        out.number(number.decimal().longValue(), width);
    }

    private static String real(Json value, String most) {
        if (value instanceof JsonString text && NO_NUMBER.matcher(text.value()).matches()) {
            return text.value();
        }
        if (!(value instanceof JsonNumber number) || number.decimal().abs().compareTo(new BigDecimal(most)) > 0) {
            throw new UnfitValue("a number from -" + most + " to " + most);
        }
        return number.text();
    }

    private static String text(Json value) {
        if (!(value instanceof JsonString text) || text.value().indexOf(0) >= 0) {
            throw new UnfitValue(value instanceof JsonString ? "a string without the character U+0000" : "a string");
        }
        return text.value();
    }

    private static String name(String text) {
        if (text.length() > 1023) {
            throw new UnfitValue("a name of at most 1,023 characters");
        }
        return text.isEmpty() ? Tag.END : text;
    }

    private static String path(Json value) {
        String path = text(value);
        if (!path.isEmpty() && !path.equals(Tag.END) && !path.startsWith("/")) {
            throw new UnfitValue("a path like /Game/Items/BP_Sword.BP_Sword_C, or None");
        }
        return path;
    }

    private static String guid(Json value) {
        String digits = text(value).replace("-", "");
        if (!digits.matches("\\p{XDigit}{32}")) {
            throw new UnfitValue("32 hex digits");
        }
        return digits;
    }

    private void softPath(String path, ByteOutput out) {
        if (versions.ue4() < 514 && versions.ue5() == 0) {
            out.string(path);
            return;
        }
        List<String> outerAndInner = List.of((path + (path.contains(":") ? "" : ":")).split(":", 2));
        String outer = outerAndInner.get(0);
        if (versions.hasSplitSoftPaths()) {
            int dot = outer.indexOf('.');
            out.string(name(dot < 0 ? outer : outer.substring(0, dot)));
            out.string(name(dot < 0 ? "" : outer.substring(dot + 1)));
        } else {
            out.string(name(outer));
        }
        if (versions.ue5() >= 1017) {
            bare(outerAndInner.get(1), out);
        } else {
            out.string(outerAndInner.get(1));
        }
    }

    private static void bare(String text, ByteOutput out) {
        byte[] bytes = text.getBytes(UTF_8);
        out.i32(bytes.length);
        out.bytes(bytes);
    }
}

package dendro.model.binary;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonString;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;

/** Reads little-endian values. Every read is checked against the end, so no count can make it allocate more than is there. */
public final class ByteCursor {
    private static final Json MINUS_ZERO = requireNonNull(JsonNumber.tryParse("-0"));

    private final ByteBuffer bytes;
    private final long origin;

    /** @param origin where the bytes start in their file, for messages */
    public ByteCursor(byte[] bytes, long origin) {
        this(ByteBuffer.wrap(bytes), origin);
    }

    private ByteCursor(ByteBuffer bytes, long origin) {
        this.bytes = bytes.order(ByteOrder.LITTLE_ENDIAN);
        this.origin = origin;
    }

    /** The offset in the file. */
    int position() {
        return (int) origin + bytes.position();
    }

    public int remaining() {
        return bytes.remaining();
    }

    /** The next bytes, as a cursor of their own. This one moves past them. */
    public ByteCursor take(int size) {
        ByteCursor part = new ByteCursor(need(size).slice(bytes.position(), size), origin + bytes.position());
        skip(size);
        return part;
    }

    /** What remains, for a reading that may be given up. This one stays where it is. */
    public ByteCursor copy() {
        return new ByteCursor(bytes.slice(), origin + bytes.position());
    }

    public void skip(int size) {
        need(size).position(bytes.position() + size);
    }

    public byte[] bytes(int size) {
        need(size);
        byte[] taken = new byte[size];
        bytes.get(taken);
        return taken;
    }

    public int u8() {
        return Byte.toUnsignedInt(need(1).get());
    }

    public byte i8() {
        return need(1).get();
    }

    public short i16() {
        return need(2).getShort();
    }

    public int i32() {
        return need(4).getInt();
    }

    public long i64() {
        return need(8).getLong();
    }

    /** JSON has no NaN or infinity, so those are text. */
    Json jsonFloat() {
        float value = need(4).getFloat();
        if (Float.compare(value, -0f) == 0) {
            return MINUS_ZERO;
        }
        return Float.isFinite(value) ? JsonNumber.shortestFloat(value) : new JsonString(String.valueOf(value));
    }

    Json jsonDouble() {
        double value = need(8).getDouble();
        if (Double.compare(value, -0d) == 0) {
            return MINUS_ZERO;
        }
        return Double.isFinite(value) ? JsonNumber.shortest(value) : new JsonString(String.valueOf(value));
    }

    public boolean bool32() {
        int value = i32();
        if (value != 0 && value != 1) {
            throw malformed(value + " is not a bool");
        }
        return value == 1;
    }

    /** A number of things, each of which has at least one byte. */
    public int count() {
        int count = i32();
        if (count < 0 || count > remaining()) {
            throw new MalformedBytes("the count " + count + " is impossible, at byte " + (position() - Integer.BYTES));
        }
        return count;
    }

    /** As Unreal prints it. */
    public String guid() {
        HexFormat hex = HexFormat.of().withUpperCase();
        return hex.toHexDigits(i32()) + hex.toHexDigits(i32()) + hex.toHexDigits(i32()) + hex.toHexDigits(i32());
    }

    /** An {@code FString}. */
    public String string() {
        int length = i32();
        if (length == 0) {
            return "";
        }
        if (Math.abs((long) length) * (length < 0 ? 2 : 1) > remaining()) {
            throw malformed("a string of length " + length + " is impossible");
        }
        String text = length > 0
                ? new String(bytes(length), ISO_8859_1)
                : take(-2 * length).bytes.asCharBuffer().toString();
        if (!text.endsWith("\0")) {
            throw malformed("a string has no end");
        }
        return text.substring(0, text.length() - 1);
    }

    /** A string that newer engines write as UTF-8 with no NUL. */
    public String bareString() {
        return copy().i32() <= 0 ? string() : new String(bytes(count()), UTF_8).replace("\0", "");
    }

    public MalformedBytes malformed(String what) {
        return new MalformedBytes(what + ", at byte " + (origin + bytes.position()));
    }

    private ByteBuffer need(int size) {
        if (size < 0 || size > bytes.remaining()) {
            throw malformed("the data ends too early");
        }
        return bytes;
    }
}

package dendro.model.json;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Searches and compares bytes eight at a time. */
final class ByteSearch {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long LOW_BITS = 0x0101010101010101L;
    private static final long HIGH_BITS = 0x8080808080808080L;

    private ByteSearch() {}

    static boolean isAscii(byte[] text) {
        long bits = 0;
        int at = 0;
        for (; at <= text.length - Long.BYTES; at += Long.BYTES) {
            bits |= eight(text, at);
        }
        for (; at < text.length; at++) {
            bits |= text[at];
        }
        return (bits & HIGH_BITS) == 0;
    }

    /** Whether {@code part} stands in the text at a position. */
    static boolean standsAt(byte[] part, byte[] text, int at) {
        if (part.length > text.length - at) {
            return false;
        }
        int i = 0;
        if (part.length < Long.BYTES) {
            while (i < part.length && part[i] == text[at + i]) {
                i++;
            }
            return i == part.length;
        }
        int last = part.length - Long.BYTES;
        // The last eight, which may overlap those before, end in a key and so differ most often.
        boolean same = eight(part, last) == eight(text, at + last);
        for (; same && i < last; i += Long.BYTES) {
            same = eight(part, i) == eight(text, at + i);
        }
        return same;
    }

    /** The position of the next quote or backslash, or the text's length. */
    static int quoteOrBackslash(byte[] text, int from) {
        int at = from;
        while (at <= text.length - Long.BYTES) {
            long bytes = eight(text, at);
            long found = firstZero(bytes ^ ('"' * LOW_BITS)) | firstZero(bytes ^ ('\\' * LOW_BITS));
            if (found != 0) {
                return at + Long.numberOfTrailingZeros(found) / Byte.SIZE;
            }
            at += Long.BYTES;
        }
        while (at < text.length && text[at] != '"' && text[at] != '\\') {
            at++;
        }
        return at;
    }

    /** Sets the high bit of the first byte that is zero, and none before it. */
    private static long firstZero(long bytes) {
        return (bytes - LOW_BITS) & ~bytes & HIGH_BITS;
    }

    private static long eight(byte[] text, int at) {
        return (long) LONGS.get(text, at);
    }
}

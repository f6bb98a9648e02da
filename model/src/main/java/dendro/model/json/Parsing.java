package dendro.model.json;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Offers a text to {@link QuickReader}, and to {@link TreeReader} if that gives up. */
final class Parsing {
    private static final int ESCAPE_LENGTH = 6;
    private static final int ROOM_FOR_ESCAPES = 16 * ESCAPE_LENGTH;

    private Parsing() {}

    /** @throws JsonSyntaxException if the bytes are not one JSON value */
    static Json tree(byte[] bytes, Encoding encoding, ObjectPatterns patterns) {
        if (!encoding.isWide() && !encoding.isLegacy()) {
            Json root = QuickReader.read(bytes, encoding.markLength(), patterns);
            return root != null ? root : TreeReader.read(encoding.decode(bytes));
        }
        char[] text = encoding.decode(bytes);
        Json root = tree(text, patterns);
        if (encoding.isWide() && bytes.length % 2 != 0) {
            throw new JsonSyntaxException(
                    Position.of(CharBuffer.wrap(text), text.length), "the UTF-16 text ends in half a character");
        }
        return root;
    }

    /** @throws JsonSyntaxException if the text is not one JSON value */
    static Json tree(char[] text, ObjectPatterns patterns) {
        byte[] ascii = escaped(text);
        Json root = ascii == null ? null : QuickReader.read(ascii, 0, patterns);
        return root != null ? root : TreeReader.read(text);
    }

    /**
     * The same JSON in ASCII, padded with spaces. Unlike UTF-8, an escape keeps a lone surrogate. Null if an escape
     * would follow a backslash, and so mean something else.
     */
    private static byte @Nullable [] escaped(char[] text) {
        CharsetEncoder encoder = US_ASCII.newEncoder();
        CharBuffer in = CharBuffer.wrap(text);
        ByteBuffer out = ByteBuffer.allocate(text.length + ROOM_FOR_ESCAPES);
        for (encoder.encode(in, out, true); in.hasRemaining(); encoder.encode(in, out, true)) {
            if ((in.position() > 0 && text[in.position() - 1] == '\\') || out.capacity() > Document.MAX_BYTES) {
                return null;
            }
            if (out.remaining() < in.remaining() + ESCAPE_LENGTH) {
                out = ByteBuffer.allocate(out.capacity() + out.capacity() / 4).put(out.flip());
            }
            out.put(Layout.escape(in.get()).getBytes(US_ASCII));
        }
        Arrays.fill(out.array(), out.position(), out.capacity(), (byte) ' ');
        return out.array();
    }
}

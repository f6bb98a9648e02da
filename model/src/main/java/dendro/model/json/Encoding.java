package dendro.model.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;

/** How a file's text is stored. Decoding and encoding again gives the same bytes. */
public enum Encoding {
    ASCII("ASCII", ""),
    UTF_8("UTF-8", ""),
    UTF_8_MARKED("UTF-8 with BOM", "efbbbf"),
    UTF_16LE("UTF-16LE", "fffe"),
    UTF_16BE("UTF-16BE", "feff"),
    UTF_16LE_UNMARKED("UTF-16LE without BOM", ""),
    UTF_16BE_UNMARKED("UTF-16BE without BOM", ""),
    /** What is left when the bytes are not UTF-8: usually Notepad's "ANSI". */
    WINDOWS_1252("Windows-1252", ""),
    WINDOWS_1252_MARKED("Windows-1252 with a UTF-8 BOM", "efbbbf");

    /** The characters of the bytes 0x80 to 0xFF. The five undefined ones stand for themselves, so none is lost. */
    private static final String WINDOWS_HIGH = windowsHigh();

    private final String label;
    private final String markHex;

    Encoding(String label, String markHex) {
        this.label = label;
        this.markHex = markHex;
    }

    public static Encoding of(byte[] bytes) {
        if (bytes.length >= 2) {
            int head = (bytes[0] & 0xff) << 8 | (bytes[1] & 0xff);
            if (head == 0xfffe || head == 0xfeff) {
                return head == 0xfffe ? UTF_16LE : UTF_16BE;
            }
            if ((bytes[0] == 0) != (bytes[1] == 0)) {
                return bytes[1] == 0 ? UTF_16LE_UNMARKED : UTF_16BE_UNMARKED;
            }
        }
        if (ByteSearch.isAscii(bytes)) {
            return ASCII;
        }
        boolean marked = bytes.length >= 3 && Arrays.equals(bytes, 0, 3, UTF_8_MARKED.mark(), 0, 3);
        if (Arrays.equals(bytes, new String(bytes, StandardCharsets.UTF_8).getBytes(StandardCharsets.UTF_8))) {
            return marked ? UTF_8_MARKED : UTF_8;
        }
        return marked ? WINDOWS_1252_MARKED : WINDOWS_1252;
    }

    /** The text of a save, in whichever of these encodings it has. */
    public static String text(byte[] bytes) {
        return new String(of(bytes).decode(bytes));
    }

    /** UTF-16 without a byte order mark, which Unreal takes for UTF-8. */
    public boolean lacksMark() {
        return this == UTF_16LE_UNMARKED || this == UTF_16BE_UNMARKED;
    }

    /** Whether Unreal, which expects UTF-8, garbles the accented letters. */
    public boolean isLegacy() {
        return this == WINDOWS_1252 || this == WINDOWS_1252_MARKED;
    }

    /** The nearest encoding that Unreal reads correctly. */
    public Encoding readableByUnreal() {
        if (lacksMark()) {
            return isBigEndian() ? UTF_16BE : UTF_16LE;
        }
        return isLegacy() ? UTF_8 : this;
    }

    boolean isWide() {
        return this == UTF_16LE || this == UTF_16BE || lacksMark();
    }

    int markLength() {
        return markHex.length() / 2;
    }

    char[] decode(byte[] bytes) {
        int start = markLength();
        int length = bytes.length - start;
        if (this == UTF_8 || this == UTF_8_MARKED) {
            return new String(bytes, start, length, StandardCharsets.UTF_8).toCharArray();
        }
        if (isWide()) {
            // Not through a Charset, which would replace a lone surrogate.
            char[] text = new char[length / 2];
            ByteBuffer.wrap(bytes, start, length).order(order()).asCharBuffer().get(text);
            return text;
        }
        char[] text = new String(bytes, start, length, ISO_8859_1).toCharArray();
        for (int i = 0; isLegacy() && i < length; i++) {
            text[i] = text[i] < 0x80 ? text[i] : WINDOWS_HIGH.charAt(text[i] - 0x80);
        }
        return text;
    }

    /** A character that this encoding lacks becomes a JSON escape, so the file keeps its encoding. */
    byte[] encode(String text) {
        byte[] mark = mark();
        if (isWide()) {
            ByteBuffer out =
                    ByteBuffer.allocate(mark.length + 2 * text.length()).order(order());
            out.put(mark).asCharBuffer().put(text);
            return out.array();
        }
        byte[] body = this == UTF_8 || this == UTF_8_MARKED ? text.getBytes(StandardCharsets.UTF_8) : singleBytes(text);
        return ByteBuffer.allocate(mark.length + body.length)
                .put(mark)
                .put(body)
                .array();
    }

    private byte[] singleBytes(String text) {
        byte[] ascii = text.getBytes(StandardCharsets.US_ASCII);
        if (text.equals(new String(ascii, ISO_8859_1))) {
            return ascii;
        }
        StringBuilder out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < 0x80) {
                out.append(c);
            } else if (isLegacy() && WINDOWS_HIGH.indexOf(c) >= 0) {
                out.append((char) (0x80 + WINDOWS_HIGH.indexOf(c)));
            } else {
                out.append(Layout.escape(c));
            }
        }
        return out.toString().getBytes(ISO_8859_1);
    }

    private byte[] mark() {
        return HexFormat.of().parseHex(markHex);
    }

    private boolean isBigEndian() {
        return this == UTF_16BE || this == UTF_16BE_UNMARKED;
    }

    private ByteOrder order() {
        return isBigEndian() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    }

    private static String windowsHigh() {
        Charset windows = Charset.forName("windows-1252");
        StringBuilder table = new StringBuilder();
        for (int b = 0x80; b <= 0xff; b++) {
            char c = new String(new byte[] {(byte) b}, windows).charAt(0);
            table.append(c == 0xfffd ? (char) b : c);
        }
        return table.toString();
    }

    @Override
    public String toString() {
        return label;
    }
}

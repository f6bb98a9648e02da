package dendro.model.binary;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.json.Document;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Bytes that are being put together from new values and from parts of a source, which aren't copied until {@link
 * #toBytes}. So an edited save costs memory only for its edits.
 */
final class ByteOutput {
    private final byte[] source;
    private final List<Piece> pieces = new ArrayList<>();
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
    private int size;

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
    private record Piece(byte[] bytes, int from, int length) {}

    ByteOutput(byte[] source) {
        this.source = source;
    }

    /** All of a source. */
    static ByteOutput of(byte[] source) {
        ByteOutput whole = new ByteOutput(source);
        whole.copy(0, source.length);
        return whole;
    }

    /** An empty one with the same source, for a value whose size must be written before it. */
    ByteOutput part() {
        return new ByteOutput(source);
    }

    int size() {
        return size;
    }

    int sourceByte(int offset) {
        return Byte.toUnsignedInt(source[offset]);
    }

    void copy(int start, int end) {
        add(new Piece(source, start, end - start));
    }

    void append(ByteOutput part) {
        part.flush();
        part.pieces.forEach(this::add);
    }

    void bytes(byte[] bytes) {
        grow(bytes.length);
        pending.writeBytes(bytes);
    }

    void u8(int value) {
        number(value, 1);
    }

    void i32(int value) {
        number(value, Integer.BYTES);
    }

    void number(long value, int width) {
        grow(width);
        for (int i = 0; i < width; i++) {
            pending.write((int) (value >> (Byte.SIZE * i)));
        }
    }

    /** Nothing for an empty text. */
    void guid(String hex) {
        for (int at = 0; at < hex.length(); at += 8) {
            i32(HexFormat.fromHexDigits(hex, at, at + 8));
        }
    }

    /** An {@code FString}, in the encoding that Unreal chooses. */
    void string(String text) {
        boolean ascii = text.chars().allMatch(c -> c < 0x80);
        int length = text.isEmpty() ? 0 : text.length() + 1;
        i32(ascii ? length : -length);
        for (int i = 0; i < length; i++) {
            number(i < text.length() ? text.charAt(i) : 0, ascii ? 1 : 2);
        }
    }

    byte[] toBytes() {
        flush();
        if (pieces.size() == 1 && pieces.get(0).bytes.length == size) {
            return pieces.get(0).bytes;
        }
        ByteBuffer all = ByteBuffer.allocate(size);
        pieces.forEach(piece -> all.put(piece.bytes, piece.from, piece.length));
        return all.array();
    }

    /** The same bytes without a hold on the source, which must be the bytes of {@code earlier}. */
    ByteOutput sharing(ByteOutput earlier) {
        flush();
        NavigableMap<Integer, Piece> byOffset = new TreeMap<>();
        int offset = 0;
        for (Piece piece : earlier.pieces) {
            byOffset.put(offset, piece);
            offset += piece.length;
        }
        ByteOutput shared = new ByteOutput(new byte[0]);
        for (Piece piece : pieces) {
            if (piece.bytes != source) {
                shared.add(piece);
                continue;
            }
            int end = piece.from + piece.length;
            for (int at = piece.from; at < end; ) {
                Map.Entry<Integer, Piece> entry = requireNonNull(byOffset.floorEntry(at));
                int skipped = at - entry.getKey();
                int length = Math.min(end - at, entry.getValue().length - skipped);
                shared.add(new Piece(entry.getValue().bytes, entry.getValue().from + skipped, length));
                at += length;
            }
        }
        return shared;
    }

    private void add(Piece piece) {
        if (piece.length == 0) {
            return;
        }
        flush();
        grow(piece.length);
        Piece last = pieces.isEmpty() ? null : pieces.get(pieces.size() - 1);
        if (last != null && last.bytes == piece.bytes && last.from + last.length == piece.from) {
            pieces.set(pieces.size() - 1, new Piece(last.bytes, last.from, last.length + piece.length));
        } else {
            pieces.add(piece);
        }
    }

    private void flush() {
        if (pending.size() > 0) {
            pieces.add(new Piece(pending.toByteArray(), 0, pending.size()));
            pending.reset();
        }
    }

    private void grow(int more) {
        if ((long) size + more > Document.MAX_BYTES) {
            throw new DendroException("The save would be over the limit of 256 MiB for one file");
        }
        size += more;
    }
}

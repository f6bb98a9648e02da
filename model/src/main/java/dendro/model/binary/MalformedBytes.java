package dendro.model.binary;

/** Bytes that aren't what their place needs. Decoding tries several readings, so it has no stack trace. */
public final class MalformedBytes extends RuntimeException {
    public MalformedBytes(String message) {
        super(message, null, false, false);
    }
}

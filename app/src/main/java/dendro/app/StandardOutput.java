package dendro.app;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Remembers why the output could not be written, which a {@code PrintWriter} keeps to itself. */
final class StandardOutput extends FilterOutputStream {
    private @Nullable String failure;

    StandardOutput() {
        super(new FileOutputStream(FileDescriptor.out));
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
        try {
            out.write(bytes, start, length);
        } catch (IOException e) {
            failure = String.valueOf(e.getMessage());
            throw e;
        }
    }

    /** Null if all was written, or if the reader of a pipe wanted no more, as {@code head} does. */
    @Nullable
    String failure() {
        return failure == null || failure.contains("pipe") ? null : failure;
    }
}

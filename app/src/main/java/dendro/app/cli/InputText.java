package dendro.app.cli;

import dendro.model.DendroException;
import dendro.model.file.FileBytes;
import dendro.model.file.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads the text files that a command names. The name {@code -} stands for standard input. */
final class InputText {
    private final InputStream standardInput;
    private boolean standardInputIsUsed;

    InputText(InputStream standardInput) {
        this.standardInput = standardInput;
    }

    /** @throws Unusable if the file can't be read */
    String read(Path file) {
        try {
            return TextFiles.text(bytes(file));
        } catch (IOException e) {
            throw new Unusable(
                    String.valueOf(DendroException.of("read", file, e).getMessage()));
        }
    }

    private byte[] bytes(Path file) throws IOException {
        if (file.toString().equals("-")) {
            if (standardInputIsUsed) {
                throw new Unusable("Only one option can read standard input. Give the other a file");
            }
            standardInputIsUsed = true;
            return upToLimit(standardInput);
        }
        if (Files.isRegularFile(file)) {
            return FileBytes.read(file);
        }
        // A pipe, as from a shell's <(...).
        try (InputStream pipe = Files.newInputStream(file)) {
            return upToLimit(pipe);
        }
    }

    private static byte[] upToLimit(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes((int) FileBytes.MOST);
        if (bytes.length == FileBytes.MOST && in.read() >= 0) {
            throw new IOException("it is over the limit of 256 MiB");
        }
        return bytes;
    }
}

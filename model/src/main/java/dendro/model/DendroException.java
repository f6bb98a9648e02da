package dendro.model;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A failure whose message is written for the user: it names the cause and the place. */
public class DendroException extends RuntimeException {
    public DendroException(String message) {
        super(message);
    }

    public DendroException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Describes a failed file operation, as in "Can't read x: access is denied". */
    @Internal
    public static DendroException of(String verb, Path file, IOException cause) {
        return new DendroException("Can't " + verb + " " + file + ": " + reason(cause), cause);
    }

    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "it doesn't exist";
        }
        if (cause instanceof AccessDeniedException) {
            // Windows gives no other reason for a file that is in use.
            return File.separatorChar == '\\' ? "access is denied, or another program has it open" : "access is denied";
        }
        if (cause instanceof FileAlreadyExistsException taken) {
            return taken.getFile() + " already exists";
        }
        String reason = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        return reason != null ? reason : cause.getClass().getSimpleName();
    }
}

package dendro.app;

import com.sun.jna.Function;
import com.sun.jna.Platform;
import com.sun.jna.platform.win32.Kernel32;
import com.sun.jna.platform.win32.Wincon;
import com.sun.jna.ptr.IntByReference;

/** Asks the system about one stream. Java 17 can only say whether input and output are both a terminal. */
final class StandardStreams {
    static final int OUTPUT = 1;
    static final int ERROR = 2;

    private StandardStreams() {}

    static boolean isTerminal(int stream) {
        try {
            if (Platform.isWindows()) {
                int handle = stream == OUTPUT ? Wincon.STD_OUTPUT_HANDLE : Wincon.STD_ERROR_HANDLE;
                return Kernel32.INSTANCE.GetConsoleMode(Kernel32.INSTANCE.GetStdHandle(handle), new IntByReference());
            }
            return Function.getFunction(Platform.C_LIBRARY_NAME, "isatty").invokeInt(new Object[] {stream}) == 1;
        } catch (LinkageError e) {
            // As when the temporary folder allows no programs. A push must not stop for want of a progress bar.
            System.getLogger("dendro").log(System.Logger.Level.DEBUG, "The terminal can't be detected", e);
            return false;
        }
    }
}

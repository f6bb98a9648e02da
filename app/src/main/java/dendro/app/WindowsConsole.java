package dendro.app;

import com.sun.jna.Function;
import com.sun.jna.Pointer;
import com.sun.jna.WString;
import com.sun.jna.platform.win32.Kernel32;
import com.sun.jna.platform.win32.Shell32Util;
import dendro.model.DendroException;
import java.util.List;
import java.util.Locale;

/**
 * On Windows, Java's launcher turns each character that the code page lacks into a question mark, and then expands
 * wildcards into the names of files. No option turns that off, so the arguments are taken from Windows itself.
 */
final class WindowsConsole {
    private static final int UTF_8_CODE_PAGE = 65_001;

    private WindowsConsole() {}

    static boolean isHere() {
        return System.getProperty("os.name").startsWith("Windows");
    }

    /** Dendro's arguments, exactly as they were typed. */
    static String[] arguments() {
        String line = Function.getFunction("kernel32", "GetCommandLineW")
                .invokePointer(new Object[0])
                .getWideString(0);
        return ownArguments(List.of(Shell32Util.CommandLineToArgv(line))).toArray(String[]::new);
    }

    /** For the launcher that has no console to print to. Returns once the user has closed the box. */
    static void showInBox(String message) {
        if (!message.isBlank()) {
            Function.getFunction("user32", "MessageBoxW")
                    .invokeInt(new Object[] {new Pointer(0), new WString(message), new WString("Dendro"), 0});
        }
    }

    /** Makes the console show UTF-8 until Dendro ends. */
    static void useUtf8() {
        int before = Kernel32.INSTANCE.GetConsoleOutputCP();
        if (before != 0 && before != UTF_8_CODE_PAGE && Kernel32.INSTANCE.SetConsoleOutputCP(UTF_8_CODE_PAGE)) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> Kernel32.INSTANCE.SetConsoleOutputCP(before)));
        }
    }

    /**
     * What follows the program, and Java's own options if the program is Java.
     *
     * @throws DendroException if the command line doesn't show where they start, as when Java reads it from a file
     */
    static List<String> ownArguments(List<String> line) {
        if (!line.get(0).toLowerCase(Locale.ROOT).matches("(.*[\\\\/])?javaw?(\\.exe)?")) {
            return line.subList(1, line.size());
        }
        for (int i = 1; i < line.size(); i++) {
            if (line.get(i - 1).equals("-jar") || line.get(i).endsWith(Main.class.getName())) {
                return line.subList(i + 1, line.size());
            }
        }
        throw new DendroException(
                "Dendro can't tell its arguments from Java's. Put -jar and the jar's name on the command line itself");
    }
}

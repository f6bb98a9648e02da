package dendro.app.cli;

import dendro.model.DendroException;
import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Reads a password from the terminal without showing it. */
final class PasswordPrompt {
    private static final Path SHELL = Path.of("/bin/sh");
    private static final String PROMPT = "Password: ";

    private PasswordPrompt() {}

    /** Null if there is no one to ask. */
    @SuppressWarnings("SystemConsoleNull") // It is null without a terminal on Java 17.
    static @Nullable String ask(String reason, Terminal terminal) {
        Console console = System.console();
        if (console != null) {
            terminal.note(reason);
            char[] typed = console.readPassword(PROMPT);
            return typed == null ? null : new String(typed);
        }
        // Java has no console once the output goes to a file or a pipe, though the user is still there.
        if (!Files.isExecutable(SHELL) || !succeeds("test -t 0 && test -t 2 && stty -echo")) {
            return null;
        }
        Thread showTyping = new Thread(() -> succeeds("stty echo"));
        Runtime.getRuntime().addShutdownHook(showTyping);
        try {
            terminal.note(reason);
            terminal.err().append(PROMPT).flush();
            return new BufferedReader(new InputStreamReader(System.in, Charset.defaultCharset())).readLine();
        } catch (IOException e) {
            throw new DendroException("The password can't be read: " + e.getMessage(), e);
        } finally {
            succeeds("stty echo");
            Runtime.getRuntime().removeShutdownHook(showTyping);
            terminal.err().append('\n').flush();
        }
    }

    private static boolean succeeds(String command) {
        try {
            return new ProcessBuilder(SHELL.toString(), "-c", command)
                            .inheritIO()
                            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .start()
                            .waitFor()
                    == 0;
        } catch (IOException e) {
            throw new DendroException("The terminal can't be set up to ask for a password: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }
}

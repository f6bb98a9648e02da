package dendro.app.cli;

import dendro.model.DendroException;
import dendro.model.realm.Login;
import dendro.model.realm.PasswordNeeded;
import dendro.model.realm.Passwords;
import java.io.Console;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Asks at the terminal for the passwords that neither the environment nor the keyring has. */
final class Logins {
    private static final int TRIES = 3;

    private Logins() {}

    /** @param opening is run again after each answer */
    static <T> T asking(Passwords passwords, Terminal terminal, Supplier<T> opening) {
        Map<Login, Integer> asked = new HashMap<>();
        while (true) {
            try {
                return opening.get();
            } catch (PasswordNeeded needed) {
                Login login = needed.login();
                char[] typed = asked.merge(login, 1, Integer::sum) > TRIES ? null : ask(needed, terminal);
                if (typed == null) {
                    throw new DendroException(
                            needed.getMessage() + ". Its password comes from " + login.variable()
                                    + ", the system keyring, or a prompt, if neither input nor output is redirected",
                            needed);
                }
                passwords.put(login, new String(typed));
            }
        }
    }

    /** Null if there is no one to ask. */
    @SuppressWarnings("SystemConsoleNull") // It is null without a terminal on Java 17.
    private static char @Nullable [] ask(PasswordNeeded needed, Terminal terminal) {
        Console console = System.console();
        if (console == null) {
            return null;
        }
        terminal.note(needed.getMessage() + ".");
        return console.readPassword("Password: ");
    }
}

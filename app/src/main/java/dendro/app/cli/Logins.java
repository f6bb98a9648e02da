package dendro.app.cli;

import dendro.model.DendroException;
import dendro.model.realm.Login;
import dendro.model.realm.PasswordNeeded;
import dendro.model.realm.Passwords;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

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
                String typed = asked.merge(login, 1, Integer::sum) > TRIES
                        ? null
                        : PasswordPrompt.ask(needed.getMessage() + ".", terminal);
                if (typed == null) {
                    throw new DendroException(
                            needed.getMessage() + ". Its password comes from " + login.variable()
                                    + ", the system keyring, or a prompt at a terminal",
                            needed);
                }
                passwords.put(login, typed);
            }
        }
    }
}

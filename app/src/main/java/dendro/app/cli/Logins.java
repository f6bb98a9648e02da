package dendro.app.cli;

import dendro.model.realm.Login;
import dendro.model.realm.PasswordNeeded;
import java.util.HashMap;
import java.util.Map;

/** Asks at the terminal for the passwords that neither the environment nor the keyring has. */
final class Logins {
    private static final int TRIES = 3;

    private final Terminal terminal;
    private final Map<Login, Integer> asked = new HashMap<>();

    Logins(Terminal terminal) {
        this.terminal = terminal;
    }

    /** @throws Unusable if there is no one to ask, or they have tried often enough */
    synchronized String ask(PasswordNeeded needed) {
        Login login = needed.login();
        String typed = asked.merge(login, 1, Integer::sum) > TRIES
                ? null
                : PasswordPrompt.ask(needed.getMessage() + ".", terminal);
        if (typed == null) {
            throw new Unusable(needed.getMessage() + ". Dendro reads the password from " + login.variable()
                    + ", the system keyring, or a prompt at a terminal");
        }
        return typed;
    }
}

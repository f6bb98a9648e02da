package dendro.model.realm;

import dendro.model.DendroException;
import dendro.model.Internal;
import org.jspecify.annotations.Nullable;

/** A login has no password, or a wrong one. Give one to {@link Passwords#put}, and open the source again. */
public final class PasswordNeeded extends DendroException {
    private final transient Login login;

    /** @param refusal what the server said to the password that was tried; null if there was none to try */
    @Internal
    public PasswordNeeded(Login login, @Nullable String refusal) {
        super(
                refusal == null
                        ? login.account() + " needs a password"
                        : login.account() + " refused the login: " + refusal);
        this.login = login;
    }

    public Login login() {
        return login;
    }
}

package dendro.model.realm;

import com.github.javakeyring.BackendNotSupportedException;
import com.github.javakeyring.Keyring;
import com.github.javakeyring.PasswordAccessException;
import dendro.model.DendroException;
import dendro.model.Internal;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds a login's password: one that was typed, else in the environment, else in the system keyring. */
public final class Passwords {
    private static final String SERVICE = "Dendro";

    private final Map<String, String> environment;
    private final boolean usesKeyring;
    private final Map<Login, String> typed = new ConcurrentHashMap<>();
    private volatile Function<PasswordNeeded, String> prompt = needed -> {
        throw needed;
    };

    private Passwords(Map<String, String> environment, boolean usesKeyring) {
        this.environment = environment;
        this.usesKeyring = usesKeyring;
    }

    /** With this process's environment, and the user's keyring. */
    public static Passwords ofSystem() {
        return new Passwords(System.getenv(), true);
    }

    /** With only what is {@linkplain #put put} into it. */
    public static Passwords none() {
        return new Passwords(Map.of(), false);
    }

    /** Keeps a password in memory. */
    public Passwords put(Login login, String password) {
        typed.put(login, password);
        return this;
    }

    /** @param asking is called when a login lacks its password, and throws to give up */
    @Internal
    public void promptWith(Function<PasswordNeeded, String> asking) {
        prompt = asking;
    }

    /** Logs in, and tries again with each password that the prompt gives. */
    @Internal
    public <T> T loggingIn(Supplier<T> attempt) {
        while (true) {
            try {
                return attempt.get();
            } catch (PasswordNeeded needed) {
                put(needed.login(), prompt.apply(needed));
            }
        }
    }

    /** As {@link Connection#with}, and keeps the password that a URL was typed with. */
    public Connection taking(Connection connection, Connection.Part part, String text) {
        Connection result = connection.with(part, text);
        Login login = Login.of(result, part);
        String password = Url.passwordIn(text.strip().replaceAll("^\"|\"$|^jdbc:", ""));
        if (login != null && password != null) {
            put(login, password);
        }
        return result;
    }

    @Internal
    public @Nullable String find(Login login) {
        String known = typed.getOrDefault(login, environment.get(login.variable()));
        if (known != null) {
            return known;
        }
        try {
            return withKeyring(keyring -> keyring.getPassword(SERVICE, login.account()));
        } catch (DendroException noEntry) {
            // The library doesn't tell a missing entry from a locked keyring. Either way the user is asked.
            return null;
        }
    }

    /**
     * Moves what was typed for a login into the system keyring.
     *
     * @throws DendroException if there is no keyring, or it refuses
     */
    public void remember(Login login) {
        String password = typed.get(login);
        if (password != null) {
            withKeyring(keyring -> {
                keyring.setPassword(SERVICE, login.account(), password);
                return password;
            });
        }
    }

    /** Returns whether the keyring had a password to remove. */
    public boolean forget(Login login) {
        typed.remove(login);
        try {
            withKeyring(keyring -> {
                keyring.deletePassword(SERVICE, login.account());
                return login.account();
            });
            return true;
        } catch (DendroException noEntry) {
            return false;
        }
    }

    /** Whether {@link #remember} can work here. It may take a moment to find out. */
    public boolean hasKeyring() {
        try {
            withKeyring(keyring -> SERVICE);
            return true;
        } catch (DendroException none) {
            return false;
        }
    }

    private interface Use {
        String of(Keyring keyring) throws PasswordAccessException;
    }

    @SuppressWarnings("try") // Keyring.close is declared to throw anything.
    private String withKeyring(Use use) {
        if (!usesKeyring) {
            throw new DendroException("There is no system keyring, so the password is asked for each time");
        }
        try (Keyring keyring = Keyring.create()) {
            return use.of(keyring);
        } catch (BackendNotSupportedException | LinkageError e) {
            throw new DendroException("There is no system keyring, so the password is asked for each time", e);
        } catch (Exception e) {
            throw new DendroException("The system keyring refused: " + e.getMessage(), e);
        }
    }
}

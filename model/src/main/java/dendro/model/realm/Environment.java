package dendro.model.realm;

import dendro.model.DendroException;
import java.util.Arrays;
import java.util.Locale;

/** How much care a connection takes. */
public enum Environment {
    DEVELOPMENT,
    STAGING,
    /** Opens read-only, and a push needs a message and the connection's name. */
    PRODUCTION;

    /** @throws DendroException unless the text names one */
    public static Environment parse(String text) {
        return Arrays.stream(values())
                .filter(each -> each.toString().equalsIgnoreCase(text.strip()))
                .findFirst()
                .orElseThrow(() -> new DendroException(
                        text + " is not a valid environment; use development, staging or production"));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

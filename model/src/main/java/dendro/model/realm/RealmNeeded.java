package dendro.model.realm;

import dendro.model.DendroException;
import dendro.model.Internal;
import java.util.List;

/** The Director doesn't list the realm that a connection names, or lists several where it names none. */
public final class RealmNeeded extends DendroException {
    private final transient List<String> realms;

    @Internal
    public RealmNeeded(String wanted, List<String> realms) {
        super(
                realms.isEmpty()
                        ? "The Director lists no realm. Is the Realm running?"
                        : (wanted.isEmpty()
                                        ? "The Director lists several realms"
                                        : "The Director doesn't list exactly one realm called " + wanted)
                                + ". Choose one, with --realm on the command line: " + String.join(", ", realms));
        this.realms = realms;
    }

    /** The names to choose from. */
    public List<String> realms() {
        return realms;
    }
}

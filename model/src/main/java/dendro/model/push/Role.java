package dendro.model.push;

import dendro.model.Internal;
import dendro.model.save.Reason;
import dendro.model.save.Refused;
import java.util.Locale;

/** What a database login may do in a team. Each role includes those before it. */
@Internal
public enum Role {
    /** The login has not been given a role. */
    NONE,
    VIEWER,
    PROPOSER,
    ADMIN;

    public boolean includes(Role other) {
        return compareTo(other) >= 0;
    }

    /** @throws Refused unless a login's role includes this one */
    public void require(Role given, String login, String action) {
        if (!given.includes(this)) {
            throw new Refused(Reason.NO_RIGHT, given.describe(login) + ", and can't " + action);
        }
    }

    /** As in "The login ana is a viewer in this team". */
    public String describe(String login) {
        return "The login " + login
                + switch (this) {
                    case NONE -> " has no role";
                    case VIEWER -> " is a viewer";
                    case PROPOSER -> " is a proposer";
                    case ADMIN -> " is an admin";
                }
                + " in this team";
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

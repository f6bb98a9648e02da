package dendro.model.realm;

import org.jspecify.annotations.Nullable;

/**
 * A player, as the Director knows them.
 *
 * @param online whether there is a sign that they are logged in. False is no proof that they are not
 * @param playing null unless they are on a server
 */
public record Account(
        String id,
        String nickname,
        boolean online,
        @Nullable Presence playing) {
    /** As in "online" and "in zone town of proxy1". */
    public String state() {
        if (playing != null) {
            return "in " + playing;
        }
        return online ? "online" : "not known to be online";
    }
}

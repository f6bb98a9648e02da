package dendro.model.realm;

import org.jspecify.annotations.Nullable;

/**
 * A player, as the Director knows them.
 *
 * @param online whether they are logged in, even if only to the menus
 * @param playing null unless they are on a server
 */
public record Account(
        String id,
        String nickname,
        boolean online,
        @Nullable Presence playing) {
    /** As in "offline", "online" and "in zone town of proxy1". */
    public String state() {
        return playing != null ? "in " + playing : online ? "online" : "offline";
    }
}

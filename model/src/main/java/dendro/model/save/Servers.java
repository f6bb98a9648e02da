package dendro.model.save;

import dendro.model.Internal;

/**
 * What is known of a realm's game servers.
 *
 * @param detail how it is known, or why it isn't, as a sentence without its full stop
 */
@Internal
public record Servers(State state, String detail) {
    public enum State {
        RUNNING,
        STOPPED,
        UNKNOWN
    }

    public static Servers unknown(String why) {
        return new Servers(State.UNKNOWN, "Dendro can't tell whether a game server is running. " + why);
    }

    public boolean areStopped() {
        return state == State.STOPPED;
    }
}

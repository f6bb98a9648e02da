package dendro.model.realm;

import dendro.model.Internal;
import dendro.model.Words;
import dendro.model.save.Key;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What is known of whether a player is playing, and how.
 *
 * @param save their last save by the game, if it is recent
 */
@Internal
public record PlayerStatus(
        Account account, Evidence evidence, @Nullable LastSave save) {
    /** {@code toString} gives the word that the command line prints. */
    public enum Evidence {
        /** The Director says that they are online. */
        DIRECTOR,
        /** A character of theirs was saved within the game's save interval. */
        JUST_SAVED,
        /** The save is older than the default interval, and the game's own is not known. */
        SAVED_LATELY,
        SERVERS_STOPPED,
        NOT_SAVED_LATELY,
        NONE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Whether there is a sign that they are there. */
    public boolean seemsOnline() {
        return evidence == Evidence.DIRECTOR || evidence == Evidence.JUST_SAVED || evidence == Evidence.SAVED_LATELY;
    }

    /** Whether the signs point at this character. */
    public boolean seemsToPlay(Key character) {
        Presence where = account.playing();
        return where != null
                ? where.characterId().equals(character.id())
                : save != null && save.character().equals(character);
    }

    /** As in "saved 3 s ago, so probably playing". */
    public String phrase(Instant now) {
        String saved = save == null ? "" : "saved " + Words.secondsAgo(save.time(), now);
        return switch (evidence) {
            case DIRECTOR -> account.state() + ", says the Director";
            case JUST_SAVED -> saved + ", so probably playing";
            case SAVED_LATELY -> saved + ", so may be playing";
            case SERVERS_STOPPED -> "not playing: no server is running";
            case NOT_SAVED_LATELY -> "not saved lately, so probably not playing";
            case NONE -> "unknown whether playing";
        };
    }
}

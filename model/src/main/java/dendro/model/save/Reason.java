package dendro.model.save;

import java.util.Locale;

/**
 * Why a change has its {@link Outcome}. Programs decide by this, never by a message's text. Later releases may add
 * reasons. {@code toString} gives the word that the command line prints.
 */
public enum Reason {
    /** The change was written, or would be. */
    NONE,
    IN_PLAY,
    /** The Director can't be asked who is playing. */
    PLAYERS_UNKNOWN,
    /** The servers were said to be stopped, but the proxy list shows one running. */
    SERVERS_RUNNING,
    /** The database login has no right to make the write. */
    NO_RIGHT,
    /** Someone else changed the same value. */
    CLASH,
    /** The save was written by someone else at the moment of the push. */
    RACE,
    /** The save would stop loading. Force overrides it. */
    WONT_LOAD,
    /** A value would be out of its range. Force overrides it. */
    OUT_OF_RANGE,
    /** An item would get the id of another. Force overrides it. */
    KEY_TAKEN,
    /** A bulk edit met a field that is newer than the project, or has no version. Force overrides it. */
    UNKNOWN_VERSION,
    /** A bulk edit met a field that needs its migration first. */
    OUTDATED_FIELD,
    /** The steps of the save's migration may have run already. */
    STALE_VERSION,
    /** A field's version would be above that of the deployed build. */
    ABOVE_DEPLOYED,
    /** A field's version would rise in production, and the deployed build is unknown. */
    DEPLOYED_UNKNOWN,
    /** Production needs a message, the connection's name, or word that the servers are stopped. */
    UNCONFIRMED,
    /** The source is open read-only. */
    LOCKED,
    /** Several saves have the key. */
    AMBIGUOUS_KEY,
    /** It isn't clear where a copy belongs in its target. */
    AMBIGUOUS_TARGET,
    /** A file outside any source would be replaced, which can't be reverted. Force overrides it. */
    FILE_EXISTS,
    /** The save is outside the part of the source that is open. */
    OUTSIDE_SOURCE,
    /** The source has no way to make this write. */
    UNSUPPORTED,
    /** The edit or migration can't be done to this save. */
    NOT_APPLICABLE,
    /** Another change of its group can't be written. */
    GROUP,
    /** The change isn't safe to repeat, and an unfinished push covers the save. */
    UNFINISHED_PUSH,
    /** A record in the journal can't be read. */
    DAMAGED_RECORD,
    /** The source seems to have moved, and has an unfinished push under its old path. */
    MOVED_SOURCE,
    ALREADY_REVERTED,
    /** An earlier revert may have written the save. Force overrides it. */
    MAYBE_REVERTED,
    /** The project file changed after the migration began, or was staged. Force overrides it. */
    STEPS_CHANGED,
    /** The source doesn't answer, or is locked. */
    UNREACHABLE,
    /** The source or the journal rejected the write. */
    WRITE_FAILED,
    /** The write got no answer, and may still arrive. */
    NO_ANSWER,
    /** The save is neither as it was before the write, nor as the write would have left it. */
    UNRECOGNISED,
    /** The push was cancelled or closed before it wrote the save. */
    STOPPED,
    /** The team requires a second person's approval for this push. */
    NEEDS_APPROVAL,
    /** The team already holds the same change for this save, and it isn't safe to repeat. Force overrides it. */
    ALREADY_HELD,
    /** The save has already got the label that an action gives only once. */
    ALREADY_LABELLED,
    /** In a preview: an earlier push made the same addition to the save. It is only a warning. */
    REPEATED,
    /** The file now holds another character, which no preference overwrites. */
    OTHER_CHARACTER;

    /** Whether {@code PushOptions.withForce} overrides it. */
    public boolean isForceable() {
        return switch (this) {
            case WONT_LOAD,
                    OUT_OF_RANGE,
                    KEY_TAKEN,
                    UNKNOWN_VERSION,
                    FILE_EXISTS,
                    MAYBE_REVERTED,
                    STEPS_CHANGED,
                    ALREADY_HELD -> true;
            default -> false;
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

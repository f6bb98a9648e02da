package dendro.model.check;

import java.util.Locale;

/** What the game does with one field. {@code toString} gives the word that the command line prints. */
public enum Verdict {
    /** Missing, null or not an object: the game does nothing. */
    ABSENT,
    /** Empty: the game keeps its defaults and runs its creation function. */
    NEW,
    CURRENT,
    OUTDATED,
    NEWER,
    UNVERSIONED,
    /** A value fails its struct. */
    INVALID,
    /** The game has switched the field off. */
    IGNORED,
    /** Dendro doesn't know all of a SaveGame's class, so it can't tell what the game keeps. */
    UNCHECKED;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

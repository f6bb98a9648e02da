package dendro.model.save;

import java.util.Locale;

/** What became of a change. {@code toString} gives the word that the command line prints. */
public enum Outcome {
    /** It would be written. */
    PREVIEW,
    WRITTEN,
    /** The save changed meanwhile in a way that can't be merged. */
    CONFLICT,
    /** The save is in play. */
    HELD,
    /** A safety rule forbids it. */
    REFUSED,
    /** It could not be made, or not be stored. */
    FAILED,
    /** It may or may not have been stored. */
    UNKNOWN,
    /** It clashed, and the stored values were preferred, so nothing is written. */
    KEPT,
    /** The save has already got the label that an action gives only once. */
    SKIPPED;

    public boolean succeeded() {
        return this == PREVIEW || this == WRITTEN || this == KEPT || this == SKIPPED;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

package dendro.model.save;

import dendro.model.Internal;
import dendro.model.json.JsonPath;

/**
 * Something wrong with a save.
 *
 * @param cause what is wrong, as a clause that can follow the path
 * @param advice what the game will do and how to fix it, in whole sentences
 */
public record Problem(ProblemKind kind, JsonPath path, String cause, String advice) {
    private static final String OVERFLOWS = " doesn't fit ";

    /** The cause of a problem that {@link #isOverflow}. */
    @Internal
    public static String overflow(String number, String type) {
        return number + OVERFLOWS + type;
    }

    public boolean isError() {
        return kind.isError();
    }

    /** Whether a number is too large for its type, so that the game loads another. */
    @Internal
    public boolean isOverflow() {
        return kind == ProblemKind.OUT_OF_RANGE && cause.contains(OVERFLOWS);
    }

    /** The place and the cause, as a clause: "in metadata.class, "Bard" is not a value of EClass". */
    @Internal
    public String clause() {
        return (path.isRoot() ? "" : "in " + path + ", ") + cause;
    }

    public String message() {
        return cause + ". " + advice;
    }

    @Override
    public String toString() {
        return kind + (path.isRoot() ? "" : " at " + path) + ": " + message();
    }
}

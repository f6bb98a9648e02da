package dendro.model.save;

import dendro.model.Internal;
import dendro.model.json.JsonPath;

/**
 * Something wrong with a save.
 *
 * @param cause what is wrong, as a clause that can follow the path
 * @param advice what the game will do and how to mend it, in whole sentences
 */
public record Problem(ProblemKind kind, JsonPath path, String cause, String advice) {
    public boolean isError() {
        return kind.isError();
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

package dendro.model.schema;

import dendro.model.json.JsonPath;
import dendro.model.json.Position;

/**
 * Something wrong in a project file.
 *
 * @param message the error and its fix
 * @param blocking false if the file can be used all the same
 */
public record Mistake(Position position, JsonPath path, String message, boolean blocking) {
    @Override
    public String toString() {
        return position + (path.isRoot() ? "" : ", " + path) + ": " + message;
    }
}

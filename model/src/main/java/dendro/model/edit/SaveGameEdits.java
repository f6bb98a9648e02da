package dendro.model.edit;

import dendro.model.DendroException;
import dendro.model.binary.SaveGame;
import dendro.model.binary.TreeNames;
import dendro.model.json.Difference;
import dendro.model.json.Json;
import dendro.model.json.JsonPath;
import java.util.stream.IntStream;

/** The rules that a SaveGame adds to an edit. */
final class SaveGameEdits {
    private SaveGameEdits() {}

    /** @throws DendroException if the edit changes the class, or bytes that Dendro can't decode */
    static void requireEditable(Json before, Json after) {
        for (Difference difference : Difference.between(before, after)) {
            JsonPath path = difference.path();
            if (path.isRoot() || !SaveGame.DATA.equals(path.head(1).lastName())) {
                throw new DendroException(path + " is read-only. A SaveGame's properties are under data"
                        + (SaveGame.CLASS.equals(path.lastName())
                                ? ", and a replaceClass step changes its class"
                                : ""));
            }
            boolean replacesWhole =
                    difference.before() != null && TreeNames.isKept(path.lastName()) && difference.after() == null;
            if (isInsideKeptBytes(path, after) || (TreeNames.isKept(path.lastName()) && !replacesWhole)) {
                throw new DendroException(
                        path.parent() + " has bytes that Dendro can't decode, so they are kept as they are");
            }
        }
    }

    private static boolean isInsideKeptBytes(JsonPath path, Json root) {
        return IntStream.range(1, path.size())
                .anyMatch(size -> path.head(size).key(TreeNames.UNDECODED).get(root) != null);
    }
}

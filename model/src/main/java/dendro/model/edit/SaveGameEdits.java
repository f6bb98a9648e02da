package dendro.model.edit;

import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.binary.SaveGame;
import dendro.model.binary.TreeNames;
import dendro.model.json.Difference;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.schema.Member;
import dendro.model.schema.Scalar;
import dendro.model.schema.Type;
import java.util.HashMap;
import java.util.Map;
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

    /**
     * A map or set is stored as its difference from the class's default, so a key of that default must be listed as
     * removed, or the game would bring it back.
     *
     * @param container the path of the map or set that has lost a key
     */
    static Json withRemoved(Json root, JsonPath container, Json key, Member declared) {
        Json initial = declared.initial();
        boolean inDefault = initial instanceof JsonObject map
                ? key instanceof JsonString text && map.get(text.value()) != null
                : initial instanceof JsonArray elements
                        && elements.elements().stream().anyMatch(each -> key.sameValue(keyOf(each)));
        if (!inDefault || !(container.parent().get(root) instanceof JsonObject owner)) {
            return root;
        }
        String name = container.lastName() + TreeNames.REMOVED;
        Json removed = requireNonNullElse(owner.get(name), JsonArray.EMPTY);
        Json stored = declared.type() instanceof Type.Dictionary map
                        && map.key() instanceof Scalar scalar
                        && (scalar.isNumber() || scalar == Scalar.BOOL)
                ? Json.parse(((JsonString) key).value())
                : key;
        return removed instanceof JsonArray keys && !keys.elements().contains(stored)
                ? container.parent().replace(root, owner.with(name, keys.inserting(keys.size(), stored)))
                : root;
    }

    /** The key of a set's element, or of an entry of a map that shows as an array. */
    static Json keyOf(Json element) {
        return element instanceof JsonObject entry && entry.size() == 2 && entry.get("value") != null
                ? requireNonNullElse(entry.get("key"), element)
                : element;
    }

    /** The entries of a map's default that the game keeps, since the save neither has nor removes them. */
    static Map<String, Json> defaultEntries(Json root, JsonPath path, Member declared) {
        Map<String, Json> entries = declared.initial() instanceof JsonObject map ? map.toMap() : new HashMap<>();
        Json removed = path.parent().key(path.lastName() + TreeNames.REMOVED).get(root);
        entries.keySet()
                .removeIf(key -> removed instanceof JsonArray keys
                        ? keys.elements().stream()
                                .anyMatch(each -> key.equalsIgnoreCase(
                                        each instanceof JsonString text ? text.value() : each.toString()))
                        : removed != null);
        return entries;
    }
}

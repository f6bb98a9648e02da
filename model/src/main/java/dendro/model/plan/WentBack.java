package dendro.model.plan;

import static java.util.Objects.requireNonNull;

import dendro.model.binary.TreeNames;
import dendro.model.change.Change;
import dendro.model.json.Difference;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.json.Merge;
import dendro.model.realm.RealmShape;
import dendro.model.save.Save;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Finds the pushed values that are again as they were before the push, as when a server overwrote them. */
public final class WentBack {
    private WentBack() {}

    /**
     * @param later the later pushes' changes to the save, newest first. A value that the last of them left so was put
     *     there by Dendro, and hasn't gone back
     */
    public static List<JsonPath> paths(Change pushed, @Nullable Save now, List<Change> later) {
        Json root = now == null ? null : now.root();
        Json after = pushed.deletes() ? null : pushed.lastParsed();
        if (root == null || root.equals(after)) {
            return List.of();
        }
        return pushed.differences().stream()
                .filter(difference -> Merge.alike(
                                difference.before(), difference.path().get(root))
                        && !Merge.alike(difference.before(), difference.path().get(after)))
                .map(Difference::path)
                .filter(path -> !isAsDendroLeftIt(path, root, later))
                .toList();
    }

    /**
     * As {@link #paths}, for the numbers that the push added to and the arrays that it appended to. An element that was
     * removed and is there again may well be a new one, so it doesn't count.
     */
    static List<JsonPath> additions(Change pushed, @Nullable Save now, List<Change> later) {
        Json root = now == null ? null : now.root();
        Json before = RealmShape.root(pushed.beforeDocument());
        UnaryOperator<JsonPath> earlier = Difference.follower(pushed.lastParsed(), before);
        List<JsonPath> paths = new ArrayList<>();
        for (JsonPath path : root == null ? Set.<JsonPath>of() : pushed.intent().counted()) {
            Json was = earlier.apply(path).get(before);
            Json became = path.get(pushed.lastParsed());
            boolean grew =
                    !(was instanceof JsonArray old) || (became instanceof JsonArray array && array.size() > old.size());
            if (grew
                    && !isListedAsRemoved(path, before, root)
                    && Merge.alike(was, path.get(root))
                    && !Merge.alike(was, became)
                    && !isAsDendroLeftIt(path, requireNonNull(root), later)) {
                paths.add(path);
            }
        }
        return paths;
    }

    /** A SaveGame lacks a map's entry both while that is at its default, and once the game has removed it. */
    private static boolean isListedAsRemoved(JsonPath entry, Json before, @Nullable Json now) {
        String map = entry.size() < 2 ? null : entry.parent().lastName();
        if (map == null || entry.get(now) != null) {
            return false;
        }
        JsonPath list = entry.parent().parent().key(map + TreeNames.REMOVED);
        return list.get(now) instanceof JsonArray keys
                && !keys.equals(list.get(before))
                && keys.elements().contains(new JsonString(String.valueOf(entry.lastName())));
    }

    private static boolean isAsDendroLeftIt(JsonPath path, Json root, List<Change> later) {
        for (Change change : later) {
            Json left = path.get(RealmShape.root(change.after()));
            if (!Objects.equals(path.get(RealmShape.root(change.beforeDocument())), left)) {
                return Merge.alike(left, path.get(root));
            }
        }
        return false;
    }
}

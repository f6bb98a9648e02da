package dendro.model.plan;

import dendro.model.change.Change;
import dendro.model.json.Difference;
import dendro.model.json.Json;
import dendro.model.json.JsonPath;
import dendro.model.json.Merge;
import dendro.model.realm.RealmShape;
import dendro.model.save.Save;
import java.util.List;
import java.util.Objects;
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

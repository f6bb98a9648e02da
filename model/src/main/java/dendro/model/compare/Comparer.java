package dendro.model.compare;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.Internal;
import dendro.model.binary.BlobContent;
import dendro.model.binary.SaveGame;
import dendro.model.game.Containers;
import dendro.model.json.Difference;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.json.Merge;
import dendro.model.save.Save;
import dendro.model.save.Write;
import dendro.model.schema.Project;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares by meaning: elements match by id, and key order, letter case of keys and number spelling don't count. */
@Internal
public final class Comparer {
    private static final List<String> PASSING =
            List.of("createdat", "updatedat", "lastlocation", "redwooddata.lastlocation", "abilitysystem.timestampms");

    private final List<JsonPath> ids;
    private final boolean everything;

    /** @param everything whether timestamps and a character's location count too */
    public Comparer(Project project, boolean everything) {
        Containers containers = new Containers(project);
        // Two characters' bags have different ids, but the same roles.
        this.ids = Stream.concat(containers.roles().stream(), containers.ids().stream())
                .toList();
        this.everything = everything;
    }

    /** Null if nothing differs. */
    public @Nullable Comparison compare(@Nullable Save left, @Nullable Save right) {
        List<Difference> found = new ArrayList<>();
        JsonObject mine = left == null ? null : left.root();
        JsonObject theirs = right == null ? null : right.root();
        if (left != null
                && right != null
                && mine != null
                && theirs != null
                && left.key().kind().isBytes()) {
            if (differByValue(left.document(), right.document())) {
                collect(JsonPath.ROOT, mine, theirs, found);
            } else if (!left.document().sameAs(right.document())) {
                found.add(new Difference(JsonPath.ROOT, mine, theirs));
            }
        } else if (left != null && right != null && mine != null && theirs != null) {
            boolean sameShape = left.origin().onRealm() == right.origin().onRealm()
                    && left.identityPath("id").equals(right.identityPath("id"));
            collect(
                    JsonPath.ROOT,
                    mine,
                    sameShape && left.key().equals(right.key()) ? theirs : SaveShapes.taking(left, right),
                    found);
            found.removeIf(difference -> isPassing(difference)
                    || (difference.path().size() == 1
                            && isNothing(difference.before())
                            && isNothing(difference.after())));
        } else if (!Write.same(left == null ? null : left.document(), right == null ? null : right.document())) {
            found.add(new Difference(JsonPath.ROOT, shown(left), shown(right)));
        }
        return found.isEmpty()
                ? null
                : new Comparison(
                        left == null ? null : left.key(),
                        right == null ? null : right.key(),
                        requireNonNullElse(left, right).name(),
                        found);
    }

    /** Whether two files differ, if at all, in values of their trees. Otherwise they differ as a whole. */
    private static boolean differByValue(Document left, Document right) {
        SaveGame mine = SaveGame.of(left);
        SaveGame theirs = SaveGame.of(right);
        // A value that only has another type would otherwise pass for equal.
        boolean onlyRetyped =
                mine != null && theirs != null && mine.data().sameValue(theirs.data()) && !mine.hasTypesOf(theirs);
        return !onlyRetyped
                && !BlobContent.isWhole(left)
                && BlobContent.kind(left).equals(BlobContent.kind(right));
    }

    private boolean isPassing(Difference difference) {
        String path = difference
                .path()
                .head(Math.min(2, difference.path().size()))
                .toString()
                .toLowerCase(Locale.ROOT);
        // Where one side has no redwoodData at all, the other's location shows as the whole member.
        boolean onlyLocation = path.equals("redwooddata")
                && Stream.of(difference.before(), difference.after())
                        .allMatch(side -> isNothing(side)
                                || (side instanceof JsonObject data
                                        && data.without("lastLocation").size() == 0));
        boolean bothArchived =
                path.equals("archivedat") && !isNothing(difference.before()) && !isNothing(difference.after());
        return !everything
                && (onlyLocation
                        || bothArchived
                        || PASSING.stream().anyMatch(start -> path.equals(start) || path.startsWith(start + ".")));
    }

    private static boolean isNothing(@Nullable Json value) {
        return value == null || value == JsonNull.NULL;
    }

    private static @Nullable Json shown(@Nullable Save save) {
        return save == null ? null : requireNonNullElse(save.document().root(), JsonNull.NULL);
    }

    /** In the order of the left, on which {@link Comparison#patch} relies. */
    private void collect(JsonPath path, Json left, Json right, List<Difference> found) {
        if (left.equals(right)) {
            return;
        }
        if (left instanceof JsonObject mine && right instanceof JsonObject theirs) {
            mine.toMap().forEach((key, value) -> pair(path.key(key), value, theirs.get(key), found));
            theirs.toMap().forEach((key, value) -> {
                if (mine.get(key) == null) {
                    pair(path.key(key), null, value, found);
                }
            });
        } else if (left instanceof JsonArray mine && right instanceof JsonArray theirs) {
            JsonPath id = ids.stream()
                    .filter(each -> byId(mine, each) != null && byId(theirs, each) != null)
                    .findFirst()
                    .orElse(null);
            if (id != null) {
                matchById(path, mine, requireNonNull(byId(theirs, id)), id, found);
            } else {
                matchByPlace(path, mine, theirs, found);
            }
        } else if (!Merge.alike(left, right)) {
            found.add(new Difference(path, left, right));
        }
    }

    private void matchById(JsonPath path, JsonArray left, Map<Json, Json> right, JsonPath id, List<Difference> found) {
        for (int i = 0; i < left.size(); i++) {
            pair(path.index(i), left.get(i), right.remove(id.get(left.get(i))), found);
        }
        right.values().forEach(added -> pair(path.index(left.size()), null, added, found));
    }

    /** What both start and end with is set aside, so that one element more or less isn't a change to all after it. */
    private void matchByPlace(JsonPath path, JsonArray left, JsonArray right, List<Difference> found) {
        int shorter = Math.min(left.size(), right.size());
        int head = 0;
        while (head < shorter && Merge.alike(left.get(head), right.get(head))) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter
                && Merge.alike(left.get(left.size() - 1 - tail), right.get(right.size() - 1 - tail))) {
            tail++;
        }
        for (int i = head; i < Math.max(left.size(), right.size()) - tail; i++) {
            int end = left.size() - tail;
            pair(
                    path.index(Math.min(i, end)),
                    i < end ? left.get(i) : null,
                    i < right.size() - tail ? right.get(i) : null,
                    found);
        }
    }

    private void pair(JsonPath path, @Nullable Json left, @Nullable Json right, List<Difference> found) {
        if (left != null && right != null) {
            collect(path, left, right, found);
        } else {
            found.add(new Difference(path, left, right));
        }
    }

    /** Null unless every element has an id of its own there. */
    private static @Nullable Map<Json, Json> byId(JsonArray array, JsonPath path) {
        Map<Json, Json> elements = new LinkedHashMap<>();
        for (Json element : array) {
            Json id = path.get(element);
            if (!(id instanceof JsonString || id instanceof JsonNumber) || elements.put(id, element) != null) {
                return null;
            }
        }
        return elements;
    }
}

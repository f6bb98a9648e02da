package dendro.model.migration;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.binary.SaveGame;
import dendro.model.binary.TreeNames;
import dendro.model.json.Difference;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.save.Save;
import dendro.model.schema.Member;
import dendro.model.schema.Project;
import dendro.model.schema.SaveGameSpecs;
import dendro.model.schema.Scalar;
import dendro.model.schema.Step;
import dendro.model.schema.StructType;
import dendro.model.schema.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A SaveGame leaves out what equals its class's default, down to the entries of a map. Edits, merges and filters work
 * on the values that the game has, so this fills those defaults in, and afterwards takes out the untouched ones.
 */
@Internal
public final class SaveGameDefaults {
    private final JsonObject stored;
    private final Member data;
    private final JsonObject filled;

    private SaveGameDefaults(JsonObject stored, Type type) {
        this.stored = stored;
        data = Member.of(SaveGame.DATA, type);
        filled = filled(true);
    }

    /** Null unless the document is a SaveGame whose class is known. */
    public static @Nullable SaveGameDefaults of(@Nullable Document document, Project project) {
        return of(document, project.saveGames());
    }

    static @Nullable SaveGameDefaults of(@Nullable Document document, SaveGameSpecs specs) {
        SaveGame game = SaveGame.of(document);
        return game == null || specs.currentClass(game).layout() == null
                ? null
                : new SaveGameDefaults(
                        (JsonObject) requireNonNull(document).requireRoot(),
                        specs.spec(game).type());
    }

    /** Any save's tree, with the defaults filled in if it is such a SaveGame. */
    public static Json filled(Save save, Project project) {
        SaveGameDefaults defaults = of(save.document(), project);
        return defaults == null ? save.value(JsonPath.ROOT) : defaults.filled;
    }

    /** In each object and array, what was stored comes first. */
    public JsonObject filled() {
        return filled;
    }

    /** As {@link #filled()}, without the properties that the class doesn't have. */
    public JsonObject loaded() {
        return filled(false);
    }

    /**
     * What to store for an edited state of {@link #filled()}. A key that a map's or set's default has and the edit took
     * away is listed as removed, or the game would bring it back.
     *
     * @param sparse a tree whose missing members stay missing if they end up at their default
     */
    public Json toStore(Json edited, Json sparse) {
        if (!(edited instanceof JsonObject root) || root.get(SaveGame.DATA) == null) {
            return edited;
        }
        JsonPath at = JsonPath.of(SaveGame.DATA);
        return root.with(
                SaveGame.DATA,
                requireNonNull(
                        thinned(at.get(stored), at.get(filled), requireNonNull(at.get(root)), at.get(sparse), data)));
    }

    /**
     * Runs a step on the values that the game has, if it is a script or reaches into a map or set that has a default.
     * Any other step sees only what is stored, since the class's default may be newer than the save.
     *
     * @param step takes and gives the value of {@code data}
     * @return what to store as {@code data}
     */
    JsonObject after(Step.Action action, UnaryOperator<JsonObject> step) {
        JsonObject own = (JsonObject) requireNonNull(stored.get(SaveGame.DATA));
        JsonPath target = action instanceof Step.Rename rename
                ? rename.newPath()
                : action instanceof Step.Move move
                        ? move.newPath()
                        : action instanceof Step.Set set && isKeyedAt(set.path()) ? set.path() : null;
        boolean seesDefaults = action instanceof Step.Script
                || isInsideKeyed(action.path())
                || (target != null && (action instanceof Step.Set || isInsideKeyed(target)));
        if (!seesDefaults) {
            return step.apply(own);
        }
        Json all = requireNonNull(filled.get(SaveGame.DATA));
        // A default is not in the way of a value that takes its place.
        for (JsonPath place :
                target == null ? Set.<JsonPath>of() : target.matches(all).keySet()) {
            String name = place.lastName();
            if (name != null && place.get(own) == null) {
                all = place.parent().transform(all, (at, parent) -> ((JsonObject) parent).without(name));
            }
        }
        JsonObject edited = step.apply((JsonObject) all);
        return (JsonObject) requireNonNull(thinned(own, all, edited, edited, data));
    }

    /** A tree without the lists of removed keys that {@link #toStore} works out by itself. */
    public Json withoutRemovedKeys(Json root) {
        return JsonPath.of(SaveGame.DATA).transform(root, (at, value) -> withoutRemovedKeys(value, data.type()));
    }

    /** @throws DendroException if a path leads into a value that isn't stored, and whose default is unknown */
    public void requireKnownAlong(JsonPath path) {
        for (int size = 2; size < path.size() && !path.head(size).hasWildcard(); size++) {
            Member member = data.at(path.head(size).from(1));
            if (member != null && !member.hasKnownDefault() && path.head(size).get(filled) == null) {
                throw unknown(path.head(size));
            }
        }
    }

    public static DendroException unknown(JsonPath path) {
        return new DendroException(
                path + " isn't in the save, and Dendro doesn't know its default. Set all of " + path + " at once");
    }

    /** The entries of a map's default that the game keeps, since the save neither has nor removes them. */
    public static Map<String, Json> keptEntries(JsonObject owner, Member map) {
        Map<String, Json> entries = map.initial() instanceof JsonObject initial ? initial.toMap() : new HashMap<>();
        entries.keySet()
                .removeIf(key -> isRemoved(owner, map, key)
                        || JsonPath.of(map.key()).key(key).get(owner) != null);
        return entries;
    }

    private boolean isInsideKeyed(JsonPath path) {
        return IntStream.range(1, path.size()).anyMatch(size -> isKeyedAt(path.head(size)));
    }

    private boolean isKeyedAt(JsonPath path) {
        Member member = data.at(path);
        return member != null && isKeyed(member);
    }

    private static Json withoutRemovedKeys(Json value, Type type) {
        if (!(type instanceof StructType struct) || !(value instanceof JsonObject object)) {
            return value;
        }
        JsonObject result = object;
        for (Member member : struct.members()) {
            Json inner = object.get(member.key());
            if (isKeyed(member)) {
                result = result.without(member.key() + TreeNames.REMOVED);
            } else if (inner != null) {
                result = result.with(member.key(), withoutRemovedKeys(inner, member.type()));
            }
        }
        return result;
    }

    private JsonObject filled(boolean keepsDropped) {
        return stored.with(SaveGame.DATA, filled(requireNonNull(stored.get(SaveGame.DATA)), data.type(), keepsDropped));
    }

    private static Json filled(Json value, Type type, boolean keepsDropped) {
        if (!value.isContainer() || TreeNames.isUndecoded(value) || type instanceof Scalar) {
            return value;
        }
        if (!(type instanceof StructType struct) || !(value instanceof JsonObject object)) {
            Member element = type.child(new JsonPath.Wildcard(true));
            return element == null || element.type() instanceof Scalar
                    ? value
                    : JsonPath.ROOT
                            .then(new JsonPath.Wildcard(true))
                            .transform(value, (at, child) -> filled(child, element.type(), keepsDropped));
        }
        JsonObject.Builder members = JsonObject.builder();
        for (int i = 0; i < object.size(); i++) {
            Member member = struct.member(object.key(i));
            if (member == null) {
                members.add(object.key(i), object.value(i));
            } else if (keepsDropped || !requireNonNull(member.binary()).dropped()) {
                members.add(
                        object.key(i),
                        withKeptKeys(filled(object.value(i), member.type(), keepsDropped), object, member));
            }
        }
        struct.missingFrom(object).forEach(member -> members.add(member.key(), member.defaultValue()));
        return members.build();
    }

    private static Json withKeptKeys(Json value, JsonObject owner, Member member) {
        if (!isKeyed(member) || TreeNames.isUndecoded(value)) {
            return value;
        }
        if (value instanceof JsonObject map) {
            JsonObject all = map;
            for (Map.Entry<String, Json> entry : keptEntries(owner, member).entrySet()) {
                all = all.with(entry.getKey(), entry.getValue());
            }
            return all;
        }
        if (!(value instanceof JsonArray own) || !(member.initial() instanceof JsonArray initial)) {
            return value;
        }
        Set<String> present = keys(own).keySet();
        return JsonArray.of(Stream.concat(
                        own.elements().stream(),
                        initial.elements().stream()
                                .filter(each -> !present.contains(text(keyOf(each)))
                                        && !isRemoved(owner, member, text(keyOf(each)))))
                .toList());
    }

    /** Null if it stays left out. */
    private static @Nullable Json thinned(
            @Nullable Json stored, @Nullable Json filled, Json edited, @Nullable Json sparse, @Nullable Member member) {
        if (edited.equals(filled)) {
            return stored;
        }
        boolean mayBePartial =
                member != null && member.binary() != null && member.binary().tagged();
        if (filled == null
                || member == null
                || !edited.isContainer()
                || !edited.kind().equals(filled.kind())
                || (stored == null && !mayBePartial)) {
            return edited;
        }
        int[] origins = Difference.origins(filled, edited);
        List<Json> elements = new ArrayList<>();
        JsonObject.Builder members = JsonObject.builder();
        for (int i = 0; i < origins.length; i++) {
            Json was = origins[i] < 0 ? null : JsonPath.child(filled, origins[i]);
            Json own = stored != null && origins[i] >= 0 && origins[i] < JsonPath.childCount(stored)
                    ? JsonPath.child(stored, origins[i])
                    : null;
            Json now = JsonPath.child(edited, i);
            if (!(edited instanceof JsonObject object)) {
                elements.add(requireNonNullElse(
                        thinned(own, was, now, now, member.type().child(new JsonPath.Index(i))), now));
                continue;
            }
            Member child = member.type().child(new JsonPath.Name(object.key(i), 0));
            Json wanted = JsonPath.of(object.key(i)).get(sparse);
            boolean goesBack = wanted == null && !now.equals(was) && child != null && now.equals(child.initial());
            Json kept = goesBack ? null : thinned(own, was, now, wanted, child);
            if (kept != null) {
                members.add(object.key(i), kept);
            }
        }
        return edited instanceof JsonObject object
                ? withRemovedKeys(members.build(), (JsonObject) filled, object, member.type())
                : JsonArray.of(elements);
    }

    private static JsonObject withRemovedKeys(JsonObject thinned, JsonObject filled, JsonObject edited, Type type) {
        JsonObject result = thinned;
        for (Member member : type instanceof StructType struct ? struct.members() : List.<Member>of()) {
            Json now = isKeyed(member) ? edited.get(member.key()) : null;
            String name = member.key() + TreeNames.REMOVED;
            if (now == null || now.equals(filled.get(member.key())) || result.get(name) instanceof JsonString) {
                continue;
            }
            Map<String, Json> removed = keys(requireNonNullElse(result.get(name), JsonArray.EMPTY));
            boolean hasNumbers = member.type() instanceof Type.Dictionary map
                    && map.key() instanceof Scalar key
                    && (key.isNumber() || key == Scalar.BOOL);
            keys(requireNonNull(member.initial()))
                    .forEach((text, key) -> removed.putIfAbsent(text, hasNumbers ? Json.parse(text) : key));
            keys(now).keySet().forEach(removed::remove);
            result = removed.isEmpty() || result.get(member.key()) == null
                    ? result.without(name)
                    : result.with(name, JsonArray.of(List.copyOf(removed.values())));
        }
        return result;
    }

    /** Whether it is a map or set whose default has entries. */
    private static boolean isKeyed(Member member) {
        Json initial = member.initial();
        return initial != null
                && JsonPath.childCount(initial) > 0
                && (member.type() instanceof Type.Dictionary
                        || (member.type() instanceof Type.Sequence set && set.unique()));
    }

    private static boolean isRemoved(JsonObject owner, Member member, String key) {
        Json removed = owner.get(member.key() + TreeNames.REMOVED);
        return removed instanceof JsonArray ? keys(removed).containsKey(key) : removed != null;
    }

    /** By their text, in any letter case. */
    private static Map<String, Json> keys(Json container) {
        Map<String, Json> keys = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (int i = 0; i < JsonPath.childCount(container); i++) {
            Json key = container instanceof JsonObject map
                    ? new JsonString(map.key(i))
                    : keyOf(JsonPath.child(container, i));
            keys.put(text(key), key);
        }
        return keys;
    }

    /** The key of a set's element, or of an entry of a map that shows as an array. */
    private static Json keyOf(Json element) {
        return element instanceof JsonObject entry && entry.size() == 2 && entry.get("value") != null
                ? requireNonNullElse(entry.get("key"), element)
                : element;
    }

    private static String text(Json key) {
        return key instanceof JsonString string ? string.value() : key.toString();
    }
}

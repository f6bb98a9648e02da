package dendro.model.edit;

import dendro.model.DendroException;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonSyntaxException;
import dendro.model.migration.SaveGameDefaults;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The edits that change which members or elements a container has, and in what order. */
final class Members {
    private Members() {}

    static void insert(EditInProgress draft, JsonPath parent, @Nullable String name, Json value) {
        draft.prepare(parent);
        draft.update(parent, (at, container) -> {
            if (container instanceof JsonArray array) {
                draft.focus(at.index(array.size()));
                return array.inserting(array.size(), value);
            }
            if (container instanceof JsonObject object && name != null) {
                draft.focus(at.key(name));
                return object.inserting(object.size(), free(object, name, -1), value);
            }
            if (container == null && draft.key().kind().isBytes()) {
                throw SaveGameDefaults.unknown(at);
            }
            throw new DendroException(
                    container instanceof JsonObject ? "A member needs a name" : at + " is not an object or an array");
        });
    }

    static void remove(EditInProgress draft, JsonPath path) {
        among(draft, path, (container, index) -> {
            Json rest = without(container, index);
            int left = JsonPath.childCount(rest);
            draft.focus(left == 0 ? path.parent() : path.parent().childOf(rest, Math.min(index, left - 1)));
            return rest;
        });
        draft.noteRemoval(path.parent());
    }

    static void rename(EditInProgress draft, JsonPath path, String name) {
        among(draft, path, (container, index) -> {
            if (!(container instanceof JsonObject object)) {
                throw new DendroException("An element of an array has no name");
            }
            draft.focus(path.parent().key(name));
            return object.key(index).equals(name) ? object : object.renaming(index, free(object, name, index));
        });
    }

    static void duplicate(EditInProgress draft, JsonPath path) {
        among(draft, path, (container, index) -> {
            String name = "";
            if (container instanceof JsonObject object) {
                name = IntStream.iterate(2, n -> n + 1)
                        .mapToObj(n -> object.key(index) + n)
                        .filter(key -> object.loadedIndexOf(key) < 0)
                        .findFirst()
                        .orElseThrow();
            }
            return placed(draft, path, container, index + 1, name, JsonPath.child(container, index));
        });
    }

    static void move(EditInProgress draft, JsonPath path, int distance) {
        among(draft, path, (container, index) -> {
            int target = Math.max(0, Math.min(JsonPath.childCount(container) - 1, index + distance));
            String name = container instanceof JsonObject object ? object.key(index) : "";
            return placed(draft, path, without(container, index), target, name, JsonPath.child(container, index));
        });
    }

    static void paste(EditInProgress draft, JsonPath parent, String clipboard) {
        draft.prepare(parent);
        String text = clipboard.strip().replaceFirst(",$", "");
        Json container = parent.get(draft.root());
        if ((container != null ? container : draft.defaultAt(parent)) instanceof JsonArray) {
            for (Json element : (JsonArray) ValueInput.json("[" + text + "]")) {
                insert(draft, parent, null, element);
            }
            return;
        }
        JsonObject members;
        try {
            members = (JsonObject) Json.parse(text.startsWith("{") ? text : "{" + text + "}");
        } catch (JsonSyntaxException e) {
            throw new DendroException(
                    "The clipboard's text can't be pasted into an object. Copy members such as \"gold\": 5", e);
        }
        members.toMap().forEach((name, value) -> draft.update(parent.key(name), (at, old) -> value));
    }

    /** Replaces the container of a stored value. */
    private static void among(EditInProgress draft, JsonPath path, BiFunction<Json, Integer, Json> change) {
        Json container = path.isRoot() ? null : path.parent().get(draft.root());
        int index = container == null ? -1 : path.last().indexIn(container);
        if (container == null || index < 0) {
            throw draft.key().lacks(path, container);
        }
        draft.setRoot(path.parent().replace(draft.root(), change.apply(container, index)));
    }

    private static Json placed(
            EditInProgress draft, JsonPath path, Json container, int index, String name, Json value) {
        Json result = container instanceof JsonObject object
                ? object.inserting(index, name, value)
                : ((JsonArray) container).inserting(index, value);
        draft.focus(path.parent().childOf(result, index));
        return result;
    }

    private static Json without(Json container, int index) {
        return container instanceof JsonObject object ? object.without(index) : ((JsonArray) container).without(index);
    }

    private static String free(JsonObject object, String name, int own) {
        if (name.isEmpty()) {
            throw new DendroException("A member needs a name");
        }
        if (IntStream.range(0, object.size())
                .anyMatch(i -> i != own && object.key(i).equalsIgnoreCase(name))) {
            throw new DendroException("There is already a member called " + name + " (Unreal ignores letter case)");
        }
        return name;
    }
}

package dendro.model.infer;

import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.schema.ProjectFile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Puts things into a project file's tree where a person would look for them. */
final class Sections {

    private Sections() {}

    /** Sets a top-level key. A new one goes after the last of those that usually come before it. */
    static JsonObject put(JsonObject root, String key, Json value) {
        if (root.get(key) != null) {
            return root.with(key, value);
        }
        int after = ProjectFile.KEYS.subList(0, ProjectFile.KEYS.indexOf(key)).stream()
                .mapToInt(root::indexOf)
                .max()
                .orElse(-1);
        return root.inserting(after + 1, key, value);
    }

    /** Changes a field's entry, which is empty if the file doesn't list the field. */
    static JsonObject editField(JsonObject root, String field, UnaryOperator<JsonObject> edit) {
        int dot = field.indexOf('.');
        if (dot < 0) {
            return put(root, field, edit.apply(object(root, field)));
        }
        String section = field.substring(0, dot);
        String name = field.substring(dot + 1);
        JsonObject listed = object(root, section);
        return put(root, section, listed.with(name, edit.apply(object(listed, name))));
    }

    static JsonObject addPlaced(JsonObject root, List<String> ids) {
        List<Json> placed =
                new ArrayList<>(root.get("placed") instanceof JsonArray given ? given.elements() : List.of());
        ids.forEach(id -> placed.add(new JsonString(id)));
        return put(root, "placed", JsonArray.of(placed));
    }

    private static JsonObject object(JsonObject parent, String key) {
        return parent.get(key) instanceof JsonObject object ? object : JsonObject.EMPTY;
    }
}

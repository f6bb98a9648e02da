package dendro.model.migration;

import static java.util.Objects.requireNonNullElse;

import dendro.model.json.JsonObject;
import dendro.model.save.Key;
import dendro.model.save.Save;

/**
 * The save around a field, as a script's third argument shows it.
 *
 * @param root the save as it is stored
 * @param field the field that the script works on
 */
public record ScriptedSave(Key key, JsonObject root, String field) {
    public static ScriptedSave of(Save save, String field) {
        return new ScriptedSave(save.key(), requireNonNullElse(save.root(), JsonObject.EMPTY), field);
    }

    JsonObject otherFields() {
        return root.without(field);
    }
}

package dendro.model.workspace;

import dendro.model.Internal;
import dendro.model.json.JsonObject;
import dendro.model.stored.StoredJson;
import java.util.List;

/** A query under a name. It is kept in the settings, for every source. */
@Internal
public record SavedQuery(String name, String filter, List<String> columns) {
    static SavedQuery read(JsonObject stored) {
        return new SavedQuery(
                StoredJson.text(stored, "name"), StoredJson.text(stored, "where"), StoredJson.texts(stored, "columns"));
    }

    JsonObject toJson() {
        return JsonObject.builder()
                .add("name", name)
                .add("where", filter)
                .add("columns", StoredJson.array(columns))
                .build();
    }
}

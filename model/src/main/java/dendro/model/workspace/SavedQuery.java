package dendro.model.workspace;

import dendro.model.Internal;
import dendro.model.journal.Stored;
import dendro.model.json.JsonObject;
import java.util.List;

/** A query under a name. It is kept in the settings, for every source. */
@Internal
public record SavedQuery(String name, String filter, List<String> columns) {
    static SavedQuery read(JsonObject stored) {
        return new SavedQuery(
                Stored.text(stored, "name"), Stored.text(stored, "where"), Stored.texts(stored, "columns"));
    }

    JsonObject toJson() {
        return JsonObject.builder()
                .add("name", name)
                .add("where", filter)
                .add("columns", Stored.array(columns))
                .build();
    }
}

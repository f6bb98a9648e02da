package dendro.model.bulk;

import dendro.model.change.Change;
import dendro.model.check.Checker;
import dendro.model.edit.Edit;
import dendro.model.edit.Edited;
import dendro.model.json.Json;
import dendro.model.json.JsonPath;
import dendro.model.migration.SaveGameDefaults;
import dendro.model.query.Filter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Removes each value that a path matches and a filter lets through. A save that has none stays as it is. */
record Removing(JsonPath path, Filter filter) {
    Edited applyTo(Change change, Checker checker) {
        SaveGameDefaults defaults = SaveGameDefaults.of(change.after(), checker.project());
        if (defaults != null) {
            defaults.requireKnownAlong(path);
        }
        List<Map.Entry<JsonPath, Json>> matches = new ArrayList<>(path.matches(
                        defaults != null ? defaults.filled() : change.save().value(JsonPath.ROOT))
                .entrySet());
        // From the end, so that the indices still to come stay true.
        Collections.reverse(matches);
        Edited edited = new Edited(change, null, null);
        for (Map.Entry<JsonPath, Json> match : matches) {
            edited = filter.admits(match.getValue())
                    ? Edit.remove(match.getKey()).applyTo(edited.change(), checker)
                    : edited;
        }
        return edited;
    }
}

package dendro.model.journal;

import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonObject;
import dendro.model.save.Key;
import dendro.model.stored.ChangeFile;
import dendro.model.stored.StoredJson;
import java.util.ArrayList;
import java.util.List;

/**
 * What a push set out to do. Its plan can be made again from this.
 *
 * @param details whatever its kind of plan needs
 * @param keys the saves that it is for; none for a migration, which is for the whole source
 */
public record Recipe(Kind kind, JsonObject details, List<Key> keys) {
    /** In the details, an optional array with an element for each key. */
    public static final String ROWS = "rows";

    private static final String KEEPS_TIMES = "keepsTimes";

    public enum Kind {
        EDIT,
        COPY,
        BULK,
        MIGRATION,
        REVERT,
        RESET;

        /** Whether the changes were made by hand, so that nobody could make them again from the recipe. */
        public boolean isHandMade() {
            return this == EDIT || this == COPY;
        }
    }

    /** Whether the push leaves each row's {@code updatedAt} as it is. */
    public boolean keepsTimes() {
        return StoredJson.flag(details, KEEPS_TIMES);
    }

    public Recipe keepingTimes(boolean keeps) {
        return keeps ? new Recipe(kind, details.with(KEEPS_TIMES, JsonBool.TRUE), keys) : this;
    }

    /** As it is stored: the details as the header, and an empty change for each key. */
    public ChangeFile toFile() {
        return new ChangeFile(
                details,
                keys.stream()
                        .map(key -> new Change(key, null, null, Intent.EDIT))
                        .toList());
    }

    /** @param name what to call the bytes of {@link #toFile}, if they are damaged */
    public static Recipe read(Kind kind, byte[] bytes, String name) {
        List<Key> keys = new ArrayList<>();
        return new Recipe(kind, ChangeFile.forEach(bytes, name, change -> keys.add(change.key())), keys);
    }
}

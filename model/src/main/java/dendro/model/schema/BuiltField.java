package dendro.model.schema;

import dendro.model.Internal;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the game's own code says about a field, where that matters to a save's verdict.
 *
 * @param differing the field as the game declares it, if the project file has it otherwise; else null
 * @param noVariable why the game can't load the field at all, as a clause; null if it can
 * @param functions the migration functions, by the version that each starts from; null if they couldn't all be read
 */
@Internal
public record BuiltField(
        String variable,
        @Nullable FieldSpec differing,
        @Nullable String noVariable,
        @Nullable Map<Integer, Migrator> functions) {
    /** A migration function. */
    public enum Migrator {
        WORKS,
        BROKEN
    }

    public String functionName(int from) {
        return variable + "_Migrate_v" + from;
    }
}

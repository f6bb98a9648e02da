package dendro.model.save;

import static java.util.Objects.requireNonNullElse;

import dendro.model.Internal;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A save that shares its bundle with no other, as on a realm.
 *
 * @param reader gives null if the save has gone
 */
@Internal
public record LoneSave(Key key, Object mark, Supplier<@Nullable Save> reader) implements Store.Bundle {
    /** One that has been read already. */
    public static LoneSave of(Save save) {
        return new LoneSave(save.key(), requireNonNullElse(save.document().root(), save.key()), () -> save);
    }

    @Override
    public List<Save> read() {
        Save save = reader.get();
        return save == null ? List.of() : List.of(save);
    }
}

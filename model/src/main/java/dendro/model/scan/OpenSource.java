package dendro.model.scan;

import dendro.model.change.Stage;
import dendro.model.save.Key;
import dendro.model.save.Save;
import dendro.model.save.Store;
import dendro.model.stored.Spool;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What everything that works on an open source needs.
 *
 * @param scratch a folder for temporary files
 * @param warnings hears of what goes wrong on the side
 */
public record OpenSource(Store store, ProjectRules rules, Stage stage, Path scratch, Consumer<String> warnings) {
    /** The save as it is stored now, or null. */
    public @Nullable Save read(Key key) {
        return store.read(List.of(key)).get(key);
    }

    /** For the changes of one large piece of work. */
    public Spool newSpool() {
        return new Spool(scratch);
    }
}

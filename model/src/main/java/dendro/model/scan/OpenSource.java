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

    /**
     * Reads the project file again, and warns if that leaves a staged migration behind.
     *
     * @param thorough false for a caller that asks several times a second
     * @return whether the file, a script or the game's code changed
     */
    public boolean reloadRules(boolean thorough) {
        boolean migrationIsStaged = stage.state().changes().stream()
                .anyMatch(change -> change.intent().migrates());
        String before = migrationIsStaged ? rules.digest() : "";
        boolean changed = thorough ? rules.reload() : rules.poll();
        if (changed && migrationIsStaged && !before.equals(rules.digest())) {
            warnings.accept(
                    "dendro.json or a script has changed since the migration was staged, so Review still has the results of the old steps. Discard them, and stage the migration again.");
        }
        return changed;
    }

    /** For the changes of one large piece of work. */
    public Spool newSpool() {
        return new Spool(scratch);
    }
}

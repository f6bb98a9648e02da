package dendro.model.edit;

import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.json.JsonPath;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The result of an {@link Edit}.
 *
 * @param focus the value that the edit made or moved, if any
 * @param notice something that the user should know about it
 */
public record Edited(
        Change change, @Nullable JsonPath focus, @Nullable String notice) {
    /** The same, with more of the change's {@link Intent#counted} paths. */
    @Internal
    public Edited counting(Set<JsonPath> paths) {
        Set<JsonPath> all = new HashSet<>(change.intent().counted());
        all.addAll(paths);
        return new Edited(change.with(change.intent().withCounted(all)), focus, notice);
    }
}

package dendro.model.workspace;

import dendro.model.change.Change;
import dendro.model.json.JsonPath;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One save of a push.
 *
 * @param outcome {@code written}; {@code failed} if it was not; or {@code unknown}
 * @param revertedBy the push that took it back, if one did
 */
public record PushedSave(
        PushRecord push,
        Key key,
        String name,
        Outcome outcome,
        String message,
        @Nullable String revertedBy) {

    /**
     * What was pushed.
     *
     * @param wentBack the values that are again as they were before the push, as when a server overwrote them
     */
    public record Detail(Change change, List<JsonPath> wentBack) {}
}

package dendro.model.journal;

import dendro.model.save.Key;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What has been reverted of one push. Saves go by the text of their keys, each with the id of its revert.
 *
 * @param doubtful the saves that a revert may or may not have written
 * @param unreadable a push whose record is damaged or gone, and without which nothing is certain; null if there is none
 */
public record Reverts(
        Map<String, String> done,
        Map<String, String> doubtful,
        @Nullable String unreadable) {
    /** The push that reverted a save; null if none is known to have. */
    public @Nullable String of(Key key) {
        return done.isEmpty() ? null : done.get(key.toString());
    }
}

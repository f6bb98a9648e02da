package dendro.model.edit;

import dendro.model.change.Change;
import dendro.model.json.JsonPath;
import org.jspecify.annotations.Nullable;

/**
 * The result of an {@link Edit}.
 *
 * @param focus the value that the edit made or moved, if any
 * @param notice something that the user should know about it
 */
public record Edited(
        Change change, @Nullable JsonPath focus, @Nullable String notice) {}

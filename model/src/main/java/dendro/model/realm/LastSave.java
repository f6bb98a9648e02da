package dendro.model.realm;

import dendro.model.Internal;
import dendro.model.save.Key;
import java.time.Instant;

/** When a character's row was last written. */
@Internal
public record LastSave(Key character, String playerId, Instant time) {}

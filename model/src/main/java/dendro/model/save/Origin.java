package dendro.model.save;

import dendro.model.Internal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What the store knows about a save besides its content.
 *
 * @param location where it is kept, for people to read
 * @param position a character's editor slot or an item's index in its map; -1 if it has none
 * @param ambiguous whether another save has the same key
 * @param gap what a gap in the numbering of character files means for this one
 * @param onRealm whether it is in the realm's shape, and has no file
 * @param revision null unless the store can write the save on condition that it is still as it was read
 */
public record Origin(
        String location,
        @Nullable Instant modified,
        int position,
        boolean ambiguous,
        @Nullable String gap,
        boolean onRealm,
        @Internal @Nullable Revision revision) {
    public Origin(
            String location,
            @Nullable Instant modified,
            int position,
            boolean ambiguous,
            @Nullable String gap,
            boolean onRealm) {
        this(location, modified, position, ambiguous, gap, onRealm, null);
    }

    /** For a save in a file. */
    public Origin(String location, @Nullable Instant modified, int position, boolean ambiguous, @Nullable String gap) {
        this(location, modified, position, ambiguous, gap, false);
    }

    /** For a save that isn't in a store. */
    public static final Origin NOWHERE = new Origin("", null, -1, false, null);
}

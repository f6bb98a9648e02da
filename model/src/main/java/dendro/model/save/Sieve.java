package dendro.model.save;

import dendro.model.Internal;
import java.util.Map;
import java.util.Set;

/**
 * What a scan is after. A store may use it to leave out saves that can't be wanted, and need not.
 *
 * @param kinds the kinds that are wanted
 */
@Internal
public record Sieve(Set<Kind> kinds, Map<Kind, Clue> clues) {
    public static final Sieve ALL = new Sieve(Set.of(Kind.values()));

    /** World data, zone data and items. */
    public static final Sieve MAPS = new Sieve(Set.of(Kind.WORLD, Kind.ZONE, Kind.ITEM));

    public Sieve(Set<Kind> kinds) {
        this(kinds, Map.of());
    }

    public Clue clue(Kind kind) {
        return clues.getOrDefault(kind, Clue.ANY);
    }
}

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
public record ScanHint(Set<Kind> kinds, Map<Kind, Prefilter> prefilters) {
    public static final ScanHint ALL = new ScanHint(Set.of(Kind.values()));

    /** World data, zone data and items. */
    public static final ScanHint MAPS = new ScanHint(Set.of(Kind.WORLD, Kind.ZONE, Kind.ITEM));

    public ScanHint(Set<Kind> kinds) {
        this(kinds, Map.of());
    }

    public Prefilter prefilter(Kind kind) {
        return prefilters.getOrDefault(kind, Prefilter.ANY);
    }
}

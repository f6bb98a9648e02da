package dendro.model.save;

import dendro.model.Internal;
import java.util.Map;
import java.util.Set;

/**
 * What a scan is after. A store may use it to leave out saves that can't be wanted, and need not.
 *
 * @param kinds the kinds that are wanted
 * @param readsGlobals false if the keys of global data are enough, which spares a login at the Director
 */
@Internal
public record ScanHint(Set<Kind> kinds, Map<Kind, Prefilter> prefilters, boolean readsGlobals) {
    public static final ScanHint ALL = new ScanHint(Set.of(Kind.values()));

    /** Every save, for its verdict. Global data has no loading rules. */
    public static final ScanHint VERDICTS = new ScanHint(Set.of(Kind.values()), Map.of(), false);

    /** World data, zone data and items. */
    public static final ScanHint MAPS = new ScanHint(Set.of(Kind.WORLD, Kind.ZONE, Kind.ITEM));

    public ScanHint(Set<Kind> kinds) {
        this(kinds, Map.of(), true);
    }

    public Prefilter prefilter(Kind kind) {
        return prefilters.getOrDefault(kind, Prefilter.ANY);
    }
}

package dendro.model.store.realm;

import dendro.model.save.Store;
import dendro.model.save.Unreachable;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** What one route lists. While the route is away this stays as it was, and the route's link tells of the trouble. */
final class LastListing {
    private final BooleanSupplier isUp;
    private final Supplier<List<Store.Bundle>> listing;
    private volatile List<Store.Bundle> last = List.of();

    LastListing(BooleanSupplier isUp, Supplier<List<Store.Bundle>> listing) {
        this.isUp = isUp;
        this.listing = listing;
    }

    List<Store.Bundle> get() {
        if (!isUp.getAsBoolean()) {
            return last;
        }
        try {
            List<Store.Bundle> listed = listing.get();
            last = listed;
            return listed;
        } catch (Unreachable shownByItsLink) {
            return last;
        }
    }
}

package dendro.model.store.realm;

import dendro.model.save.Store;
import dendro.model.save.Unreachable;
import dendro.model.store.wire.Refusal;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one route lists. While the route is away this stays as it was, and the route's link tells of the trouble. */
final class LastListing {
    private final BooleanSupplier isUp;
    private final Supplier<List<Store.Bundle>> listing;
    private volatile List<Store.Bundle> last = List.of();
    private volatile @Nullable String refusal;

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
            refusal = null;
            return listed;
        } catch (Unreachable shownByItsLink) {
            return last;
        } catch (Refusal e) {
            refusal = e.getMessage();
            return last;
        }
    }

    /** Why the server turned the last request down; null if it didn't. */
    @Nullable
    String refusal() {
        return refusal;
    }
}

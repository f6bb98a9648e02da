package dendro.model.edit;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.game.Container;
import dendro.model.save.Key;
import org.jspecify.annotations.Nullable;

/**
 * A container of one save, as the inventory shows it: after its field's migration steps.
 *
 * @param lock why it can't be changed; null if it can
 * @param outdated whether staging the save's migration lifts that lock
 */
@Internal
public record Bag(
        Address address, Container container, @Nullable String lock, boolean outdated) {

    /**
     * Finds a container again after the save has changed, wherever it then lies.
     *
     * @param ordinal tells apart containers of one role: 0 for the first
     */
    public record Address(Key key, String role, int ordinal) {}

    /** @throws DendroException with the {@link #lock} */
    public Container unlocked() {
        if (lock != null) {
            throw new DendroException(lock);
        }
        return container;
    }
}

package dendro.model.game;

import dendro.model.DendroException;
import dendro.model.json.JsonArray;

/** What an inventory operation would do. It is worked out whole before anything changes. */
public sealed interface InventoryChange {

    record Refused(String reason) implements InventoryChange {}

    /**
     * @param label as in "Move 3 Salt Cod to Chest"
     * @param source the entries afterwards of the container that it starts from
     * @param target those of the one that it ends in, which may be the same
     */
    record Accepted(String label, JsonArray source, JsonArray target) implements InventoryChange {}

    /** @throws DendroException with the reason, if it is refused */
    default Accepted require() {
        if (this instanceof Refused refused) {
            throw new DendroException(refused.reason);
        }
        return (Accepted) this;
    }
}

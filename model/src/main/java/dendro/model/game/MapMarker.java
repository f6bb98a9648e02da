package dendro.model.game;

import dendro.model.save.Key;
import dendro.model.save.Kind;

/**
 * A save as the world map and the list of references know it.
 *
 * @param id its id, with a staged change of it
 * @param type an item's type; otherwise empty
 */
public record MapMarker(Key key, String id, String name, String type, SaveSummary summary, boolean dirty) {

    public boolean isItem() {
        return key.kind() == Kind.ITEM && !summary.isDestroyed();
    }
}

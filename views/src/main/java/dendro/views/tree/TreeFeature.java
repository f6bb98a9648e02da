package dendro.views.tree;

import dendro.views.feature.Feature;
import dendro.views.feature.Registry;
import dendro.views.feature.SaveTab;
import dendro.views.session.Selection;

/** Adds the two trees of a save: as it is stored, and as the game loads it. */
public final class TreeFeature implements Feature {
    @Override
    public void register(Registry registry) {
        registry.addTab(
                new SaveTab(10, Selection.TREE, (session, shown) -> SaveTree.stored(session, registry.dialogs(), shown))
                        .forEverySave());
        registry.addTab(
                new SaveTab(60, "As loaded", (session, shown) -> SaveTree.asLoaded(session, registry.dialogs(), shown))
                        .forEverySave());
    }
}

package dendro.views.abilities;

import dendro.views.feature.Feature;
import dendro.views.feature.Registry;
import dendro.views.feature.SaveTab;

/** Adds a save's Abilities tab. */
public final class AbilitiesFeature implements Feature {
    @Override
    public void register(Registry registry) {
        registry.addTab(new SaveTab(
                30, "Abilities", (session, shown) -> new AbilitiesView(session, registry.dialogs(), shown)));
    }
}

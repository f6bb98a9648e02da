package dendro.views.text;

import dendro.views.feature.Feature;
import dendro.views.feature.Registry;
import dendro.views.feature.SaveTab;

/** Adds a save's Text tab. */
public final class TextFeature implements Feature {
    @Override
    public void register(Registry registry) {
        registry.addTab(new SaveTab(70, "Text", SaveText::new).forEverySave());
    }
}

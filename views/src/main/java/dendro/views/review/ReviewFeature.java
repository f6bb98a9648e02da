package dendro.views.review;

import dendro.views.feature.Feature;
import dendro.views.feature.Registry;
import dendro.views.session.Screen;

/** Adds the Review screen. */
public final class ReviewFeature implements Feature {
    @Override
    public void register(Registry registry) {
        registry.addScreen(Screen.REVIEW, shown -> new ReviewView(registry.session(), registry.dialogs(), shown));
    }
}

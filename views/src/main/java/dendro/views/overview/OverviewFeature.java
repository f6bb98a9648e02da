package dendro.views.overview;

import dendro.views.feature.Feature;
import dendro.views.feature.Registry;
import dendro.views.session.Screen;
import dendro.views.session.Session;

/** Adds the Overview screen. */
public final class OverviewFeature implements Feature {
    @Override
    public void register(Registry registry) {
        Session session = registry.session();
        boolean isSample = session.realm() == null
                && session.workspace()
                        .folder()
                        .startsWith(registry.others().settings().home().resolve("sample"));
        registry.addScreen(Screen.OVERVIEW, shown -> new OverviewView(session, isSample, shown));
    }
}
